package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"retake/editor/keymap"
)

func (w tester) menuKey(label string) fyne.KeyName {
	for _, menu := range w.native.MainMenu().Items {
		for _, item := range menu.Items {
			if key, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && item.Label == label {
				return key.Key()
			}
		}
	}
	return ""
}

func TestAKeyIsChangedRemovedAndResetInTheDialog(t *testing.T) {
	w := newTester(t)
	w.run("change-keys")
	w.canvas().Focused().(*entry).SetText("piano")
	w.tap("Add a key…")
	w.keyboard.press(keymap.Stroke{Place: "Q", Name: "Q", AltGr: true})
	w.wantText("No command can have that key")
	w.keyboard.press(keymap.Stroke{Place: "J", Name: "J"})
	w.wantText("View: Jump arc")
	w.tap("Move it here")
	w.wantText("K or J")
	w.tap("Remove K")
	w.tap("Done")
	piano, arc := w.menuKey("Piano roll"), w.menuKey("Jump arc")
	if !onMac && piano != "J" || arc != "" {
		t.Fatalf("the menus show %q and %q", piano, arc)
	}
	w.run("change-keys")
	w.canvas().Focused().(*entry).SetText("piano")
	w.tap("Reset")
	if key := w.workspace.KeyOf("piano-roll"); key != "K" {
		t.Fatalf("after a reset, the key is %s", key)
	}
}

func TestClosingTheWindowWhileAKeyIsAskedForFreesTheKeys(t *testing.T) {
	w := newTester(t)
	w.run("change-keys")
	w.tap("Set the key…")
	w.dialogs[0].close() // As the close box does.
	w.keyboard.press(keymap.Stroke{Place: "K", Name: "K"})
	if !w.workspace.PianoRoll || len(w.dialogs) > 0 {
		t.Fatal("the key went to a dialog that is closed")
	}
}
