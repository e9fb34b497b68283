package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"retake/editor/tools"
)

// slideLabel names a field of the inspector. Dragging it sideways changes a number.
type slideLabel struct {
	widget.Label
	window *window
	row    *fieldRow
	slide  *tools.Slide
	moved  float64
}

func newSlideLabel(w *window, row *fieldRow) *slideLabel {
	l := &slideLabel{window: w, row: row}
	l.Text = row.field.Name
	l.ExtendBaseWidget(l)
	return l
}

func (l *slideLabel) sync() {
	if l.TextStyle.Bold != l.row.field.Stated {
		l.TextStyle.Bold = l.row.field.Stated
		l.Refresh()
	}
}

func (l *slideLabel) Cursor() desktop.Cursor {
	if l.row.field.Slides() {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

func (l *slideLabel) Dragged(e *fyne.DragEvent) {
	if !l.row.field.Slides() {
		return
	}
	l.window.handle(func() {
		if l.slide == nil {
			l.window.focusLevel()
			l.slide, l.moved = l.window.tab().BeginSlide(l.row.field), 0
		}
		l.moved += float64(e.Dragged.DX)
		l.slide.To(l.moved)
	})
}

func (l *slideLabel) DragEnd() { l.slide = nil }
