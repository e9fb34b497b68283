package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// entry is a text field that Esc leaves.
type entry struct {
	widget.Entry
	window *window
	// onKey, if set, sees each key first, and reports whether it took it.
	onKey func(fyne.KeyName) bool
	// onFocus, if set, hears of the focus coming and going.
	onFocus func(focused bool)
}

func newEntry(w *window) *entry {
	e := &entry{window: w}
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

func (e *entry) selectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

func (e *entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case e.onKey != nil && e.onKey(event.Name):
	case event.Name == fyne.KeyEscape && len(e.window.dialogs) > 0:
		e.window.dialogKey(event.Name)
	case event.Name == fyne.KeyEscape:
		e.window.focusLevel()
	default:
		e.Entry.TypedKey(event)
	}
}

func (e *entry) FocusGained() {
	e.Entry.FocusGained()
	if e.onFocus != nil {
		e.onFocus(true)
	}
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	if e.onFocus != nil {
		e.onFocus(false)
	}
}
