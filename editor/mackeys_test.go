package editor_test

import (
	"testing"

	"retake/editor/editortest"
	"retake/editor/keymap"
)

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
