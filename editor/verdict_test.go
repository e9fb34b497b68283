package editor_test

import (
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replaytest"
)

func TestAPianoRollEditKeepsTheWinExpectedAndTheDesyncsMarked(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("a.yaml", editortest.Gate+replaytest.Wall)
	s.Until("it reloads", func() bool { return s.Tab.Level().Find("wall") != nil })
	stroke := s.Tab.BeginStroke(1, timeline.Use)
	stroke.Paint(run.TickRange{}, run.TickRange{From: 15, To: 16}, sim.FullTilt)
	s.Tab.EndStroke()
	wantFindings(t, s, "orange left its path at 00:02.14: wall was added",
		"orange no longer reaches the goal at 00:03.76: wall was added")
	s.Keys("Ctrl+S")
	s.WantLevels("a: goal lost")
	s.Run("accept")
	wantFindings(t, s)
	if !strings.Contains(s.Notice.Text, "no longer reaches the goal") {
		t.Errorf("losing the goal is not said: %+v", s.Notice)
	}
}

func TestALostGoalWithNoDriftCanBeReverted(t *testing.T) {
	s := won(t)
	s.Drag(editortest.At(28.5, 1.5), editortest.At(28.5, 9.5))
	wantFindings(t, s, "orange no longer reaches the goal at 00:03.76: orb was moved")
	if !s.Available(s.ActionByID("repair")) {
		t.Error("Repair is not on offer")
	}
	s.Run("revert")
	wantFindings(t, s)
}
