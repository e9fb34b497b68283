package viewport_test

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"
	"time"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/lanes"
	"retake/editor/panels/surface"
	"retake/editor/panels/viewport"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
)

const fiveMinutes, hour = 5 * 60 * sim.TickRate, 60 * 60 * sim.TickRate

// window stands for the parts of a 1280 x 720 window that are drawn on each frame.
type window struct {
	*editortest.Session
	viewport     *viewport.Viewport
	lanes        *lanes.Lanes
	size         image.Point
	level, strip canvas.Screen
}

func newWindow(s *editortest.Session) *window {
	w := &window{Session: s, viewport: viewport.New(s.Workspace), lanes: lanes.New(s.Workspace), size: image.Pt(788, 416)}
	s.Settle()
	w.frame()
	return w
}

func (w *window) frame() {
	w.Frame(0)
	w.Tab.Problems()
	w.level.Draw(w.size, func(c *canvas.Canvas) { w.viewport.Draw(c, 1) })
	w.strip.Draw(image.Pt(1280, 176), func(c *canvas.Canvas) { w.lanes.Draw(c, 1) })
}

func (w *window) over(x, y float64) surface.Event {
	return surface.Event{At: w.Tab.Camera.ToScreen(editortest.At(x, y).At), Button: surface.Primary}
}

func (w *window) zoom(e surface.Event, notches float64) {
	e.Ctrl = true
	w.viewport.Scroll(e, canvas.Point{0, notches})
}

// puzzle opens the puzzle scene with more platforms above it, and four takes.
func puzzle(b *testing.B, morePlatforms, ticks int) *editortest.Session {
	b.Helper()
	scene, err := os.ReadFile("../../../timeline/testdata/puzzle.yaml")
	if err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	text.Write(scene)
	if morePlatforms > 0 {
		text.Reset()
		text.WriteString(strings.Replace(string(scene), "[100, 31]", "[500, 240]", 1))
	}
	for i := range morePlatforms {
		fmt.Fprintf(&text, "  - {id: p-%d, kind: platform, at: [%d, %d], size: [3, 1]}\n", i, i%100*5, 32+i/100*2)
	}
	s := editortest.New(b, text.String())
	recording, controls := new(timeline.Recording), simtest.Wander(simtest.Rand(1), ticks)
	for character := range sim.MaxCharacters {
		take := timeline.Take{Character: character}
		for _, c := range controls {
			take.Inputs = take.Inputs.Append(c[character], 1)
		}
		recording = recording.WithTake(s.Tab.Stage(), take)
	}
	if err := replay.New(s.Path("a.replay"), s.Path("a.yaml"), recording.Accepted(s.Tab.Stage())).Save(); err != nil {
		b.Fatal(err)
	}
	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	return s
}

// drag moves a ledge on every frame, and waits until all paths and markers have followed.
func drag(b *testing.B, w *window) {
	w.viewport.Press(w.over(13, 3.2))
	step := 0
	for b.Loop() {
		step++
		e := w.over(15+float64(step%8), 3.2)
		e.Ctrl = true
		w.viewport.Move(e)
		for w.Frame(0); !w.Tab.Complete(); {
			w.Frame(0)
		}
		w.frame()
	}
	if len(w.Tab.Findings()) == 0 {
		b.Fatal("the drag disturbed nothing")
	}
}

func BenchmarkDragWithFiveMinutesOfTakes(b *testing.B) { drag(b, newWindow(puzzle(b, 0, fiveMinutes))) }

// BenchmarkDragWithAnHourOfTakes has frames come at 60 Hz, and the hand stop after ten.
func BenchmarkDragWithAnHourOfTakes(b *testing.B) {
	const moves = 10
	w, clock := newWindow(puzzle(b, 0, hour)), time.NewTicker(time.Second/60)
	defer clock.Stop()
	var moving, following time.Duration
	frame := func() (start time.Time, complete bool) {
		<-clock.C
		start = time.Now()
		w.frame()
		complete = w.Tab.Complete()
		w.Tab.FillBetweenFrames()
		return start, complete
	}
	w.viewport.Press(w.over(13, 3.2))
	for b.Loop() {
		var stopped time.Time
		for step := range moves {
			w.viewport.Move(w.over(15+float64(step), 3.2))
			stopped, _ = frame()
			moving += time.Since(stopped)
		}
		for complete := false; !complete; {
			_, complete = frame()
		}
		following += time.Since(stopped)
	}
	b.ReportMetric(float64(moving)/float64(moves*b.N), "ns/frame")
	b.ReportMetric(float64(following)/float64(b.N), "ns/follow")
}

// BenchmarkEditThatNothingTouches nudges the goal, which nobody gets near in the hour, and draws nothing.
func BenchmarkEditThatNothingTouches(b *testing.B) {
	s := puzzle(b, 0, hour)
	s.Settle()
	s.Tab.Select(map[string]bool{"orb": true})
	for step := 0; b.Loop(); step++ {
		s.Keys([]string{"Left", "Right"}[step/5%2])
		for s.Frame(0); !s.Tab.Complete(); {
			s.Frame(0)
		}
	}
}

func BenchmarkTenThousandEntities(b *testing.B) {
	s := puzzle(b, 10_000, 30*sim.TickRate)
	w, middle := newWindow(s), surface.Event{At: canvas.Point{400, 200}}
	for name, notches := range map[string]canvas.Point{"pan": {0.2, 0}, "zoom": {0, 0.5}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				notches = notches.Mul(-1)
				middle.Ctrl = name == "zoom"
				w.viewport.Scroll(middle, notches)
				w.frame()
			}
		})
	}
	b.Run("drag", func(b *testing.B) {
		drag(b, w)
		w.viewport.Release(middle)
	})
	b.Run("save", func(b *testing.B) {
		s.Tab.Select(map[string]bool{"p-5000": true})
		for b.Loop() {
			s.Keys("Ctrl+Right", "Ctrl+S")
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			s.Keys("Ctrl+W")
			s.OpenAll(s.Path("a.yaml"))
			w.frame()
		}
	})
}
