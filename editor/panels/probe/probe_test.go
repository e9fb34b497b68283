package probe

import (
	"image"
	"slices"
	"testing"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
	"retake/sim"
)

func picture() *canvas.Canvas { return canvas.New(image.NewRGBA(image.Rect(0, 0, 600, 180))) }

func TestAClickOnASpikeSeeksThere(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Win()
	s.Keys("Home")
	p := NewProfiler(s.Workspace)
	s.Until("the chart is full", func() bool { return !p.Animate(0) })
	p.Draw(picture(), 1)
	spike := slices.MaxFunc(p.profiler.Samples()[97:104], byTotal)
	p.Press(surface.Event{At: canvas.Point{p.chart.Min.X() + p.chart.Width()*100.5/chartTicks, p.chart.Centre().Y()}})
	if s.Tab.Playhead() != spike.Tick || p.Animate(0) {
		t.Fatalf("at tick %d, want %d and the same chart", s.Tab.Playhead(), spike.Tick)
	}
}

func TestTheDebuggerSwitchesSystemsAndSelectsBodies(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	d := NewDebugger(s.Workspace)
	d.Draw(picture(), 1)
	systems := len(s.Tab.Stage().Systems())
	for _, target := range []target{d.targets[0], d.targets[systems+1]} {
		d.Press(surface.Event{At: target.area.Centre()})
	}
	if !slices.Equal(s.Tab.SystemsOff(), []*sim.Kind{sim.Pillar}) || !s.Tab.Selection()["orange"] {
		t.Fatalf("%v is off, and %v selected", s.Tab.SystemsOff(), s.Tab.Selection())
	}
}
