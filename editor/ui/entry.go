package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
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
	// ruler is set where the text wraps, and measures how high it is.
	ruler *widget.Label
}

func newEntry(w *window) *entry {
	e := &entry{window: w}
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

// newWrappingEntry is as high as its text. Enter and Tab do what they do in a single line.
func newWrappingEntry(w *window) *entry {
	e := newEntry(w)
	e.MultiLine, e.Wrapping, e.ruler = true, fyne.TextWrapWord, paragraph("")
	return e
}

func (e *entry) MinSize() fyne.Size {
	size := e.Entry.MinSize()
	if e.ruler != nil {
		if e.Size().Width > 0 {
			setLabel(e.ruler, e.Text, widget.MediumImportance)
			e.ruler.Resize(fyne.NewSize(e.Size().Width, 0))
		}
		size.Height = e.ruler.MinSize().Height + 2*theme.InputBorderSize()
	}
	return size
}

func (*entry) AcceptsTab() bool { return false }

func (e *entry) selectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

func (e *entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case e.onKey != nil && e.onKey(event.Name):
	case event.Name == fyne.KeyEscape && len(e.window.dialogs) > 0:
		e.window.dialogKey(event.Name)
	case event.Name == fyne.KeyEscape:
		e.window.focusLevel()
	case e.MultiLine && (event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter):
		e.OnSubmitted(e.Text)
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
