package editor_test

import (
	"testing"

	"retake/editor/editortest"
	"retake/editor/keymap"
	"retake/timeline"
)

type stroke = keymap.Stroke

// press takes the name of a key on a US keyboard from its place.
func press(s *editortest.Session, strokes ...stroke) {
	for _, stroke := range strokes {
		stroke.Name = stroke.Place
		s.KeyDown(stroke)
	}
}

func TestSpacePlaysWhenItIsLetGoUnlessItPanned(t *testing.T) {
	s := won(t)
	s.Tab.PauseAt(0)
	press(s, stroke{Place: "Space"})
	s.CancelTap()
	press(s, stroke{Place: "Space", Repeated: true})
	if !s.Panning() {
		t.Fatal("it does not pan")
	}
	s.KeyUp("Space")
	press(s, stroke{Place: "Space"})
	s.LoseKeys()
	s.KeyUp("Space")
	press(s, stroke{Place: "Space"}, stroke{Place: "Space", Repeated: true})
	if s.Tab.Playing {
		t.Fatal("it plays before a tap")
	}
	s.KeyUp("Space")
	if !s.Tab.Playing || s.Panning() {
		t.Fatalf("after a tap, playing is %v and panning %v", s.Tab.Playing, s.Panning())
	}
}

func TestSpaceJumpsAtOnceAndItsReleaseDoesNotPlay(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	press(s, stroke{Place: "1"}, stroke{Place: "Space"})
	s.Hold(5)
	if s.Panning() {
		t.Fatal("it pans while recording")
	}
	press(s, stroke{Place: "Esc"}, stroke{Place: "Space", Repeated: true})
	s.KeyUp("Space")
	wantTake(t, s, 0, "5 jump")
	if s.Tab.Playing {
		t.Fatal("it plays")
	}
}

func TestModifiersWorkAsControlsAndRunNoCommands(t *testing.T) {
	for _, held := range []stroke{
		{Place: "LeftControl", Ctrl: true}, {Place: "RightControl", Ctrl: true}, {Place: "LeftAlt", Alt: true},
		{Place: "RightAlt", Alt: true, AltGr: true}, {Place: "RightAlt", Ctrl: true, Alt: true, AltGr: true},
		{Place: "LeftShift", Shift: true},
	} {
		s := editortest.New(t, editortest.Gate)
		with := func(place string) stroke {
			other := held
			other.Place = place
			return other
		}
		s.Settings.Bind(timeline.Jump, 0, held.Place)
		press(s, stroke{Place: "1"}, held, with("D"), with("Q"), with("N"))
		s.Hold(5)
		press(s, with("Esc"), with("W"))
		wantTake(t, s, 0, "5 right jump")
		if s.Tab.Live() || s.Host.HasQuit || s.Host.Question != nil || len(s.Tabs) != 1 {
			t.Errorf("with %s, Esc did nothing or another key ran a command", held.Place)
		}
	}
}

func TestTheOtherCtrlKeyStillRunsCommandsWhileRecording(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Settings.Bind(timeline.Jump, 0, "RightControl")
	press(s, stroke{Place: "1"}, stroke{Place: "RightControl", Ctrl: true})
	s.Hold(5)
	press(s, stroke{Place: "LeftControl", Ctrl: true}, stroke{Place: "S", Ctrl: true})
	s.Settle()
	if s.Tab.Live() || s.Read("a.replay") == "" {
		t.Fatal("it did not save")
	}
}

func TestAltGrRunsOnlyThePunctuationThatItTypes(t *testing.T) {
	for _, windows := range []bool{false, true} {
		s := editortest.New(t, editortest.Gate)
		speed := s.Tab.Speed
		for place, character := range map[string]rune{"Q": '@', "2": '²', "1": '1', "0": '='} {
			press(s, stroke{Place: place, AltGr: true, Ctrl: windows, Alt: windows})
			s.Typed(character)
		}
		if s.Host.HasQuit || s.Tab.Live() || s.Tab.Speed <= speed {
			t.Errorf("quit: %v; recording: %v; speed: %v", s.Host.HasQuit, s.Tab.Live(), s.Tab.Speed)
		}
	}
}

func TestEveryKeyThatIsShownReachesTheWindowOnAMac(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	actions := s.Actions()
	s.Run("game")
	if s.Game == nil {
		t.Fatal("play mode did not start")
	}
	for _, a := range append(actions, s.Actions()...) {
		if len(a.Keys) == 0 {
			continue
		}
		if pressed, arrives := keymap.OnMac(a.Keys[0]); !arrives {
			t.Errorf("macOS takes %s, the key of %q", pressed, a.Label)
		}
	}
}

func TestAMacUsesCmdUnlessTheSystemDoes(t *testing.T) {
	for key, want := range map[string]string{
		"Ctrl+S": "Cmd+S", "Ctrl+Shift+H": "Cmd+Shift+H", "Ctrl+H": "Ctrl+H", "Ctrl+M": "Ctrl+M", "M": "M", "Ctrl+Tab": "",
	} {
		if got, arrives := keymap.OnMac(key); arrives != (want != "") || arrives && got != want {
			t.Errorf("%s is %s, and arrives: %v", key, got, arrives)
		}
	}
}
