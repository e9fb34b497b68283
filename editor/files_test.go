package editor_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"retake/editor"
	"retake/editor/editortest"
	"retake/timeline"
)

var orbMoved = strings.Replace(editortest.Gate, "[28, 1]", "[27, 1]", 1)

func TestSavingChangesOneLineAndUndoingGivesTheBytesBack(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.yaml", orbMoved)
	if _, err := os.Stat(s.Path("a.replay")); err == nil || s.Tab.Unsaved() {
		t.Fatal("want no replay, and nothing unsaved")
	}
	s.Keys("Left", "Ctrl+Z")
	if s.Tab.Unsaved() {
		t.Fatal("undo went past the save")
	}
	s.Keys("Ctrl+Z", "Ctrl+S")
	wantFile(t, s, "a.yaml", editortest.Gate)
}

func TestAFailedSaveIsLoudAndLeavesBothFilesWhole(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	replay := s.Read("a.replay")
	must(t, os.Chmod(s.Path("a.replay"), 0o444))
	nudgeOrb(s, "Left")
	s.Run("clear-take")
	s.Keys("Ctrl+W")
	s.Choose("Save")
	if q := s.Host.Question; q == nil || !q.Alarming || !s.Tab.Unsaved() || s.Tab.Doc.Name() != "a.yaml" {
		t.Fatalf("got %+v", q)
	}
	wantFile(t, s, "a.yaml", editortest.Gate)
	wantFile(t, s, "a.replay", replay)
	s.Choose("Save as…")
	s.ChooseFile("b")
	wantFile(t, s, "b.yaml", orbMoved)
	if !strings.Contains(s.Read("b.replay"), "level: b.yaml") || s.Tab.Doc.Path() != "" {
		t.Fatal("the copy's replay must point at the copy, and the tab then close")
	}
}

func TestSaveAsAsksBeforeReplacing(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("b.yaml", "theirs")
	s.Keys("Ctrl+Shift+S")
	s.ChooseFile("b.yaml")
	wantFile(t, s, "b.yaml", "theirs")
	s.Choose("Replace")
	wantFile(t, s, "b.yaml", editortest.Gate)
}

func TestAReplayThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	cut := s.Read("a.replay")[:400]
	s.Write("a.replay", cut)
	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	if s.Tab.Banner == nil || !strings.Contains(s.Tab.Banner.Text, "cut short") {
		t.Fatalf("got %+v", s.Tab.Banner)
	}
	s.Keys("Ctrl+S")
	s.Win()
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.replay", cut)
	if !strings.Contains(s.Read("a-2.replay"), "160 right") {
		t.Fatal("the new takes are not saved")
	}
}

func TestAChangeOnDiskReloadsAndCanBeUndone(t *testing.T) {
	s := won(t)
	s.Write("a.yaml", orbMoved)
	s.Until("it reloads", func() bool { return s.Tab.UndoLabel() == "Reload from disk" })
	wantEntity(t, s, "orb", "[27, 1]")
	wantTake(t, s, 0, "48 right/20")
	s.Keys("Ctrl+Z")
	wantEntity(t, s, "orb", "[28, 1]")
}

func TestAConflictLosesNeitherVersion(t *testing.T) {
	for choice, want := range map[string][2]string{"Load theirs": {"[27, 1]", "[29, 1]"}, "Keep mine": {"[29, 1]", "[27, 1]"}} {
		s := editortest.New(t, editortest.Gate)
		nudgeOrb(s, "Right")
		s.Write("a.yaml", orbMoved)
		s.Keys("Ctrl+S") // Before any watcher has told.
		wantFile(t, s, "a.yaml", orbMoved)
		s.Host.Question = nil
		s.Choose(choice)
		s.Keys("Ctrl+S")
		wantFile(t, s, "a.yaml", strings.Replace(editortest.Gate, "[28, 1]", want[0], 1))
		s.Keys("Ctrl+Z")
		wantEntity(t, s, "orb", want[1])
	}
}

func TestABrokenOrMissingFileIsToldOfAndMendsItself(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	bannerSays := func(text string) func() bool {
		return func() bool { return s.Tab.Banner != nil && strings.Contains(s.Tab.Banner.Text, text) }
	}
	broken := editortest.Gate + "  - {id: half"
	s.Frame(0)
	s.Write("a.yaml", broken)
	s.Until("it tells", bannerSays("a.yaml:14:"))
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.yaml", broken)
	must(t, os.Remove(s.Path("a.yaml")))
	s.Until("it tells", bannerSays("no longer on disk"))
	if !s.Tab.Unsaved() {
		t.Fatal("the only copy counts as saved")
	}
	s.Write("a.yaml", orbMoved)
	s.Until("it mends", func() bool { return s.Tab.Banner == nil })
	wantEntity(t, s, "orb", "[27, 1]")
	if s.Tab.Unsaved() {
		t.Fatal("unsaved after the reload")
	}
}

func TestRecoveryHoldsEditsAndATakeInProgress(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	nudgeOrb(s, "Left")
	s.Keys("1")
	s.Hold(120, timeline.Right)

	other := editor.NewWorkspace(s.Host, s.Home)
	defer other.Shutdown()
	other.OfferRecovery()
	if s.Host.Question != nil {
		t.Fatal("a running editor's work is offered to another")
	}

	s.Restart()
	wantFile(t, s, "a.yaml", editortest.Gate)
	s.OfferRecovery()
	s.Choose("Recover")
	wantTake(t, s, 0, "99 right")
	if s.Tab.Banner != nil {
		t.Fatal(s.Tab.Banner.Text)
	}
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.yaml", orbMoved)
	s.Restart()
	s.OfferRecovery()
	if s.Host.Question != nil {
		t.Fatal("saved work is offered again")
	}
}

func TestAPanicSavesRecoveryDataFirst(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("Ctrl+N", "G")
	s.Drag(at(5, 5))
	func() {
		defer func() {
			if recover() != "fault" {
				t.Error("the panic did not go on")
			}
		}()
		defer s.FlushRecoveryOnPanic()
		panic("fault")
	}()
	s.Restart()
	s.OfferRecovery()
	s.Choose("Recover")
	wantEntity(t, s, "goal-1", "[5, 5]")
	if !s.Tab.Unsaved() {
		t.Fatal("recovered work counts as saved")
	}
}

func TestQuittingAsksAboutEachUnsavedTab(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+N", "1", "G")
	s.Drag(at(5, 5))
	s.Frame(time.Minute)
	s.Keys("Ctrl+Q")
	s.Choose("Save")
	if s.Host.HasQuit {
		t.Fatal("it quit with a tab unsaved")
	}
	s.Choose("Don't save")
	wantFile(t, s, "a.yaml", orbMoved)
	if !s.Host.HasQuit {
		t.Fatal("it did not quit")
	}
	s.Restart()
	s.OfferRecovery()
	if s.Host.Question != nil || s.Settings.Recent[0] != s.Path("a.yaml") {
		t.Fatalf("got %+v and %v", s.Host.Question, s.Settings.Recent)
	}
}

func TestTheFoldersLevelsShowHowTheyStand(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("b.yaml", strings.Replace(editortest.Gate, "[22, 1]", "[21, 1]", 1))
	s.Write("b.replay", s.Read("a.replay"))
	s.Write("c.yaml", editortest.Gate)
	s.Write("d.yaml", "entities: {")
	s.Until("b has a verdict", func() bool {
		s.CheckLevels()
		return len(s.Levels().Rows) > 1 && len(s.Levels().Rows[1].Desyncs()) > 0
	})
	if s.Levels().Rows[1].Thumbnail == nil {
		t.Error("the picture waits for the verdicts")
	}
	s.WantLevels("a: won; b: desynced; c: no replay; d: cannot be read")
}

func TestRecoveryTellsOfFilesThatHaveChangedSince(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	nudgeOrb(s, "Right")
	s.Frame(time.Minute)
	s.Restart()
	s.Write("a.yaml", orbMoved)
	s.OfferRecovery()
	s.Choose("Recover")
	if s.Tab.Banner == nil || !s.Tab.Banner.Alarming {
		t.Fatal("no word of the newer file")
	}
	s.Keys("Ctrl+Z")
	wantEntity(t, s, "orb", "at: [27, 1]")
}

func TestRecoveredTakesGoBackToTheirOwnReplay(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	own := s.Read("a.replay")
	s.Write("playtest.replay", own)
	s.OpenAll(s.Path("playtest.replay"))
	s.Run("clear-take")
	s.Settle()
	s.Frame(time.Minute)

	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	s.OfferRecovery()
	s.Choose("Recover")
	s.Keys("Ctrl+S")
	wantFile(t, s, "a.replay", own)
	if s.Read("playtest.replay") == own || s.Tab.Title() != "a.yaml (playtest.replay)" {
		t.Fatalf("the work went to %s", s.Tab.Title())
	}
}

func TestSavingKeepsAReplaysComments(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("a.replay", "# why\n"+strings.Replace(s.Read("a.replay"), "160 right", "160 right # run", 1))
	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	nudgeOrb(s, "Left")
	s.Tab.Accept()
	s.Keys("Ctrl+S")
	got := s.Read("a.replay")
	if !strings.HasPrefix(got, "# why\n") || !strings.Contains(got, "160 right # run\n") ||
		!strings.Contains(got, "[27, 1]") {
		t.Fatalf("got\n%s", got)
	}
}
