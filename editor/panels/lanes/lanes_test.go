package lanes

import (
	"image"
	"slices"
	"strings"
	"testing"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/script"
)

type panel struct {
	*Lanes
	*editortest.Session
	picture *image.RGBA
}

func newPanel(t *testing.T, scale float64) *panel {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	s.Win()
	return panelOn(s, scale)
}

func panelOn(s *editortest.Session, scale float64) *panel {
	p := &panel{New(s.Workspace), s, image.NewRGBA(image.Rect(0, 0, int(1280*scale), int(240*scale)))}
	p.scale = scale
	p.redraw()
	return p
}

func (p *panel) redraw() {
	p.Settle()
	p.Draw(canvas.New(p.picture), p.scale)
}

// over is the mouse at a tick, which may have a fraction, in the first row that matches.
func (p *panel) over(tick float64, match func(row) bool) surface.Event {
	r := p.axis()
	return surface.Event{
		At:     canvas.Point{r.x(0) + tick*r.perTick, p.rows[slices.IndexFunc(p.rows, match)].middle()},
		Button: surface.Primary,
	}
}

func (p *panel) dragAlong(from, to float64, match func(row) bool) {
	p.Press(p.over(from, match))
	p.Release(p.over(to, match))
	p.redraw()
}

func orange(r row) bool { return r.id == "orange" }

func TestScrubbingAndClickingAMarker(t *testing.T) {
	for _, scale := range []float64{1, 1.5, 2} {
		p := newPanel(t, scale)
		p.dragAlong(150, 20.2, orange)
		if p.Tab.Playhead() != 20 {
			t.Fatalf("scale %v: scrubbed to %d", scale, p.Tab.Playhead())
		}
		p.Keys("B")
		p.Drag(editortest.At(15, 1), editortest.At(16, 5))
		p.redraw()
		p.dragAlong(108.2, 108.2, orange)
		if p.Tab.Playhead() != 107 {
			t.Fatalf("scale %v: a click beside the marker's middle went to %d", scale, p.Tab.Playhead())
		}
	}
}

func TestAKeptBackdropIsNeverStale(t *testing.T) {
	p, r := newPanel(t, 1), simtest.Rand(1)
	keys := []string{
		"K", "Shift+1", "Shift+2", "Shift+M", "Insert", "Ctrl+Z", "Ctrl+A", "Left", "Esc", "Shift+=", "T", "Shift+.",
		"Shift+]", "Shift+L", "Home",
	}
	for step := range 300 {
		key := keys[r.IntN(len(keys))]
		p.Keys(key)
		p.redraw()
		kept := slices.Clone(p.picture.Pix)
		p.backdrop.key.tab = nil
		p.Draw(canvas.New(p.picture), 1)
		if !slices.Equal(kept, p.picture.Pix) {
			t.Fatalf("stale after %s, at step %d", key, step)
		}
	}
}

func TestZoomHoldsTheTickUnderThePointer(t *testing.T) {
	p := newPanel(t, 1)
	e := p.over(130, orange)
	for range 20 {
		e.Ctrl = true
		p.Scroll(e, canvas.Point{0, 1})
	}
	if _, span := p.Tab.VisibleTicks(); span > 20 || p.boundaryAt(e.At) != 130 {
		t.Fatalf("%v ticks in view, and %d under the pointer", span, p.boundaryAt(e.At))
	}
}

func TestDenseMarkersMergeAndClicksGoThroughThem(t *testing.T) {
	p := newPanel(t, 1)
	p.Write("game.csv", "tick,body,x,y\n0,orange,4,1\n10,orange,9,1\n11,orange,4,1\n12,orange,9,1\n13,orange,4,1\n")
	p.OpenAll(p.Path("game.csv"))
	p.redraw()
	if len(p.markers) != 1 || len(p.markers[0].desyncs) != 2 {
		t.Fatalf("got %+v", p.markers)
	}
	for _, want := range []int{10, 12, 10} {
		p.dragAlong(10, 10, orange)
		if p.Tab.Playhead() != want {
			t.Fatalf("went to %d, want %d", p.Tab.Playhead(), want)
		}
	}
}

func TestThePianoRollPaintsErasesAndDragsEdges(t *testing.T) {
	p := newPanel(t, 1)
	p.Keys("K")
	p.redraw()
	control := func(c timeline.Control) func(row) bool {
		return func(r row) bool { return r.kind == controlRow && r.control == c }
	}
	for _, c := range []struct {
		from, to float64
		control  timeline.Control
		want     string
	}{
		{69.5, 60.5, timeline.Jump, "40/20 right/10 right jump/130 right"},
		{70, 75, timeline.Jump, "40/20 right/15 right jump/125 right"},
		{60, 65, timeline.Jump, "40/25 right/10 right jump/125 right"},
		{100.5, 104.5, timeline.Right, "40/25 right/10 right jump/25 right/5/95 right"},
		{40, 30, timeline.Right, "30/35 right/10 right jump/25 right/5/95 right"},
	} {
		p.dragAlong(c.from, c.to, control(c.control))
		if got := strings.ReplaceAll(strings.TrimSpace(string(script.Format(p.Tab.Inputs(1)))), "\n", "/"); got != c.want {
			t.Fatalf("got %s, want %s", got, c.want)
		}
	}
}

func TestAColumnThatDiffersHasALaneAndALogHasNoEvents(t *testing.T) {
	p := newPanel(t, 1)
	const start = "tick,body,x,y,hp\n0,orange,4,1,9\n1,orange,4,1,9\n"
	p.Write("a.csv", start+"2,orange,4,1,9\n3,orange,4,1,9\n")
	p.Write("b.csv", start+"2,orange,4,1,7\n3,orange,4,1,7\n")
	p.OpenAll(p.Path("a.csv"), p.Path("b.csv"))
	p.redraw()
	isPlot := func(r row) bool { return r.kind == plotRow }
	p.Move(p.over(3, isPlot))
	if got := p.Hint(); !strings.Contains(got, "orange's hp is 9 recorded (grey), and 7 replayed") {
		t.Errorf("got %s", got)
	}
	p.dragAlong(2, 2, isPlot)
	if p.Tab.Playhead() != 2 || len(p.rows) != 2 {
		t.Errorf("tick %d, with the rows %+v", p.Tab.Playhead(), p.rows)
	}
}

func TestAnEmptyLaneNamesTheKeyThatRecordsNow(t *testing.T) {
	p := panelOn(editortest.New(t, editortest.Gate), 1)
	before := slices.Clone(p.picture.Pix)
	p.Rebind("record-1", []string{"F12"}, func() {})
	p.redraw()
	if slices.Equal(before, p.picture.Pix) {
		t.Error("it still names the old key")
	}
}
