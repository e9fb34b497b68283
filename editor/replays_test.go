package editor_test

import (
	"strings"
	"testing"

	"retake/editor/editortest"
)

// twoReplays has a.replay in the first tab, and a copy of it in the second, which is in front.
func twoReplays(t *testing.T) *editortest.Session {
	t.Helper()
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("other.replay", s.Read("a.replay"))
	s.Open(s.Path("other.replay"))
	return s
}

func TestTwoReplaysOfALevelShareItsEdits(t *testing.T) {
	s := twoReplays(t)
	must(t, s.Tab.Rename("gate", "door"))
	s.Keys("Ctrl+W")
	s.Choose("Save")
	if len(s.Tabs) != 1 || s.Tab.Level().Find("door") == nil || s.Tab.Unsaved() {
		t.Fatal("the other tab lacks the rename, or its save")
	}
	for _, name := range []string{"a.replay", "other.replay"} {
		if !strings.Contains(s.Read(name), "id: door") {
			t.Errorf("%s did not follow the rename", name)
		}
	}
}

func TestSavingOneOfTwoReplaysElsewhereLeavesTheOther(t *testing.T) {
	s := twoReplays(t)
	s.Keys("Ctrl+Shift+S")
	s.ChooseFile("b.yaml")
	if first, second := s.Tabs[0].Title(), s.Tabs[1].Title(); first != "a.yaml" || second != "b.yaml" {
		t.Fatalf("the tabs are %q and %q", first, second)
	}
}
