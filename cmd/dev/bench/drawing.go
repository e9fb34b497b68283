package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/editor"
	"retake/editor/editortest"
	"retake/editor/panels/lanes"
	"retake/editor/panels/surface"
	"retake/editor/panels/viewport"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

// display is a size in pixels, and the pixels of a screen unit.
type display struct {
	size  image.Point
	scale float64
}

var displays = []display{
	{image.Pt(1280, 720), 1}, {image.Pt(1920, 1080), 1}, {image.Pt(2880, 1800), 2}, {image.Pt(3840, 2160), 2},
}

func measureDrawing(s *session) error {
	const shipped = "levels/shipped/12-curtain-call"
	tiled, err := tiledCopy(shipped, s.folder)
	if err != nil {
		return err
	}
	for _, level := range [][2]string{{"12-curtain-call", shipped}, {"its copy in tile art", tiled}} {
		w := editor.NewWorkspace(new(editortest.Host), filepath.Join(s.folder, "home"))
		defer w.Shutdown()
		w.Welcome()
		w.OpenAll(level[1] + ".yaml")
		for deadline := time.Now().Add(time.Minute); w.Tab.Recording().Len() == 0 || !w.Tab.Complete(); w.Frame(0) {
			if time.Now().After(deadline) {
				return fmt.Errorf("%s did not open with its replay", level[1])
			}
		}
		for _, d := range displays {
			d.measure(level[0], w)
		}
	}
	released, err := releasedDrawing()
	if err == nil {
		row{work: "Any frame of 12-curtain-call at 3840 x 2160", theirs: "0.1.0: " + brief(released)}.print()
	}
	return err
}

// tiledCopy turns a level's solid platforms into cells with a tile sheet, where they fill whole cells.
func tiledCopy(stem, folder string) (copied string, err error) {
	text, levelErr := os.ReadFile(stem + ".yaml")
	replay, replayErr := os.ReadFile(stem + ".replay")
	if err := errors.Join(levelErr, replayErr); err != nil {
		return "", err
	}
	file, err := levels.Parse(textfile.Position{}, text)
	if err != nil {
		return "", err
	}
	var terrain sim.Terrain
	level := file.Level.Map(func(e *sim.Entity) *sim.Entity {
		cells := sim.CellsUnder(e.Box())
		if !e.Kind.Has(sim.StaticSolid) || e.Get(sim.OneWay).Flag || sim.CellBox(cells) != e.Box() {
			return e
		}
		terrain = terrain.Filled(cells, '#')
		return nil
	})
	level.Terrain, copied = terrain, filepath.Join(folder, filepath.Base(stem))
	return copied, errors.Join(
		os.WriteFile(copied+".yaml", append(levels.Format(level), `materials: {"#": {tiles: rock.png}}`...), 0o644),
		os.WriteFile(copied+".replay", replay, 0o644),
		os.WriteFile(filepath.Join(folder, "rock.png"), []byte(imagestest.PNG(images.Template(images.Blob, 16))), 0o644),
	)
}

// measure gives the viewport the whole display, and draws a timeline of that width as well.
func (d display) measure(name string, w *editor.Workspace) {
	const count, frameTime, timelineHeight = 120, time.Second / 60, 176
	t, view, timeline := w.Tab, viewport.New(w), lanes.New(w)
	middle := surface.Event{At: canvas.RectOf(image.Rectangle{Max: d.size}).Centre()}
	pinch := surface.Event{At: middle.At, Ctrl: true}
	toAndFro := func(frame int) float64 { return float64(1 - frame/10%2*2) }
	for _, use := range []struct {
		name   string
		target time.Duration
		step   func(frame int)
	}{
		{"Playing", 3 * time.Millisecond, func(int) { t.Playing = true }},
		{"Scrubbing", 3 * time.Millisecond, func(frame int) { t.SeekTo(frame * 37 % t.Length()) }},
		{"Panning", 8 * time.Millisecond, func(frame int) { view.Scroll(middle, canvas.Point{0.11 * toAndFro(frame), 0}) }},
		{"Zooming", 8 * time.Millisecond, func(frame int) { view.Scroll(pinch, canvas.Point{0, 0.2 * toAndFro(frame)}) }},
	} {
		var level, strip canvas.Screen
		t.Playing = false
		t.SeekTo(t.Length() / 3)
		t.FitLevel()
		spent, uploaded := make([]time.Duration, count+1), 0
		for frame := range spent {
			spent[frame] = timed(func() {
				use.step(frame)
				w.Frame(frameTime)
				level.Draw(d.size, func(c *canvas.Canvas) { view.Draw(c, d.scale) })
				strip.Draw(image.Pt(d.size.X, int(timelineHeight*d.scale)), func(c *canvas.Canvas) { timeline.Draw(c, d.scale) })
			})
			if frame > 0 {
				uploaded += level.ChangedBytes() + strip.ChangedBytes()
			}
		}
		median, whole := slices.Sorted(slices.Values(spent[1:]))[count/2], len(level.Image.Pix)+len(strip.Image.Pix)
		row{
			work:   fmt.Sprintf("%s %s at %d x %d", use.name, name, d.size.X, d.size.Y),
			ours:   fmt.Sprintf("%s, %s of %s uploaded", brief(median), size(uploaded/count), size(whole)),
			target: brief(use.target), met: median <= use.target,
		}.print()
	}
}
