package editor_test

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/keymap"
	"retake/editor/settings"
)

func rebind(s *editortest.Session, id string, keys ...string) { s.Rebind(id, keys, func() {}) }

func wantKeys(t *testing.T, s *editortest.Session, id string, want ...string) {
	t.Helper()
	if got := s.ActionByID(id).Keys; !slices.Equal(got, want) {
		t.Fatalf("%s has the keys %q, want %q", id, got, want)
	}
}

func wantSavedShortcuts(t *testing.T, s *editortest.Session, want settings.Shortcuts) {
	t.Helper()
	data, err := os.ReadFile(inHome(s, "settings.json"))
	must(t, err)
	var saved settings.Settings
	must(t, json.Unmarshal(data, &saved))
	if !reflect.DeepEqual(saved.Shortcuts, want) {
		t.Fatalf("the file has %q, want %q", saved.Shortcuts, want)
	}
}

func TestEveryActionCanBeReboundAndEveryDefaultKeyPressed(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	for _, a := range s.Actions() {
		if a.ID == "" && !strings.HasPrefix(a.Menu, "File/Open ") {
			t.Errorf("%s has no id", a.Title())
		}
	}
	for _, a := range s.Rebindable("") {
		for _, key := range a.Keys {
			if _, valid := keymap.Parse(key); !valid {
				t.Errorf("%s has the key %q", a.Title(), key)
			}
		}
	}
	s.Keys("F5")
	for _, a := range s.Actions() {
		if defaults := s.DefaultKeys(a.ID); !slices.Equal(a.Keys, defaults) {
			t.Errorf("%s has %q in play mode and %q in the editor", a.ID, a.Keys, defaults)
		}
	}
}

func TestOnlyTheDifferencesOfKeysAreKept(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	rebind(s, "piano-roll", "Alt+P")
	rebind(s, "fit")
	wantSavedShortcuts(t, s, settings.Shortcuts{"piano-roll": {"Alt+P"}, "fit": {}})
	s.Restart()
	s.Keys("Alt+P")
	if !s.PianoRoll || s.Key("K", false) || s.Key("F", false) {
		t.Fatal("the new key does nothing, or an old one still works")
	}
	rebind(s, "fit", s.DefaultKeys("fit")...)
	wantSavedShortcuts(t, s, settings.Shortcuts{"piano-roll": {"Alt+P"}})
	s.AskToResetKeys(func() {})
	s.Choose("Reset all")
	wantSavedShortcuts(t, s, settings.Shortcuts{})
	wantKeys(t, s, "piano-roll", "K")
}

func TestAKeyInUseMovesOnlyOnceTheUserAgrees(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	rebind(s, "piano-roll", "Ctrl+Y")
	wantAsked(t, s, "Ctrl+Y belongs to “Edit: Redo”")
	wantKeys(t, s, "piano-roll", "K")
	s.Choose("Move it here")
	wantKeys(t, s, "piano-roll", "Ctrl+Y")
	wantKeys(t, s, "redo", "Ctrl+Shift+Z")
	rebind(s, "redo", s.DefaultKeys("redo")...)
	wantAsked(t, s, "Ctrl+Y belongs to “View: Piano roll”")
}

func TestPlayModeHasKeysOfItsOwnAndSharesTheRest(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	rebind(s, "retake", "K")
	wantNothingAsked(t, s)
	rebind(s, "record-1", "P")
	wantAsked(t, s, "Takes: Pause or resume recording", "Play mode: Pause")
	s.Choose("Move it here")
	s.Keys("F5")
	wantKeys(t, s, "retake", "K")
	wantKeys(t, s, "record-1", "P")
	wantKeys(t, s, "pause")
}

func TestARecordingCanAlwaysBeStopped(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	rebind(s, "escape", "A")
	wantAsked(t, s, "game control")
	wantKeys(t, s, "escape", "Esc")
	rebind(s, "escape", "F10")
	if s.CanBeControl("F10") || s.CanBeControl("2") || !s.CanBeControl("Esc") {
		t.Fatal("the keys that controls cannot have do not follow")
	}
}

func TestMistakesAmongTheShortcutsCostNothingElse(t *testing.T) {
	s := startWithSettings(t, `{"muted": true, "shortcuts": {
		"draw-coin": ["F10"], "undo": ["Strg+Z"], "fit": ["Hyper+F", "K"], "paths": ["K", "F12"]}}`)
	wantNothingAsked(t, s)
	wantKeys(t, s, "undo", "Ctrl+Z")
	wantKeys(t, s, "fit", "K")
	wantKeys(t, s, "paths", "F12")
	wantKeys(t, s, "piano-roll")
	if note, warns := s.KeyNote(s.ActionByID("undo")); !warns || !strings.Contains(note, "Strg+Z") || !s.Settings.Muted {
		t.Fatalf("the note is %q", note)
	}
	rebind(s, "undo", "Ctrl+Z")
	wantSavedShortcuts(t, s, settings.Shortcuts{"draw-coin": {"F10"}, "fit": {"Hyper+F", "K"}, "paths": {"K", "F12"}})
}

func TestHintsFollowTheKeysAndTheLayout(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Restart()
	rebind(s, "record-2", "Shift+]", "F10")
	s.Choose("Move it here")
	rebind(s, "record-3")
	s.SetLayout(keymap.NewLayout(map[string]string{"A": "a", "]": "$"}))
	const want = "1, Shift+$, “Record purple” or 4"
	if got, banner := s.RecordKeys(), s.Tab.Banner.Text; got != want || !strings.Contains(banner, "1 or Shift+$") {
		t.Fatalf("got %q and %q", got, banner)
	}
}
