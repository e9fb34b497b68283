package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
)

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
			w.canvas().Focus(field)
		} else {
			d.close()
		}
	})
	field.SetText(r.Text)
	field.OnSubmitted = func(string) { accept.OnTapped() }
	body := container.NewVBox(field, note)
	d.show(heading(r.Title), body, fyne.NewSize(dialogWidth, 0), accept, d.button("Cancel", nil))
	w.canvas().Focus(field)
	field.selectAll()
}
