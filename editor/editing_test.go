package editor_test

import (
	"slices"
	"strings"
	"testing"

	"retake/editor"
	"retake/editor/editortest"
	"retake/editor/tools"
	"retake/sim"
)

func shift(p tools.Pointer) tools.Pointer {
	p.Shift = true
	return p
}

func ctrl(p tools.Pointer) tools.Pointer {
	p.Ctrl = true
	return p
}

func TestDrawing(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("B")
	s.Drag(at(15.1, 0.9), at(15.5, 3), at(16.2, 4.8))
	wantEntity(t, s, "platform-1", "at: [15, 1], size: [1, 4]")
	s.Keys("U")
	s.Drag(at(12.3, 1.3), at(13.9, 1.6))
	wantEntity(t, s, "button-1", "at: [12, 1], size: [2, 0.25]")
	s.Keys("I")
	s.Drag(at(25, 1), at(26, 5))
	wantEntity(t, s, "pillar-1", "move: [0, -4]")
	s.Keys("N")
	for x := range 3 {
		s.Drag(at(5.7+float64(x), 1.7))
	}
	wantEntity(t, s, "yellow", "at: [6, 1], character: 4")
	if !s.Notice.Warning || len(s.Tab.Level().Entities) != 11 {
		t.Fatalf("a fifth spawn: %+v", s.Notice)
	}
}

func TestMovingSnapsLocksAnAxisAndIsOneStep(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Drag(at(28.5, 1.5), at(27, 3), at(26.2, 4.4))
	wantEntity(t, s, "orb", "at: [26, 4]")
	s.Drag(at(26.5, 4.5), ctrl(at(26.823, 4.5)))
	wantEntity(t, s, "orb", "at: [26.323, 4]")
	s.Drag(at(26.8, 4.5), shift(at(25.5, 9.5)))
	wantEntity(t, s, "orb", "at: [26.323, 9]")
	s.Keys("Q", "Up", "Up", "Up")
	wantEntity(t, s, "orb", "at: [26.323, 10.5]")
	s.Keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	if s.Tab.Unsaved() || s.Tab.UndoLabel() != "" {
		t.Fatalf("four undos leave %q", s.Tab.UndoLabel())
	}
}

func TestEscCancelsADrag(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Tab.Press(at(28.5, 1.5))
	s.Tab.Move(at(20, 5))
	s.Keys("Esc")
	s.Tab.Release(at(20, 5))
	wantEntity(t, s, "orb", "at: [28, 1]")
	if s.Tab.Unsaved() {
		t.Fatal("a cancelled drag is an edit")
	}
}

func TestEveryEdgeResizesAlongItsWholeLength(t *testing.T) {
	for _, c := range []struct {
		from, to tools.Pointer
		want     string
	}{
		{at(21.95, 2), at(20, 2.2), "at: [20, 1], size: [3, 6]"},
		{at(23.05, 6.1), at(25, 3), "at: [22, 1], size: [3, 6]"},
		{at(22.3, 7), at(22, 9), "at: [22, 1], size: [1, 8]"},
		{at(22.3, 1.05), at(22, 30), "at: [22, 6], size: [1, 1]"},
		{at(23, 7), at(24, 8), "at: [22, 1], size: [2, 7]"},
	} {
		s := editortest.New(t, editortest.Gate)
		s.Drag(at(22.5, 5))
		s.Drag(c.from, c.to)
		wantEntity(t, s, "gate", c.want)
	}
}

func TestSelecting(t *testing.T) {
	s := editortest.New(t, editortest.Gate+"  - {id: box, kind: crate, at: [9, 1], size: [3, 3]}\n")
	for _, want := range []string{"plate", "box", "plate"} {
		s.Drag(at(10, 1.12))
		wantSelected(t, s, want)
	}
	s.Drag(at(1, 5), at(5, 0.5))
	s.Drag(shift(at(28.5, 1.5)))
	wantSelected(t, s, "blue", "orange", "orb")
	s.Keys("Ctrl+L", "Delete", "Ctrl+A")
	wantSelected(t, s, "floor", "plate", "gate", "box")
	s.Drag(at(28.5, 1.5), at(29, 1.7))
	wantSelected(t, s)
	wantEntity(t, s, "orb", "at: [28, 1]")
}

func TestWiresAndHandles(t *testing.T) {
	s := editortest.New(t, editortest.Gate+"  - {id: lift, kind: mover, at: [14, 4], size: [2, 1], path: [[4, 0]]}\n")
	s.Drag(at(10, 1.7), at(15, 4.5))
	wantEntity(t, s, "lift", "when: [plate]")
	s.Drag(at(10, 1.7), at(22.5, 4))
	wantEntity(t, s, "gate", "move: [0, -6]}")
	s.Drag(at(22.5, 5))
	s.Drag(at(22.5, -2), at(25.4, 4.1))
	wantEntity(t, s, "gate", "move: [3, 0]")
	s.Drag(at(15, 4.5))
	s.Drag(at(19, 4.95), at(19, 8))
	s.Drag(at(19, 4.5), at(17, 4.5))
	wantEntity(t, s, "lift", "path: [[2, 0], [4, 3]]")
	s.Tab.PressSecondary(at(17, 4.5))
	wantEntity(t, s, "lift", "path: [[4, 3]]")
}

func TestCopiesKeepTheLinksAmongThem(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Tab.Select(selecting("plate", "gate", "blue"))
	s.Keys("Ctrl+C", "Ctrl+V")
	wantEntity(t, s, "gate-1", "when: [plate-1]")
	wantEntity(t, s, "purple", "character: 3")

	s.Tab.Select(selecting("gate"))
	s.Keys("Ctrl+D")
	wantEntity(t, s, "gate-2", "at: [23, 1], size: [1, 6], move: [0, -6], when: [plate]")
	s.Keys("Ctrl+X", "Ctrl+N", "Ctrl+V")
	wantEntity(t, s, "gate-2", "move: [0, -6]}")

	s.Host.Board = "{id: typed, kind: Crate, at: [3, 3]}"
	s.Keys("Ctrl+V")
	wantSelected(t, s, "typed")
}

func TestDeletingAButtonAndUndoingKeepsTheLevelValid(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Drag(at(10, 1.1))
	s.Keys("Delete")
	s.Tab.Move(at(10, 1.1))
	wantEntity(t, s, "gate", "move: [0, -6]}")
	if problems := s.Tab.Problems(); len(problems) != 1 || problems[0].Entity.ID != "gate" {
		t.Fatalf("problems: %v", problems)
	}
	s.Keys("Ctrl+Z")
	wantEntity(t, s, "gate", "when: [plate]")
	wantSelected(t, s, "plate")
}

func TestArranging(t *testing.T) {
	s := editortest.New(t, editortest.Gate+"  - {id: lift, kind: mover, at: [14, 4], size: [2, 1], path: [[4, 1]]}\n")
	s.Tab.Select(selecting("plate", "lift", "orb"))
	s.Tab.Distribute(tools.Horizontal)
	wantEntity(t, s, "lift", "at: [18.5, 4]")
	s.Tab.Align(tools.Vertical, tools.AlignHigh)
	wantEntity(t, s, "plate", "at: [9, 4.75]")
	s.Keys("X")
	wantEntity(t, s, "lift", "at: [17.5, 4], size: [2, 1], path: [[-4, 1]]")
	wantEntity(t, s, "orb", "at: [9, 4]")
}

func TestInspector(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	if err := field(t, s, "gravity").Set("45.5"); err != nil || s.Tab.Level().Tuning[sim.Gravity].Float() != 45.5 {
		t.Fatal(err)
	}
	s.Tab.Select(selecting("plate", "gate"))
	if size := field(t, s, "size"); !size.Mixed || size.Set("2, 3") != nil {
		t.Fatalf("got %+v", size)
	}
	wantEntity(t, s, "plate", "size: [2, 3]")
	s.Tab.Select(selecting("gate"))
	level := s.Tab.Level()
	for name, text := range map[string]string{"size": "0, 1", "when": "orb", "id": "floor", "speed": "1,5", "at": "1"} {
		if field(t, s, name).Set(text) == nil || s.Tab.Level() != level {
			t.Errorf("%s: %s was accepted", name, text)
		}
	}
}

func TestTheJumpArcIsTheSimulations(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	arcs := s.Tab.JumpArcs(at(18, 5).At)
	left, right := arcs[0], arcs[1]
	peak := slices.MaxFunc(left, func(a, b sim.Vec) int { return int(a.Y - b.Y) }).Y.Float()
	if left[0].String() != "[18, 1]" || peak < 4.25 || peak > 4.251 || right[len(right)-1].String() != "[21.625, 1]" {
		t.Fatalf("from %v, up to %v, and against the gate to %v", left[0], peak, right[len(right)-1])
	}
}

func TestTheTableOfActionsIsSound(t *testing.T) {
	s, seen := editortest.New(t, editortest.Gate), map[string]string{}
	for _, a := range s.Actions() {
		if menu, _, _ := strings.Cut(a.Menu, "/"); !slices.Contains(editor.Menus, menu) || a.Label == "" || a.Run == nil {
			t.Errorf("%+v is incomplete", a)
		}
		for _, name := range append([]string{a.ID, a.Title()}, a.Keys...) {
			if other, taken := seen[name]; taken && name != "" {
				t.Errorf("%s and %s share %s", other, a.Title(), name)
			}
			seen[name] = a.Title()
		}
	}
	if found := s.Search("JUMP arc"); len(found) == 0 || found[0].ID != "jump-arc" {
		t.Errorf("found %v", found)
	}
}

func TestANewEntityIsNotHiddenOrLockedAsTheLastOwnerOfItsIDWas(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("B")
	s.Drag(at(15, 1), at(16, 3))
	s.Keys("Ctrl+C", "Ctrl+H", "Delete")
	s.Drag(at(15, 1), at(16, 3))
	if s.Tab.Level().Find("platform-1").Hidden {
		t.Fatal("it is drawn hidden")
	}
	s.Keys("Ctrl+L")
	if field(t, s, "at").Set("1, 1") == nil {
		t.Fatal("no word of the lock")
	}
	s.Keys("Ctrl+Z", "Ctrl+Z", "Ctrl+V")
	wantSelected(t, s, "platform-1")
	if s.Tab.Level().Find("platform-1").Locked {
		t.Fatal("it is pasted locked")
	}
}

func TestAnActionWorksOnTheTabInFront(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	follow := s.ActionByID("follow")
	s.Keys("Ctrl+N")
	s.Do(follow)
	if !s.Tab.Following || s.Tabs[0].Following {
		t.Fatal("the other tab follows")
	}
}

func TestAJumpArcEndsAtATeleporter(t *testing.T) {
	for _, exit := range []string{"30", "190"} {
		s := editortest.New(t, `size: [200, 12]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [200, 1]}
  - {id: portal, kind: teleporter, at: [13, 1], size: [1, 8], to: exit}
  - {id: exit, kind: marker, at: [`+exit+`, 1]}
`)
		arcs := s.Tab.JumpArcs(at(10, 2).At)
		if end := arcs[1][len(arcs[1])-1]; end.X < 12*sim.Unit || end.X > 13*sim.Unit || end.Y < 2*sim.Unit {
			t.Errorf("with the exit at %s, the arc ends at %v", exit, end)
		}
		if arcs := s.Tab.JumpArcs(at(13.5, 10).At); arcs != nil {
			t.Errorf("with the exit at %s, there are arcs from within the teleporter", exit)
		}
	}
}
