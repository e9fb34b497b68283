package ui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
	"retake/sim"
)

// formDialog shows a host.Form.
type formDialog struct {
	*dialog
	// note explains the cell that is being typed in, or what is wrong with it.
	note   *widget.Label
	cells  []formCell
	scroll *container.Scroll
	// hasMeasures gives every row room for a unit, so that the columns line up.
	hasMeasures bool
}

type formCell struct {
	input interface {
		fyne.CanvasObject
		fyne.Focusable
	}
	get func() string
	put func(text string)
	set func(text string) error
}

// AskForm implements host.Host.
func (w *window) AskForm(form host.Form) {
	d := &formDialog{dialog: w.newDialog(), note: paragraph("")}
	hasMeasure := func(row host.FormRow) bool { return row.Prop != nil && row.Prop.Measure != "" }
	d.hasMeasures = slices.ContainsFunc(form.Rows, hasMeasure)
	grid := container.New(layout.NewFormLayout())
	d.scroll = scrollingForm(grid)
	headed := slices.IndexFunc(form.Rows, func(row host.FormRow) bool { return len(row.Cells) == len(form.Headings) })
	for i, row := range form.Rows {
		if i == headed {
			headings := container.NewGridWithRows(1)
			for _, text := range form.Headings {
				headings.Add(heading(text))
			}
			noButton := sized(theme.IconInlineSize(), 0, layout.NewSpacer())
			grid.Objects = append(grid.Objects, widget.NewLabel(""), d.line(headings, "", noButton))
		}
		label := host.Plain(row.Name)
		if row.Prop != nil {
			label = host.LabelOf(row.Prop)
		}
		grid.Objects = append(grid.Objects, widget.NewLabel(label), d.newRow(row))
	}
	const width, roomAround, noteHeight = 600, 196, 50
	note, size := sized(0, noteHeight, d.note), fyne.NewSize(width, grid.MinSize().Height+roomAround)
	body := container.NewBorder(paragraph(form.Text), note, nil, nil, d.scroll, newWheelCatcher(d.scroll))
	accept := widget.NewButton("OK", func() { d.submit(form) })
	d.show(heading(form.Title), body, size, accept, d.button("Cancel", nil))
	if len(d.cells) > 0 {
		w.canvas().Focus(d.cells[0].input)
	}
}

// newRow has the cells and, while they differ from the row's defaults, a button that resets them.
func (d *formDialog) newRow(row host.FormRow) fyne.CanvasObject {
	var cells []formCell
	reset := newIconButton(d.window, theme.ContentUndoIcon(), "", func() {
		for i, text := range row.Defaults {
			cells[i].put(text)
		}
	})
	changed := func() {
		isDefault := slices.EqualFunc(cells, row.Defaults, func(c formCell, text string) bool { return c.get() == text })
		setVisible(reset, row.Defaults != nil && !isDefault)
	}
	boxes, p := container.NewGridWithRows(1), cmp.Or(row.Prop, &sim.Prop{})
	for _, wanted := range row.Cells {
		help := row.Help
		if row.Defaults != nil {
			help += " " + inTheFile(row.Name)
		}
		cell := d.newCell(wanted, help, changed)
		cell.put(wanted.Text)
		box := fyne.CanvasObject(cell.input)
		if wanted.IsImage {
			box = withImagePicker(d.window, box, cell.put)
		} else if wanted.Caption != "" {
			box = captioned(widget.NewLabel(wanted.Caption), box)
		}
		cells = append(cells, cell)
		boxes.Add(box)
	}
	d.cells = append(d.cells, cells...)
	changed()
	return d.line(boxes, p.Measure, reset.slot())
}

func (d *formDialog) line(cells fyne.CanvasObject, measure sim.Measure, button fyne.CanvasObject) fyne.CanvasObject {
	if d.hasMeasures {
		cells = container.NewBorder(nil, nil, nil, measureLabel(measure), cells)
	}
	return container.NewBorder(nil, nil, nil, button, cells)
}

func (d *formDialog) newCell(cell host.FormCell, help string, changed func()) formCell {
	if cell.IsFlag {
		check := newDialogCheck(d.window, "", func(bool) { changed() })
		get := func() string { return strconv.FormatBool(check.Checked) }
		return formCell{check, get, func(text string) { check.SetChecked(text == "true") }, cell.Set}
	}
	if cell.Choices != nil {
		choice := &dialogChoice{window: d.window}
		choice.Options, choice.OnChanged = cell.Choices, func(string) { changed() }
		choice.ExtendBaseWidget(choice)
		return formCell{choice, func() string { return choice.Selected }, choice.SetSelected, cell.Set}
	}
	field := newEntry(d.window)
	field.OnChanged, field.OnSubmitted = func(string) { changed() }, func(string) { d.enter() }
	field.onFocus = func(focused bool) {
		if focused {
			field.selectAll()
			setLabel(d.note, help, widget.MediumImportance)
			scrollIntoView(d.scroll, field)
		}
	}
	return formCell{field, func() string { return field.Text }, field.SetText, cell.Set}
}

func (d *formDialog) submit(form host.Form) {
	for _, cell := range d.cells {
		if err := cell.set(cell.get()); err != nil {
			d.window.canvas().Focus(cell.input)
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
