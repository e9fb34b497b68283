package editor_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"retake/editor/editortest"
	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
)

// storing begins a paste that takes many frames to simulate, with a window that waits for nothing.
func storing(t *testing.T, ticks int) *editortest.Session {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	s.Runner.Briefly = 0
	s.Tab.PasteInputs(timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, ticks))
	if !s.Tab.Storing() {
		t.Fatal("the paste was stored at once")
	}
	return s
}

func TestAnEditWaitsASecondForALongOneWhichCanBeStopped(t *testing.T) {
	s := storing(t, timeline.MaxTicks)
	s.Keys("Ctrl+Z")
	s.Frame(2 * time.Second)
	if !s.Notice.Warning || !s.Tab.Storing() {
		t.Fatalf("got %+v", s.Notice)
	}
	s.Keys("Esc")
	if s.Tab.Unsaved() {
		t.Fatal("the paste was not stopped")
	}
}

func TestADragComesAfterTheTakeThatIsBeingStored(t *testing.T) {
	s := storing(t, 300_000)
	s.Drag(at(28.5, 1.5), at(27.5, 1.5))
	wantSelected(t, s, "orb")
	s.Settle()
	if s.Tab.UndoLabel() != "Move orb" {
		t.Fatalf("the last step is %q", s.Tab.UndoLabel())
	}
	s.Keys("Ctrl+Z")
	if s.Tab.Recording().Origin.Level != s.Tab.Level() {
		t.Fatal("the take was stored on the dragged level")
	}
}

func TestSwitchingTabsAndSavingDoNotWaitForATakeToBeStored(t *testing.T) {
	s := storing(t, 300_000)
	pasted := s.Tab
	s.Keys("Ctrl+S", "Ctrl+N")
	if s.Tab == pasted || !pasted.Storing() {
		t.Fatal("the window waited")
	}
	s.Until("it is saved", func() bool { return !pasted.Unsaved() })
	if !strings.Contains(s.Read("a.replay"), "300000 right") {
		t.Fatal("the save lacks the paste")
	}
}

func TestAPanicInTheBackgroundIsShownAndLosesNothing(t *testing.T) {
	s := won(t)
	s.Tab.Jobs.Start("Thinking", func(context.Context, *jobs.Job) (func(), error) { panic("out of order") })
	s.Settle()
	if q := s.Host.Question; q == nil || q.Title != "Thinking failed" || !strings.Contains(q.Text, "out of order") {
		t.Fatalf("got %+v", q)
	}
	s.Restart()
	s.OfferRecovery()
	s.Choose("Recover")
	wantTake(t, s, 1, "40/160 right")
}

func TestASecondClickOnAnAlternativeThatIsBeingStoredChangesNothing(t *testing.T) {
	s := storing(t, 300_000)
	s.Settle()
	s.Run("keep-alternative")
	s.Tab.SeekTo(9)
	s.Run("trim")
	s.Settle()
	s.Tab.UseAlternative(0)
	s.Tab.UseAlternative(0)
	s.Tab.DeleteAlternative(0)
	s.Tab.DeleteAlternative(0)
	wantTake(t, s, 0, "300000 right")
	if kept := s.Tab.Recording().Alternatives; len(kept) != 1 || kept[0].Inputs.Len() != 9 {
		t.Fatalf("the alternatives are %+v", kept)
	}
}
