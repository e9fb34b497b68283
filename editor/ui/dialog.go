package ui

import (
	"cmp"
	"slices"

	"retake/editor/host"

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
	room := w.window.Canvas().Size().SubtractWidthHeight(24, 24)
	if row.MinSize().Width > room.Width-3*dialogMargin {
		row = container.New(layout.NewRowWrapLayout(), row.Objects[1:]...)
	}
	title.SizeName = theme.SizeNameSubHeadingText
	title.Truncation, title.Wrapping = fyne.TextTruncateOff, fyne.TextWrapWord
	middle := container.NewStack(body)
	card := inset(dialogMargin, container.NewBorder(title, inset(theme.Padding(), row), nil, nil, middle))
	w.tooltip.withdraw()
	d.popUp = widget.NewModalPopUp(card, w.window.Canvas())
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

// Ask implements host.Host.
func (w *window) Ask(q host.Question) {
	d, title, dismiss := w.newDialog(), heading(q.Title), "Close"
	var buttons []*widget.Button
	for _, choice := range q.Choices {
		buttons, dismiss = append(buttons, d.button(choice.Label, choice.Run)), "Cancel"
	}
	if q.Alarming {
		title.Importance = widget.DangerImportance
	}
	const longText = 600
	body, size := fyne.CanvasObject(paragraph(q.Text)), fyne.NewSize(dialogWidth, 0)
	if len(q.Text) > longText {
		body, size = container.NewVScroll(body), fyne.NewSize(760, 440)
	}
	if len(q.Listings) > 0 {
		body, size = container.NewBorder(paragraph(q.Text), nil, nil, nil, listings(q.Listings)), fyne.NewSize(980, 0)
	}
	place := len(buttons)
	if q.DismissIsDefault {
		place = 0
	}
	d.show(title, body, size, slices.Insert(buttons, place, d.button(cmp.Or(q.Dismiss, dismiss), nil))...)
}

// listings stand one above the other, so that their columns line up.
func listings(all []host.Listing) fyne.CanvasObject {
	const tallest = 150
	rows := container.NewGridWithColumns(1)
	for _, l := range all {
		lines := &widget.Label{Text: l.Lines, TextStyle: fyne.TextStyle{Monospace: true}}
		height := min(lines.MinSize().Height+theme.ScrollBarSize(), tallest)
		rows.Add(container.NewBorder(heading(l.Title), nil, nil, nil, sized(0, height, container.NewScroll(lines))))
	}
	return rows
}

// AskText implements host.Host.
func (w *window) AskText(r host.TextRequest) {
	d, field, note := w.newDialog(), newEntry(w), paragraph(r.Help)
	accept := widget.NewButton("OK", func() {
		if err := r.Accept(field.Text); err != nil {
			setLabel(note, err.Error(), widget.DangerImportance)
			w.window.Canvas().Focus(field)
		} else {
			d.close()
		}
	})
	field.SetText(r.Text)
	field.OnSubmitted = func(string) { accept.OnTapped() }
	d.show(heading(r.Title), container.NewVBox(field, note), fyne.NewSize(dialogWidth, 0), accept, d.button("Cancel", nil))
	w.window.Canvas().Focus(field)
	field.selectAll()
}
