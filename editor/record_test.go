package editor_test

import (
	"strings"
	"testing"

	"retake/editor"
	"retake/editor/editortest"
	"retake/sim"
	"retake/timeline"
)

func TestAnUntouchedRecordingIsCancelledHoweverItStartsAndEnds(t *testing.T) {
	starts := map[string]func(*editortest.Session){
		"1":        func(s *editortest.Session) { s.Keys("1") },
		"R":        func(s *editortest.Session) { s.Keys("R") },
		"stepwise": func(s *editortest.Session) { s.Keys("Shift+R", ".", ".") },
		"gamepad":  func(s *editortest.Session) { s.SetGamepad(editor.Gamepad{Retake: true}) },
	}
	ends := map[string]func(*editortest.Session){
		"Esc":       func(s *editortest.Session) { s.Keys("Esc") },
		"character": func(s *editortest.Session) { s.Keys("2", "Esc") },
		"save":      func(s *editortest.Session) { s.Keys("Ctrl+S") },
		"seek":      func(s *editortest.Session) { s.Tab.SeekTo(3) },
		"undo":      func(s *editortest.Session) { s.Keys("Ctrl+Z") },
		"tab":       func(s *editortest.Session) { s.Keys("Ctrl+N", "Ctrl+Tab") },
		"play mode": func(s *editortest.Session) { s.Keys("F5", "Esc") },
	}
	for startName, start := range starts {
		for endName, end := range ends {
			t.Run(startName+" "+endName, func(t *testing.T) {
				s := won(t)
				before := s.Tab.Recording()
				s.Keys("Shift+1")
				s.Tab.SeekTo(20)
				start(s)
				s.Hold(90)
				end(s)
				if s.Tab.Drafting() || s.Tab.Recording() != before {
					t.Fatalf("blue's take is now %v", s.Tab.Inputs(0))
				}
				if endName != "save" && !strings.Contains(s.Notice.Text, "no control was touched") {
					t.Fatalf("it says %q", s.Notice.Text)
				}
			})
		}
	}
}

func TestAWaitIsKeptOnlyWhereItReplacesNothing(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	record := func(key string, ticks int, controls ...timeline.Control) {
		s.Keys(key)
		s.Hold(ticks, controls...)
		s.Keys("Esc")
	}
	record("1", 30)
	wantTake(t, s, 0, "30")
	record("1", 10)
	wantTake(t, s, 0, "30")
	record("1", 5, timeline.Right)
	record("R", 7)
	wantTake(t, s, 0, "5 right/7")
	s.Tab.SeekTo(6)
	record("R", 2)
	wantTake(t, s, 0, "5 right/7")
	if s.Tab.Playhead() != 6 {
		t.Fatalf("a cancelled recording left the playhead at %d", s.Tab.Playhead())
	}
}

func TestAnUntouchedRecordingIsNotRecovered(t *testing.T) {
	s := won(t)
	s.Keys("1")
	s.Hold(10)
	crash(s)
	s.OfferRecovery()
	s.Choose("Recover")
	wantTake(t, s, 0, "48 right/20")

	s.Keys("Ctrl+S", "1")
	crash(s)
	s.OfferRecovery()
	if s.Host.Question != nil {
		t.Fatalf("with nothing to recover it asks %+v", s.Host.Question)
	}
}

func TestPassingThroughACharacterInPlayModeKeepsItsTake(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("F5")
	s.Hold(48, timeline.Right)
	s.Keys("2")
	s.Hold(5, timeline.Left)
	s.Keys("1")
	s.Hold(9)
	s.Keys("2")
	wantTake(t, s, 0, "48 right")
}

func TestAPlayerCanWinByStandingStill(t *testing.T) {
	s := editortest.New(t, strings.Replace(editortest.Gate, "at: [9, 1]", "at: [1, 1]", 1))
	s.Keys("F5")
	s.Hold(20, timeline.Right) // Off the button.
	s.Keys("2")
	s.Hold(200, timeline.Right)
	s.Keys("1")
	s.Hold(200)
	s.Keys("Esc")
	s.Choose("Use them")
	if s.Tab.Recording().RecordedGoalTick() == sim.NoTick {
		t.Fatal("the winning take was cancelled")
	}
}
