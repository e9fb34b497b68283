package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"retake/editor/tools"
)

// slideLabel names a field of the inspector. Dragging it sideways changes a number.
// It has the keys only during a drag, so that Esc cancels that and no other key edits the level meanwhile.
type slideLabel struct {
	widget.Label
	window *window
	field  *tools.Field
	// dragged is set until the button is let go, even after the slide has ended.
	dragged bool
	slide   *tools.Slide
	moved   float64
}

func newSlideLabel(w *window, field *tools.Field, text string) *slideLabel {
	l := &slideLabel{window: w, field: field}
	l.Text = text
	l.ExtendBaseWidget(l)
	return l
}

func (l *slideLabel) Cursor() desktop.Cursor {
	if l.field.Slides() {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

func (l *slideLabel) MouseIn(*desktop.MouseEvent) {
	lines := []string{l.field.Label, l.field.Help, inTheFile(l.field.Key)}
	if l.field.Slides() {
		lines = append(lines, "Drag sideways to change it. Esc cancels.")
	}
	l.window.tooltip.showSoon(l, lines...)
}

func inTheFile(key string) string {
	if key == "" {
		return ""
	}
	return "In the file: " + key
}

func (*slideLabel) MouseMoved(*desktop.MouseEvent) {}

func (l *slideLabel) MouseOut() { l.window.tooltip.hide() }

func (l *slideLabel) Dragged(e *fyne.DragEvent) {
	w := l.window
	if !l.dragged && l.field.Slides() {
		w.focusLevel() // What is being typed comes first.
		l.dragged, l.slide, l.moved = true, w.tab().BeginSlide(*l.field), 0
		w.canvas().Focus(l)
	}
	if l.slide != nil {
		w.tooltip.hide()
		l.moved += float64(e.Dragged.DX)
		l.slide.Fine = w.keyboard.modifiers()&fyne.KeyModifierShortcutDefault != 0
		l.slide.To(l.moved)
		w.touched = true
	}
}

func (l *slideLabel) DragEnd() {
	if l.dragged {
		l.dragged = false
		l.window.focusLevel()
	}
}

func (l *slideLabel) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape && l.slide != nil {
		l.window.handle(l.slide.Cancel)
	}
}

func (*slideLabel) TypedRune(rune) {}

func (*slideLabel) FocusGained() {}

func (l *slideLabel) FocusLost() { l.slide = nil }

// Disabled makes Tab pass the label by.
func (l *slideLabel) Disabled() bool { return l.slide == nil }

func (*slideLabel) Enable() {}

func (*slideLabel) Disable() {}
