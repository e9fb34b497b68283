package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/timeline"
)

// playing starts play mode on a folder of two levels, as --play does.
func playing(t *testing.T) *editortest.Session {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	s.Write("b.yaml", editortest.Gate)
	s.Restart()
	must(t, s.PlayFiles([]string{s.Folder}))
	return s
}

// wantRuns checks that the folder's replays are just those, and that each holds its text.
func wantRuns(t *testing.T, s *editortest.Session, want map[string]string) {
	t.Helper()
	if paths, _ := filepath.Glob(s.Path("*.replay")); len(paths) != len(want) {
		t.Fatalf("the replays are %v", paths)
	}
	for name, text := range want {
		if got := s.Read(name + ".replay"); !strings.Contains(got, text) {
			t.Fatalf("%s lacks %q:\n%s", name, text, got)
		}
	}
}

func TestQuittingPlayModeAsksOnceAboutEveryRun(t *testing.T) {
	s := playing(t)
	s.Write("a-playtest.replay", "someone else's")
	s.Hold(11, timeline.Right)
	s.Keys("Backspace")
	s.Hold(12, timeline.Right)
	s.Keys("P")
	s.Choose("Skip the level")
	s.Hold(13, timeline.Right)
	if len(s.Host.Asked) != 1 {
		t.Fatalf("it nags: %+v", s.Host.Asked)
	}

	s.Quit() // And back out, to play on.
	s.Hold(4, timeline.Left)
	s.Keys("Ctrl+Q")
	wantAsked(t, s, "3 runs of a, b")
	s.Choose("Save…")
	if s.Host.HasQuit {
		t.Fatal("it quit before the runs were saved")
	}
	s.ChooseFile("")
	wantRuns(t, s, map[string]string{
		"a-playtest": "someone else's", "a-playtest-2": "11 right", "a-playtest-3": "12 right", "b-playtest": "4 left",
	})
	if !s.Host.HasQuit || !strings.Contains(s.Read("b-playtest.replay"), "13 right") {
		t.Fatal("want the whole take saved, and the program ended")
	}
}

func TestQuittingAsksNothingWhereNoRunIsUnsaved(t *testing.T) {
	s := playing(t)
	s.Keys("2")
	s.Hold(30)
	s.Keys("Backspace")
	s.Hold(9, timeline.Right)
	s.Keys("Ctrl+S")
	s.ChooseFile(s.Host.File.Name)
	s.Keys("Ctrl+Q")
	wantNothingAsked(t, s)
	wantRuns(t, s, map[string]string{"a-playtest": "9 right"})
}

func TestRunsThatWereNotWrittenStopTheQuit(t *testing.T) {
	s := playing(t)
	s.Hold(9, timeline.Right)
	s.Keys("Ctrl+Q")
	s.Choose("Save…")
	s.ChooseFile("gone")
	wantAsked(t, s, "not saved")
	if s.Host.HasQuit {
		t.Fatal("it quit")
	}
	s.Keys("Ctrl+Q")
	s.Choose("Don't save")
	if left, _ := os.ReadDir(inHome(s, "recovery")); !s.Host.HasQuit || len(left) > 0 {
		t.Fatalf("quit: %v, leaving %v", s.Host.HasQuit, left)
	}
}

func TestAWinOutlastsARetake(t *testing.T) {
	s := playing(t)
	s.Win()
	s.Keys("R")
	s.Hold(7, timeline.Left)
	s.Keys("Ctrl+Q")
	s.Choose("Save…")
	s.ChooseFile("")
	wantRuns(t, s, map[string]string{"a-playtest": "goal_tick: 188", "a-playtest-2": "7 left"})
}

func TestRunsStaySaveableInTheEditor(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("F5")
	s.Hold(11, timeline.Right)
	s.OpenAll(s.Path("a.yaml")) // As a drop on the window does.
	s.Keys("F5")
	s.Hold(12, timeline.Right)
	s.Keys("Esc")
	s.Choose("Use them")
	s.Run("save-runs")
	s.ChooseFile("")
	wantRuns(t, s, map[string]string{"a-playtest": "11 right"})
	if s.Available(s.ActionByID("save-runs")) {
		t.Fatal("a run is still unsaved")
	}
}

func TestARunIsNotSavedUnderAnotherLevelsName(t *testing.T) {
	s := playing(t)
	s.Hold(9, timeline.Right)
	s.Keys("Ctrl+S")
	s.ChooseFile("b")
	wantAsked(t, s, "another level")
	wantRuns(t, s, nil)
}

func TestRunsOutlastACrash(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("b.yaml", editortest.Gate)
	nudgeOrb(s, "Left")
	s.Keys("F5")
	s.Win()
	s.Keys("Return")
	s.Hold(13, timeline.Right)
	crash(s)
	must(t, s.PlayFiles(nil))
	s.OfferRecovery()
	wantAsked(t, s, "2 runs")
	s.Choose("Recover")
	s.ChooseFile("")
	wantRuns(t, s, map[string]string{"a-playtest": "160 right", "b-playtest": "13 right"})

	// The edit is the editor's to offer.
	s.Restart()
	s.OfferRecovery()
	wantAsked(t, s, "a.yaml")
	if strings.Contains(s.Host.Question.Text, "play mode") {
		t.Fatal("saved runs are offered again")
	}
}

func TestSavingThePlaytestDoesNotCountAsSavingARecoveredRun(t *testing.T) {
	s := playing(t)
	s.Hold(13, timeline.Right)
	crash(s)
	must(t, s.PlayFiles([]string{s.Folder}))
	s.OfferRecovery()
	s.Choose("Recover") // And back out of the dialog that saves it.
	s.Hold(5, timeline.Left)
	s.Quit()
	s.Choose("Save the playtest…")
	s.ChooseFile("all")
	if s.Host.HasQuit {
		t.Fatal("it quit, and the recovered run is in no file")
	}
	wantAsked(t, s, "1 run of a")
}
