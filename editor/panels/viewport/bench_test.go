package viewport_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
)

const fiveMinutes, hour = 5 * 60 * sim.TickRate, 60 * 60 * sim.TickRate

func simulateToTheEnd(s *editortest.Session) {
	s.Frame(0)
	for !s.Tab.Complete() {
		s.Frame(0)
	}
}

func (w *window) reopen(b *testing.B) {
	for b.Loop() {
		w.Keys("Ctrl+W")
		w.OpenAll(w.Path("a.yaml"))
		w.frame()
	}
}

// puzzle opens the puzzle scene with more platforms above it, and four takes.
func puzzle(b *testing.B, morePlatforms, ticks int) *editortest.Session {
	b.Helper()
	scene, err := os.ReadFile("../../../timeline/testdata/puzzle.yaml")
	if err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	if morePlatforms > 0 {
		scene = bytes.Replace(scene, []byte("[100, 31]"), []byte("[500, 240]"), 1)
	}
	text.Write(scene)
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
		simulateToTheEnd(w.Session)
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
		simulateToTheEnd(s)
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
	b.Run("open", w.reopen)
}
