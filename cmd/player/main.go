//go:build js && wasm

// Command player is the WebAssembly in a published page. It gives the page's script the object `retake`.
package main

import (
	"encoding/json"
	"image"
	"syscall/js"
	"time"

	"retake/assets/canvas"
	"retake/assets/sound"
	"retake/editor/publish/player"
	"retake/timeline"
	"retake/timeline/runs"
)

type page struct {
	content player.Content
	mixer   sound.Mixer
	play    *player.Play
	viewer  *player.Viewer
	screen  canvas.Screen
}

type arguments = []js.Value

func main() {
	p, exports := &page{}, js.Global().Get("Object").New()
	for name, do := range p.commands() {
		exports.Set(name, js.FuncOf(func(_ js.Value, a arguments) any {
			do(a)
			return nil
		}))
	}
	for name, ask := range p.questions() {
		exports.Set(name, js.FuncOf(func(_ js.Value, a arguments) any { return ask(a) }))
	}
	exports.Set("runsHeader", runs.Header)
	js.Global().Set("retake", exports)
	select {}
}

func (p *page) commands() map[string]func(arguments) {
	controls := map[string]timeline.Control{}
	for c := range timeline.ControlCount {
		controls[c.String()] = c
	}
	return map[string]func(arguments){
		"hold":      func(a arguments) { p.play.Hold(a[0].String(), controls[a[1].String()], a[2].Bool()) },
		"tilt":      func(a arguments) { p.play.Tilt(a[0].Float(), a[1].Float()) },
		"interrupt": func(arguments) { p.play.Interrupt() },
		"switchTo":  func(a arguments) { p.play.SwitchTo(a[0].Int()) },
		"restart":   func(arguments) { p.play.Restart() },
		"setMuted":  func(a arguments) { p.mixer.SetMuted(a[0].Bool()) },
		"mix": func(a arguments) {
			samples := make([]byte, a[0].Length())
			_, _ = p.mixer.Read(samples) // It never fails.
			js.CopyBytesToJS(a[0], samples)
		},
		"draw": func(a arguments) { p.paint(a[0], func(c *canvas.Canvas) { p.play.Draw(c, a[1].Float()) }) },

		"drawTick": func(a arguments) {
			p.paint(a[0], func(c *canvas.Canvas) { p.viewer.Draw(c, a[1].Float(), a[2].Int()) })
		},
		"pan":  func(a arguments) { p.viewer.Camera.Pan(canvas.Point{a[0].Float(), a[1].Float()}) },
		"zoom": func(a arguments) { p.viewer.Camera.ZoomAt(canvas.Point{a[0].Float(), a[1].Float()}, a[2].Float()) },
		"fit":  func(arguments) { p.viewer.Camera.Size = image.Point{} },
	}
}

// questions return text. For load, start, view and thumbnail that is an error, or empty.
func (p *page) questions() map[string]func(arguments) string {
	return map[string]func(arguments) string{
		"load":  func(a arguments) string { return complaint(json.Unmarshal([]byte(a[0].String()), &p.content)) },
		"clock": func(a arguments) string { return timeline.Clock(a[0].Int()) },
		"start": func(a arguments) string { return complaint(p.start(a[0].Int(), a[1])) },
		"view": func(arguments) string {
			viewer, err := p.content.View()
			p.viewer = viewer
			return complaint(err)
		},
		"thumbnail": func(a arguments) string {
			img, err := p.content.Thumbnail(a[1].Int(), sizeOf(a[0]))
			if err == nil {
				js.CopyBytesToJS(a[0].Get("data"), img.Pix)
			}
			return complaint(err)
		},
		"advance": func(a arguments) string {
			p.play.Advance(time.Duration(a[0].Float() * float64(time.Millisecond)))
			status, _ := json.Marshal(p.play.Status()) // Plain values always encode.
			return string(status)
		},
		"underWay": func(arguments) string {
			if p.play == nil {
				return ""
			}
			if run, begun := p.play.UnderWay(runs.Left); begun {
				return string(run.Line())
			}
			return ""
		},
	}
}

func complaint(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func (p *page) start(level int, keep js.Value) (err error) {
	if p.play != nil {
		p.play.End(runs.Left)
	}
	p.play, err = p.content.Play(level, &p.mixer, func(run runs.Run) { keep.Invoke(string(run.Line())) })
	return err
}

func sizeOf(imageData js.Value) image.Point {
	return image.Pt(imageData.Get("width").Int(), imageData.Get("height").Int())
}

// paint brings an ImageData up to date with what draw shows.
func (p *page) paint(imageData js.Value, draw func(*canvas.Canvas)) {
	p.screen.Draw(sizeOf(imageData), draw)
	js.CopyBytesToJS(imageData.Get("data"), p.screen.Image.Pix)
}
