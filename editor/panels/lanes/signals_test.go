package lanes

import (
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
)

func TestATeleporterAndAGatedGoalHaveLanes(t *testing.T) {
	s := editortest.New(t, strings.Replace(editortest.Gate, "at: [28, 1]}", `at: [28, 1], when: [plate]}
  - {id: door, kind: teleporter, at: [14, 1], to: exit}
  - {id: unused, kind: teleporter, at: [14, 9], to: exit}
  - {id: exit, kind: marker, at: [18, 1]}`, 1))
	s.Win()
	p := panelOn(s, 1)
	var driven []string
	for _, r := range p.rows {
		if r.kind == drivenRow {
			driven = append(driven, r.id)
		}
	}
	if !slices.Equal(driven, []string{"orb", "door", "unused"}) {
		t.Errorf("the lanes are %v", driven)
	}
	level, pressed := p.tab().Stage().Level, p.tab().Timeline().Toggles(0)
	if open := p.drivenToggles(level.Find("orb")); len(open) == 0 || !slices.Equal(open, pressed) {
		t.Errorf("the goal changes at %v, and its plate at %v", open, pressed)
	}
	if used, unused := p.usesOf(level.Find("door")), p.usesOf(level.Find("unused")); len(used) != 1 || unused != nil {
		t.Errorf("the teleports are %v and %v", used, unused)
	}
}

func TestMembersOfAPrefabHaveLanes(t *testing.T) {
	s := editortest.New(t, strings.Replace(editortest.Gate, "entities:\n", `kinds:
  pad: {like: button}
  porch:
    entities:
      - {id: mat, kind: pad, at: [0, 0]}
      - {id: door, kind: teleporter, at: [0, 8], to: mat, when: [mat]}
entities:
  - {id: west, kind: porch, at: [14, 1]}
`, 1))
	s.Win()
	p := panelOn(s, 1)
	for _, id := range []string{"west/mat", "west/door"} {
		if !slices.ContainsFunc(p.rows, func(r row) bool { return r.id == id }) {
			t.Errorf("%s has no lane", id)
		}
	}
	if toggles := p.drivenToggles(p.tab().Stage().Level.Find("west/door")); len(toggles) != 2 {
		t.Errorf("the door changes at %v", toggles)
	}
}
