package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// dialog is a modal card. Esc closes it, and Enter takes its default.
type dialog struct {
	window *window
	popUp  *widget.PopUp
	enter  func()
	// closed, if set, is called however the dialog goes.
	closed func()
}

func (w *window) newDialog() *dialog { return &dialog{window: w} }

// show puts the first of the buttons on the right, as the default.
func (d *dialog) show(title *widget.Label, body fyne.CanvasObject, size fyne.Size, buttons ...*widget.Button) {
	w, row := d.window, container.NewHBox(layout.NewSpacer())
	for _, b := range slices.Backward(buttons) {
		row.Add(sized(84, 0, b))
	}
	if len(buttons) > 0 {
		buttons[0].Importance, d.enter = widget.HighImportance, buttons[0].OnTapped
	}
	room := w.canvas().Size().SubtractWidthHeight(24, 24)
	if row.MinSize().Width > room.Width-3*dialogMargin {
		row = container.New(layout.NewRowWrapLayout(), row.Objects[1:]...)
	}
	title.SizeName = theme.SizeNameSubHeadingText
	title.Truncation, title.Wrapping = fyne.TextTruncateOff, fyne.TextWrapWord
	middle := container.NewStack(body)
	card := inset(dialogMargin, container.NewBorder(title, inset(theme.Padding(), row), nil, nil, middle))
	w.tooltip.hide()
	d.popUp = widget.NewModalPopUp(card, w.canvas())
	d.popUp.Resize(size.Min(room))
	d.popUp.Show()
	d.popUp.Resize(size.Min(room)) // Wrapped text knows its height only once it has a width.
	if needed := d.popUp.MinSize(); needed.Max(room) != room {
		middle.Objects[0] = container.NewScroll(body)
		d.popUp.Resize(needed.Max(size).Min(room))
		middle.Refresh()
	}
	w.dialogs = append(w.dialogs, d)
}

// close first closes the dialogs above this one.
func (d *dialog) close() {
	for w := d.window; slices.Contains(w.dialogs, d); {
		top := w.dialogs[len(w.dialogs)-1]
		w.dialogs, w.touched = w.dialogs[:len(w.dialogs)-1], true
		top.popUp.Hide()
		w.focusLevel()
		if top.closed != nil {
			top.closed()
		}
	}
}

// button closes the dialog, and then does something, which may be nil.
func (d *dialog) button(label string, do func()) *widget.Button {
	return widget.NewButton(label, func() {
		d.close()
		if do != nil {
			do()
		}
	})
}

func (w *window) dialogKey(key fyne.KeyName) {
	if len(w.dialogs) == 0 {
		return
	}
	switch d := w.dialogs[len(w.dialogs)-1]; {
	case key == fyne.KeyEscape:
		d.close()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && d.enter != nil:
		d.enter()
	}
}

const dialogWidth, dialogMargin = 480, 10
