package report

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/png"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/editor/render"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
	"retake/timeline/cause"
)

type picture struct {
	Source  template.URL
	Caption string
}

// drawing is a picture that is yet to be encoded.
type drawing struct {
	img     *image.RGBA
	caption string
}

// illustrator draws the page's pictures.
type illustrator struct {
	played    *timeline.Timeline
	recording *timeline.Recording
	images    *images.Set
	renderer  render.Renderer
}

const (
	overviewWidth = 1120
	// closeUpMargin is what a close-up shows around the body.
	closeUpMargin = 3 * sim.Unit
)

var closeUpSize = image.Pt(552, 310)

func (d *illustrator) overview(findings []cause.Finding) (picture, error) {
	camera := overviewCamera(d.played.Stage().Level)
	listed := findings[:min(len(findings), mostListed)]
	pictures, err := encode(d.draw(camera, d.recording.Len(), "The end of the replay", listed))
	return pictures[0], err
}

func overviewCamera(level *sim.Level) canvas.Camera {
	height := min(max(int(overviewWidth*level.Size.Y.Float()/level.Size.X.Float()), 200), 630)
	camera := canvas.Camera{Size: image.Pt(overviewWidth, height)}
	camera.Fit(level.Bounds(), 8)
	return camera
}

// closeUps shows the first tick and, since little is apart by then, half a second later.
func (d *illustrator) closeUps(f *cause.Finding) ([]picture, error) {
	if f.In != timeline.Position {
		return nil, nil
	}
	ticks := []int{f.FirstTick}
	if later := min(f.FirstTick+sim.TickRate/2, f.LastTick); later > f.FirstTick {
		ticks = append(ticks, later)
	}
	body, _ := d.played.Stage().BodyIndex(f.Body)
	info := d.played.Stage().Bodies[body]
	var view *sim.Box
	for _, tick := range ticks {
		for _, track := range []timeline.Track{d.played.Track(body), d.recording.TrackOf(info)} {
			if at, there := track.At(tick); there && view == nil {
				view = new(sim.BoxAt(at, info.Size))
			} else if there {
				*view = view.Union(sim.BoxAt(at, info.Size))
			}
		}
	}
	camera := canvas.Camera{Size: closeUpSize}
	camera.Fit(view.Grown(closeUpMargin), 0) // The view is never nil: the body is alive in one of the two tracks.
	drawings := make([]drawing, len(ticks))
	for i, tick := range ticks {
		drawings[i] = d.draw(camera, tick, [...]string{"Where it starts", "Soon after"}[i], []cause.Finding{*f})
	}
	return encode(drawings...)
}

func (d *illustrator) draw(camera canvas.Camera, tick int, caption string, findings []cause.Finding) drawing {
	desyncs := make([]timeline.Desync, 0, len(findings))
	for _, f := range findings {
		desyncs = append(desyncs, f.Desync)
	}
	scene := &render.Scene{Scene: art.Scene{World: d.played.Seek(tick), Images: d.images}}
	scene.AddReplay(d.played, d.recording, desyncs)
	const pathTicks = 60 * sim.TickRate // An hour of paths would hide the level.
	for i := range scene.Paths {
		path := &scene.Paths[i]
		path.From, path.To = max(path.From, tick-pathTicks), min(path.To, tick+pathTicks)
	}
	img := image.NewRGBA(image.Rectangle{Max: camera.Size})
	d.renderer.Draw(img, camera, scene)
	outlineCulprits(canvas.New(img), camera, findings)
	return drawing{img, fmt.Sprintf("%s: %s, tick %d", caption, timeline.Clock(tick), tick)}
}

// encode takes far longer than drawing, so it uses every core.
func encode(drawings ...drawing) ([]picture, error) {
	pictures, errs := make([]picture, len(drawings)), make([]error, len(drawings))
	parallel.Each(len(drawings), func(i int) {
		var data bytes.Buffer
		errs[i] = png.Encode(&data, drawings[i].img)
		source := "data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())
		pictures[i] = picture{template.URL(source), drawings[i].caption}
	})
	return pictures, errors.Join(errs...)
}

// outlineCulprits draws a solid line where each is authored now, and a dashed one where it was.
func outlineCulprits(c *canvas.Canvas, camera canvas.Camera, findings []cause.Finding) {
	const width, dash, margin = 2, 6, 3
	for _, f := range findings {
		for _, change := range f.Changes {
			if change.Cells != nil {
				render.OutlineCells(c, camera, change.Cells.Runs, width, art.Dark.Warning)
			}
			if change.Before != nil && (change.After == nil || change.Before.Box() != change.After.Box()) {
				c.DashedRect(camera.BoxToScreen(change.Before.Box()).Grown(margin), width, dash, art.Dark.Warning)
			}
			if change.After != nil {
				c.StrokeRect(camera.BoxToScreen(change.After.Box()).Grown(margin), width, art.Dark.Warning)
			}
		}
	}
}
