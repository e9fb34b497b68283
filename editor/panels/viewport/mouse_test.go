package viewport_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline"
)

// drag presses at the first of some events, and lets go at the last.
func (w *window) drag(events ...surface.Event) {
	w.viewport.Move(events[0])
	w.viewport.Press(events[0])
	for _, e := range events[1:] {
		w.viewport.Move(e)
		w.frame()
	}
	w.viewport.Release(events[len(events)-1])
	w.Settle()
	w.frame()
}

func (w *window) boxes(kind *sim.Kind) (boxes []string) {
	for _, e := range w.Tab.Level().Entities {
		if e.Kind == kind && e.ID != "floor" {
			boxes = append(boxes, e.At.String()+" "+e.Size.String())
		}
	}
	return boxes
}

func (w *window) selected() string {
	return strings.Join(slices.Sorted(maps.Keys(w.Tab.Selection())), " ")
}

const walled = editortest.Gate + "  - {id: wall, kind: platform, at: [15, 1], size: [2, 4]}\n"

func TestADrawingToolAtABlock(t *testing.T) {
	const wall = "[15, 1] [2, 4]"
	for name, c := range map[string]struct {
		way  [][2]float64
		hint string
		want []string
	}{
		"beside it, from just outside": {[][2]float64{{17.05, 1.2}, {19.9, 2.9}}, "cut it back", []string{wall, "[17, 1] [3, 2]"}},
		"beside it, from just inside":  {[][2]float64{{16.95, 1.2}, {19.9, 2.9}}, "cut it back", []string{wall, "[17, 1] [3, 2]"}},
		"from its corner in the floor": {[][2]float64{{16.95, 0.95}, {19.9, 1.9}}, "cut it back", []string{wall, "[17, 1] [3, 1]"}},
		"along its side":               {[][2]float64{{14.95, 1.2}, {14.9, 3.9}}, "cut it back", []string{wall, "[14, 1] [1, 3]"}},
		"its top, from inside":         {[][2]float64{{16, 4.95}, {16.2, 3.95}}, "cut it back", []string{"[15, 1] [2, 3]"}},
		"its top, from outside":        {[][2]float64{{16, 5.05}, {16.2, 4.05}}, "cut it back", []string{"[15, 1] [2, 3]"}},
		"a click on its side":          {[][2]float64{{15.05, 3.5}}, "cut it back", []string{wall, "[11, 3] [4, 1]"}},
		"a click in it":                {[][2]float64{{16, 3}}, "wall", []string{wall}},
	} {
		for _, selected := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", selected: ", selected), func(t *testing.T) {
				w := newWindow(editortest.New(t, walled))
				w.Tab.Select(map[string]bool{"wall": selected, "orb": true})
				w.Keys("B")
				var events []surface.Event
				for _, at := range c.way {
					events = append(events, w.over(at[0], at[1]))
				}
				w.viewport.Move(events[0])
				if hint := w.viewport.Hint(); !strings.Contains(hint, c.hint) {
					t.Errorf("before the press: %s", hint)
				}
				w.drag(events...)
				if got := w.boxes(sim.Platform); !slices.Equal(got, c.want) || w.Tab.Level().Find("floor").Size.Y != sim.Unit {
					t.Errorf("got %q, by %q", got, w.Tab.UndoLabel())
				}
			})
		}
	}
}

func TestADragWithinABlockBuriesNothingAndOneOutOfItDraws(t *testing.T) {
	w := newWindow(editortest.New(t, walled))
	w.Keys("B")
	w.drag(w.over(15.5, 2.5), w.over(16.5, 3.5))
	if w.Tab.Unsaved() || w.selected() != "wall" {
		t.Fatalf("the step is %q, and %q is selected", w.Tab.UndoLabel(), w.selected())
	}
	w.drag(w.over(26.5, 0.4), w.over(26.5, 2.9))
	if got := w.boxes(sim.Platform); got[len(got)-1] != "[26, 0] [1, 3]" {
		t.Fatalf("got %q", got)
	}
}

func TestWhatIsDrawnOnASurfaceIsNotBuried(t *testing.T) {
	for name, c := range map[string]struct {
		kind *sim.Kind
		way  [][2]float64
		want string
	}{
		"along the floor":       {sim.Button, [][2]float64{{12, 0.95}, {14, 0.9}}, "[12, 1] [2, 0.25]"},
		"on from another":       {sim.Button, [][2]float64{{11.02, 0.9}, {14, 0.9}}, "[11, 1] [3, 0.25]"},
		"a click on the floor":  {sim.Goal, [][2]float64{{12.5, 0.9}}, "[12, 1] [1, 1]"},
		"dragged to the floor":  {sim.Goal, [][2]float64{{12.5, 3}, {13.5, 0.9}}, "[13, 1] [1, 1]"},
		"up a wall":             {sim.Ladder, [][2]float64{{15.1, 1.4}, {15.1, 5}}, "[14, 1] [1, 4]"},
		"well inside the floor": {sim.Goal, [][2]float64{{12.5, 0.5}}, "[12, 0] [1, 1]"},
		"at the level's foot":   {sim.Goal, [][2]float64{{12.5, 0.1}}, "[12, 0] [1, 1]"},
	} {
		w := newWindow(editortest.New(t, walled))
		w.Tool = tools.Draw{Kind: c.kind}
		var events []surface.Event
		for _, at := range c.way {
			events = append(events, w.over(at[0], at[1]))
		}
		w.drag(events...)
		if got := w.boxes(c.kind); got[len(got)-1] != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAClickOnAMarkerGoesToItsDesyncWhateverTheTool(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.Keys("1")
	w.Hold(120, timeline.Right)
	w.Keys("Esc", "Home", "B")
	w.drag(w.over(15.1, 1.3), w.over(15.9, 4.9))
	level, desync := w.Tab.Level(), w.Tab.Desyncs()[0]
	_, replayed := w.Tab.Tracks(w.Tab.Stage().Characters[0])
	at, _ := replayed.At(desync.FirstTick)
	e := w.over(at.X.Float()+0.375, at.Y.Float()+1.3)
	e.At[1] -= 16
	w.drag(e)
	if w.Tab.Level() != level || w.Tab.Playhead() != desync.FirstTick {
		t.Fatalf("the last step is %q, and the playhead is at %d", w.Tab.UndoLabel(), w.Tab.Playhead())
	}
}

func TestAMarqueeTakesWhatItHoldsOrWithCtrlTouches(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	end := w.over(12, 0.5)
	w.drag(w.over(3.5, 4), end)
	if got := w.selected(); got != "orange plate" {
		t.Errorf("got %q", got)
	}
	end.Ctrl = true
	w.drag(w.over(3.5, 4), end)
	if got := w.selected(); got != "floor orange plate" {
		t.Errorf("with Ctrl, got %q", got)
	}
}

func TestAltDragsACopyWithItsLinks(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.Tab.Select(map[string]bool{"plate": true, "gate": true})
	plain, copying := w.over(24.5, 3), w.over(25.5, 3)
	copying.Alt = true
	w.drag(w.over(22.5, 3), plain, copying)
	copied := w.Tab.Selected()
	if !slices.Equal(w.boxes(sim.Pillar), []string{"[22, 1] [1, 6]", "[25, 1] [1, 6]"}) || len(copied) != 2 ||
		copied[0].ID == "plate" || !slices.Equal(copied[1].Links(), []string{copied[0].ID}) {
		t.Fatalf("the pillars are %q, and %q is selected", w.boxes(sim.Pillar), w.selected())
	}
	w.Keys("Ctrl+Z")
	if w.Tab.Unsaved() {
		t.Fatal("it took more than one step")
	}
	w.Tab.Select(map[string]bool{"gate": true})
	w.drag(w.over(22.5, 3), copying, plain)
	if got := w.boxes(sim.Pillar); !slices.Equal(got, []string{"[24, 1] [1, 6]"}) || w.selected() != "gate" {
		t.Fatalf("with Alt let go, the pillars are %q", got)
	}
}

func TestSpaceAndTheWheelPanAndOnlyCtrlZooms(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	from, zoom := w.over(16, 0.5), w.Tab.Camera.Zoom
	from.Panning = true
	to := from
	to.At = to.At.Add(canvas.Point{50, -40})
	w.drag(from, to)
	if w.Tab.Unsaved() || w.over(16, 0.5).At.Sub(to.At).Len() > 0.01 {
		t.Fatalf("the floor is at %v, after %q", w.over(16, 0.5).At, w.Tab.UndoLabel())
	}
	w.viewport.Scroll(to, canvas.Point{0.5, 1})
	if moved := w.over(16, 0.5).At.Sub(to.At); moved.X() <= 0 || moved.Y() <= 0 || w.Tab.Camera.Zoom != zoom {
		t.Fatalf("two fingers moved it by %v", moved)
	}
	w.Run("wheel-zooms")
	w.viewport.Scroll(to, canvas.Point{0, 1})
	if w.Tab.Camera.Zoom <= zoom {
		t.Fatal("the wheel does not zoom when it is told to")
	}
}

func TestRecordingInALargeLevelZoomsInAndBack(t *testing.T) {
	w := newWindow(editortest.New(t, strings.Replace(editortest.Gate, "[32, 12]", "[300, 80]", 1)))
	whole := w.Tab.Camera
	w.Keys("1")
	w.Hold(10, timeline.Right)
	w.frame()
	if seen := w.Tab.Camera.Visible(); seen.Size().X > 50*sim.Unit || !seen.Contains(editortest.At(3, 1.5).At) {
		t.Fatalf("%v is in view", seen)
	}
	w.Keys("Esc")
	w.frame()
	if w.Tab.Camera != whole {
		t.Fatalf("afterwards %v is in view", w.Tab.Camera.Visible())
	}
}

func TestAPasteBeforeTheMouseHasMovedLandsInView(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.Host.Board = "- {id: far, kind: crate, at: [900, 300]}\n"
	w.Keys("Ctrl+V")
	if e := w.Tab.Level().Find("far"); e == nil || !w.Tab.Level().Bounds().Holds(e.Box()) {
		t.Fatalf("got %v", w.boxes(sim.Crate))
	}
}

func TestPlayingFromHereKeepsNothing(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	editing := w.Tab
	w.viewport.Move(w.over(25, 3))
	w.Keys("Shift+F5")
	w.Hold(40, timeline.Right)
	if w.Game == nil || !w.Game.Won() {
		t.Fatal("blue did not start behind the gate")
	}
	w.Hold(150)
	w.Settle()
	if w.Tab != editing || w.Tab.Unsaved() || w.Tab.ShownBanner() != nil {
		t.Fatal("want the editor back, as it was")
	}
	w.Quit()
	if !w.Host.HasQuit {
		t.Fatalf("it asks %+v", w.Host.Question)
	}
}

func TestTheHintOfADragNamesOnlyTheKeysThatChangeIt(t *testing.T) {
	for _, c := range []struct {
		tool string
		x, y float64
		want string
	}{
		{"V", 16, 3, "Shift locks an axis. Ctrl turns snapping off. Alt moves a copy. Esc cancels."},
		{"V", 17, 3, "Shift locks an axis. Ctrl turns snapping off. Esc cancels."},
		{"V", 10, 2, "Let go on what it should drive. With Shift, it keeps that off. Esc cancels."},
		{"B", 12, 8, "Ctrl turns snapping off. Esc cancels."},
	} {
		w := newWindow(editortest.New(t, walled))
		w.Tab.Select(map[string]bool{"wall": true, "plate": true})
		w.Keys(c.tool)
		w.viewport.Press(w.over(c.x, c.y))
		w.viewport.Move(w.over(19, 9))
		if got := w.viewport.Hint(); got != c.want {
			t.Errorf("from %v, %v: %s", c.x, c.y, got)
		}
	}
}
