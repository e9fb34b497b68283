package editor_test

import (
	"os"
	"runtime"
	"slices"
	"testing"

	"retake/editor/editortest"
)

func TestOneFileIsOneTabAndOneRecentFile(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	must(t, os.MkdirAll(s.Path("sub/deep"), 0o777))
	must(t, os.Link(s.Path("a.yaml"), s.Path("hard.yaml")))
	link(t, s, "soft.yaml", "a.yaml")
	link(t, s, "sub/soft.replay", "../a.replay")
	link(t, s, "sub/up", "..")
	spellings := []string{"soft.yaml", "hard.yaml", "sub/../a.yaml", "sub/up/a.yaml", "sub/up/a.replay", "sub/soft.replay"}
	if _, err := os.Stat(s.Path("A.YAML")); err == nil {
		spellings = append(spellings, "A.YAML")
	}
	t.Chdir(s.Folder)
	for _, spelling := range spellings {
		s.Open(spelling)
		if len(s.Tabs) != 1 {
			t.Fatalf("%s opened another tab", spelling)
		}
	}
	s.Keys("Ctrl+W")
	s.Open(s.Path("soft.yaml"))
	if !slices.Equal(s.Settings.Recent, []string{s.Path("soft.yaml")}) {
		t.Fatalf("the recent files are %v", s.Settings.Recent)
	}
}

func TestDotsLeadOutOfWhereALinkedFolderReallyIs(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows takes the dots out before it follows links")
	}
	s := editortest.New(t, editortest.Gate)
	must(t, os.MkdirAll(s.Path("real/deep"), 0o777))
	s.Write("real/a.yaml", orbAt("20"))
	link(t, s, "short", "real/deep")
	t.Chdir(s.Path("short"))
	s.Open("../a.yaml")
	wantEntity(t, s, "orb", "[20, 1]")
}

func TestSaveAsLeavesAFileThatAnotherTabHasOpen(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	link(t, s, "soft.yaml", "a.yaml")
	s.Keys("Ctrl+N", "Ctrl+S")
	for _, name := range []string{"a", "soft.yaml"} {
		s.ChooseFile(name)
		wantAsked(t, s, "a.yaml is open in another tab")
		s.Choose("Save as…")
	}
	wantFile(t, s, "a.yaml", editortest.Gate)
}

func TestSaveAsUnderAnotherSpellingIsASave(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	link(t, s, "soft.yaml", "a.yaml")
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+Shift+S")
	s.ChooseFile("soft.yaml")
	wantNothingAsked(t, s)
	wantFile(t, s, "a.yaml", orbMoved)
}
