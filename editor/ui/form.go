package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
)

// formDialog shows a host.Form.
type formDialog struct {
	*dialog
	// note explains the cell that is being typed in, or what is wrong with it.
	note  *widget.Label
	cells []formCell
}

type formCell struct {
	input interface {
		fyne.CanvasObject
		fyne.Focusable
	}
	set func() error
}

// AskForm implements host.Host.
func (w *window) AskForm(form host.Form) {
	d := &formDialog{dialog: w.newDialog(), note: paragraph("")}
	grid := container.New(layout.NewFormLayout())
	if len(form.Headings) > 0 {
		headings := container.NewGridWithRows(1)
		for _, text := range form.Headings {
			headings.Add(heading(text))
		}
		grid.Objects = append(grid.Objects, widget.NewLabel(""), headings)
	}
	for _, row := range form.Rows {
		cells := container.NewGridWithRows(1)
		for _, cell := range row.Cells {
			d.cells = append(d.cells, d.newCell(cell, row.Help))
			cells.Add(d.cells[len(d.cells)-1].input)
		}
		grid.Objects = append(grid.Objects, widget.NewLabel(row.Name), cells)
	}
	const width, roomAround, noteHeight = 600, 220, 50
	body := container.NewBorder(paragraph(form.Text), sized(0, noteHeight, d.note), nil, nil, container.NewVScroll(grid))
	accept := widget.NewButton("OK", func() { d.submit(form.Accept) })
	d.show(heading(form.Title), body, fyne.NewSize(width, grid.MinSize().Height+roomAround),
		accept, d.button("Cancel", nil))
	if len(d.cells) > 0 {
		w.window.Canvas().Focus(d.cells[0].input)
	}
}

func (d *formDialog) newCell(cell host.FormCell, help string) formCell {
	if cell.IsFlag {
		check := &formCheck{window: d.window}
		check.Checked = cell.Text == "true"
		check.ExtendBaseWidget(check)
		return formCell{check, func() error { return cell.Set(strconv.FormatBool(check.Checked)) }}
	}
	field := newEntry(d.window)
	field.SetText(cell.Text)
	field.OnSubmitted = func(string) { d.enter() }
	field.onFocus = func(focused bool) {
		if focused {
			field.selectAll()
			setLabel(d.note, help, widget.MediumImportance)
		}
	}
	return formCell{field, func() error { return cell.Set(field.Text) }}
}

func (d *formDialog) submit(accept func()) {
	for _, cell := range d.cells {
		if err := cell.set(); err != nil {
			d.window.window.Canvas().Focus(cell.input)
			setLabel(d.note, err.Error(), widget.DangerImportance)
			return
		}
	}
	d.close()
	accept()
}

// formCheck passes Enter and Esc on to its dialog.
type formCheck struct {
	widget.Check
	window *window
}

func (c *formCheck) TypedKey(event *fyne.KeyEvent) { c.window.dialogKey(event.Name) }
