package ui

import (
	"slices"
	"strconv"
	"strings"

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
	headed := slices.IndexFunc(form.Rows, func(row host.FormRow) bool { return len(row.Cells) == len(form.Headings) })
	for i, row := range form.Rows {
		if i == headed {
			headings := container.NewGridWithRows(1)
			for _, text := range form.Headings {
				headings.Add(heading(text))
			}
			grid.Objects = append(grid.Objects, widget.NewLabel(""), headings)
		}
		cells := container.NewGridWithRows(1)
		for _, cell := range row.Cells {
			d.cells = append(d.cells, d.newCell(cell, row.Help))
			cells.Add(d.cells[len(d.cells)-1].input)
		}
		grid.Objects = append(grid.Objects, widget.NewLabel(row.Name), cells)
	}
	const width, roomAround, noteHeight = 600, 220, 50
	body := container.NewBorder(paragraph(form.Text), sized(0, noteHeight, d.note), nil, nil, container.NewVScroll(grid))
	accept := widget.NewButton("OK", func() { d.submit(form) })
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
	if cell.Choices != nil {
		choice := &formChoice{window: d.window}
		choice.Options, choice.Selected = cell.Choices, cell.Text
		choice.ExtendBaseWidget(choice)
		return formCell{choice, func() error { return cell.Set(choice.Selected) }}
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

func (d *formDialog) submit(form host.Form) {
	for _, cell := range d.cells {
		if err := cell.set(); err != nil {
			d.window.window.Canvas().Focus(cell.input)
			setLabel(d.note, err.Error(), widget.DangerImportance)
			return
		}
	}
	if form.Check != nil {
		if err := form.Check(); err != nil {
			setLabel(d.note, host.Sentence(err.Error()), widget.DangerImportance)
			return
		}
	}
	d.close()
	d.window.handle(form.Accept)
}

// formCheck passes Enter and Esc on to its dialog.
type formCheck struct {
	widget.Check
	window *window
}

func (c *formCheck) TypedKey(event *fyne.KeyEvent) { c.window.dialogKey(event.Name) }

// formChoice does the same. Typing a letter goes to the next choice that starts with it.
type formChoice struct {
	widget.Select
	window *window
}

func (c *formChoice) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeyEscape {
		c.window.dialogKey(event.Name)
	} else {
		c.Select.TypedKey(event)
	}
}

func (c *formChoice) TypedRune(letter rune) {
	for step := range c.Options {
		if next := c.Options[(c.SelectedIndex()+1+step)%len(c.Options)]; strings.HasPrefix(next, string(letter)) {
			c.SetSelected(next)
			return
		}
	}
}
