package editor_test

import (
	"cmp"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline/replaytest"
)

func wantLevel(t *testing.T, s *editortest.Session, name string, want ...string) {
	t.Helper()
	for _, part := range want {
		if text := s.Read(name); !strings.Contains(text, part) {
			t.Fatalf("%s lacks %q:\n%s", name, part, text)
		}
	}
}

// withAirlock makes a prefab of the plate and the gate in a.yaml, and then has b.yaml be the same.
func withAirlock(t *testing.T) *editortest.Session {
	t.Helper()
	s := inProject(t)
	s.Tab.Select(selecting("plate", "gate"))
	nameIt(t, s, "make-prefab", "airlock")
	wantSelected(t, s, "airlock-1")
	wantFindings(t, s)
	s.Keys("Ctrl+S")
	wantLevel(t, s, projectFile, "airlock:", "when: [plate]")
	s.Write("b.yaml", s.Read("a.yaml"))
	s.Write("b.replay", strings.Replace(s.Read("a.replay"), "a.yaml", "b.yaml", 1))
	s.Until("b has one", func() bool {
		s.CheckLevels()
		return s.Levels().Rows[2].Doc.Level().Find("airlock-1") != nil
	})
	s.WantLevels("c: won; a: won; b: won")
	return s
}

func TestEveryVerdictFollowsADragInAnOpenedPrefab(t *testing.T) {
	s := withAirlock(t)
	level := s.Read("a.yaml")
	s.Keys("Ctrl+E")
	s.Tab.Press(at(10, 1.1))
	s.Tab.Move(at(16, 1.1))
	s.WantLevels("c: won; a: goal lost; b: goal lost")
	s.Keys("Esc")
	s.WantLevels("c: won; a: won; b: won")

	s.Drag(at(10, 1.1), at(16, 1.1))
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.yaml", level)
	wantLevel(t, s, projectFile, "at: [6, 0]")
	s.WantLevels("c: won; a: goal lost; b: goal lost")
	s.OpenRow(s.Levels().Rows[2])
	s.Settle()
	s.Run("revert")
	s.WantLevels("c: won; a: won; b: won")
}

func TestMembersAreAddedRenamedAndDeletedInPlace(t *testing.T) {
	s := withAirlock(t)
	s.Keys("Ctrl+E", "B")
	s.Drag(at(12, 8), at(14, 8.5))
	wantSelected(t, s, "airlock-1/platform-1")
	s.Keys("Esc")
	must(t, s.Tab.Rename("airlock-1/gate", "door"))
	s.WantLevels("c: won; a: won; b: won")
	s.Keys("Ctrl+S")
	wantLevel(t, s, projectFile, "id: platform-1", "id: door")
	wantLevel(t, s, "b.replay", "airlock-1/door")
	s.Tab.Select(selecting("airlock-1/platform-1"))
	s.Keys("Delete", "Esc", "Ctrl+S")
	if strings.Contains(s.Read(projectFile), "platform") || s.Tab.Opened() != nil {
		t.Fatalf("the project holds\n%s", s.Read(projectFile))
	}
}

func TestAMemberIsOverriddenAndWiredAndItsInstanceUnpacked(t *testing.T) {
	s := withAirlock(t)
	definition := s.Read(projectFile)
	s.Tab.Select(nil)
	s.Drag(at(15, 4))
	wantSelected(t, s)
	s.Drag(at(22.5, 4))
	wantSelected(t, s, "airlock-1")
	s.Drag(at(22.5, 4))
	wantSelected(t, s, "airlock-1/gate")
	must(t, field(t, s, "speed").Set("9"))
	wantEntity(t, s, "airlock-1", "set: {gate: {speed: 9}}")
	must(t, field(t, s, "speed").Set(""))
	wantEntity(t, s, "airlock-1", "at: [9, 1]}")
	s.Keys("Delete")
	if !s.Notice.Warning || s.Tab.Level().Placed("airlock-1/gate") == nil {
		t.Fatal("a member is deleted from outside")
	}

	s.Run("draw-lever")
	s.Drag(at(26.5, 5.5))
	s.Keys("Esc")
	wire := s.Tab.Handles(sim.Unit / 40)[0].At
	drop := at(22.5, 4)
	drop.Shift = true
	s.Drag(at(wire.X.Float(), wire.Y.Float()), drop)
	wantEntity(t, s, "airlock-1", `unless: ["../lever-1"]`)
	s.Keys("Ctrl+S")
	wantFile(t, s, projectFile, definition)

	s.Tab.Select(selecting("airlock-1"))
	s.Run("unpack")
	wantSelected(t, s, "plate", "gate")
	wantEntity(t, s, "gate", "when: [plate], unless: [lever-1]")
	wantFindings(t, s)
}

func TestPrefabsAreCopiedFlippedAndNested(t *testing.T) {
	s := withAirlock(t)
	s.Keys("Ctrl+D")
	s.Run("flip-x")
	wantEntity(t, s, "airlock-2", "flip: true")
	s.Tab.Select(selecting("airlock-1", "airlock-2"))
	nameIt(t, s, "make-prefab", "hall")
	if gate := s.Tab.Level().Placed("hall-1/airlock-2/gate"); gate == nil || gate.At.X != 23*sim.Unit {
		t.Fatalf("the flipped gate is %+v", gate)
	}
	s.Keys("Ctrl+E")
	s.Run("draw-hall")
	s.Drag(at(16, 9))
	if len(s.Tab.Level().Kinds.Named("hall").Members()) != 2 {
		t.Fatal("a prefab holds itself")
	}
}

// fill answers the open form: a row's name, and then its cells. An empty cell stays as it is.
func fill(s *editortest.Session, rows ...[]string) error {
	form := s.Host.Form
	for _, row := range form.Rows {
		given := make([]string, len(row.Cells))
		if len(rows) > 0 && rows[0][0] == row.Name {
			copy(given, rows[0][1:])
			rows = rows[1:]
		}
		for i, cell := range row.Cells {
			if err := cell.Set(cmp.Or(given[i], cell.Text)); err != nil {
				return err
			}
		}
	}
	err := form.Check()
	if err == nil {
		form.Accept()
	}
	return err
}

func TestAKindIsDefinedRenamedInEveryLevelAndDeleted(t *testing.T) {
	s := inProject(t)
	s.Run("new-kind")
	must(t, fill(s, []string{"name", "coin"}))
	must(t, fill(s, []string{"size", "0.5", "0.5"}, []string{"field", "value", "whole", "", "", "1"}))
	if groups := tools.Palette(s.Tab.Level().Kinds, "COIN"); len(groups) != 2 || groups[0].Kinds[0].Name != "coin" {
		t.Fatalf("the palette finds %v", groups)
	}
	for _, name := range []string{"b.yaml", "a.yaml"} {
		s.Open(s.Path(name))
		s.Drag(at(16.5, 9.5))
		must(t, field(t, s, "value").Set("5"))
		s.Keys("Ctrl+S")
	}

	s.Run("edit-kind")
	if err := fill(s, []string{"field", "", "bool", "", "", "true"}); err == nil {
		t.Fatal("a type that the values do not fit is taken")
	}
	s.Run("edit-kind")
	must(t, fill(s, []string{"name", "gem"}, []string{"field", "worth"}))
	s.Keys("Ctrl+S")
	wantLevel(t, s, projectFile, "gem:", "worth:", "size: [0.5, 0.5]")
	wantLevel(t, s, "b.yaml", "kind: gem", "worth: 5", "# Too far")
	s.Close(s.Tabs[1])
	s.WantLevels("c: won; a: won; b: won")

	s.Run("delete-kind")
	if text := s.Host.Question.Text; text != "It is used by this level (coin-1), b.yaml (coin-1)." {
		t.Fatal(text)
	}
	s.Choose("Delete it and its entities")
	s.Keys("Ctrl+S")
	if text := s.Read("b.yaml") + s.Read(projectFile); strings.Contains(text, "gem") {
		t.Fatal(text)
	}
	s.Keys("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
	wantLevel(t, s, "b.yaml", "kind: coin", "value: 5")
}

func TestALevelWithNoProjectKeepsItsKindsAndPrefabsItself(t *testing.T) {
	s := won(t)
	s.Run("new-kind")
	must(t, fill(s, []string{"name", "dialogue"}, []string{"plays as", "zone"}))
	must(t, fill(s, []string{"field", "speaker", "choice", "", "owl, fox", "fox"}))
	s.Tab.Select(selecting("plate", "gate"))
	nameIt(t, s, "make-prefab", "airlock")
	s.Keys("Ctrl+S")
	wantLevel(t, s, "a.yaml", "version: 2", "like: zone", "of: [owl, fox]", "airlock:")
	wantFindings(t, s)
}

func TestRoomOnAnySideMakesNoDesync(t *testing.T) {
	s := won(t)
	s.Run("room")
	must(t, fill(s, []string{"left", "5"}, []string{"above", "1"}, []string{"below", "3"}))
	wantEntity(t, s, "orb", "at: [33, 4]")
	wantFindings(t, s)
	s.Run("room")
	if fill(s, []string{"left", "-99"}) == nil {
		t.Error("more room is removed than there is")
	}
}

func TestNotesLocksAndHiddenStateAreSaved(t *testing.T) {
	s := won(t)
	s.Tab.Select(selecting("gate"))
	must(t, field(t, s, "editor's note").Set("Too slow?"))
	s.Keys("Ctrl+L", "Ctrl+H", "Ctrl+S")
	s.Restart()
	s.Open(s.Path("a.yaml"))
	if got := s.Tab.Level().Find("gate").Marks; got != (sim.Marks{Locked: true, Hidden: true, Note: "Too slow?"}) {
		t.Errorf("the marks are %+v", got)
	}
	wantFindings(t, s)
}

func TestWiresRunOneWayAndTeleportersAndSpringsAreSetByTheMouse(t *testing.T) {
	s := editortest.New(t, strings.Replace(editortest.Gate, "version: 1", "version: 2", 1)+
		"  - {id: first, kind: logic, at: [3, 8]}\n  - {id: second, kind: logic, at: [6, 8]}\n"+
		"  - {id: portal, kind: teleporter, at: [12, 1], to: blue}\n"+replaytest.Wall)
	pull := func(from string, to tools.Pointer) {
		s.Tab.Select(selecting(from))
		grip := s.Tab.Handles(sim.Unit / 40)[0].At
		s.Drag(at(grip.X.Float(), grip.Y.Float()), to)
	}
	pull("first", at(6.5, 8.5))
	wantEntity(t, s, "second", "when: [first]")
	wantEntity(t, s, "first", "at: [3, 8]}")
	pull("portal", at(28.5, 1.5))
	wantEntity(t, s, "portal", "to: orb")
	s.Run("draw-spring")
	s.Drag(at(14.5, 3.5))
	wantEntity(t, s, "spring-1", "at: [14.75, 3], facing: left")
}
