package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"retake/assets/canvas"
	"retake/editor"
	"retake/levels/importer"
)

// importDialog shows an editor.Import: the result on the left, and the table of choices on the right.
type importDialog struct {
	*dialog
	*editor.Import
	preview *picture
	level   *widget.Select
	notes   *widget.Label
	table   *widget.List
	accept  *widget.Button
}

type importRow struct {
	name, became *widget.Label
	choice       *widget.Select
}

const guessChoice = "(guess)"

func (w *window) showImport() {
	d := &importDialog{dialog: w.newDialog(), Import: w.workspace.Import, notes: paragraph("")}
	d.closed, d.Changed = d.Close, d.refresh
	d.preview = newPicture(w, func(*canvas.Canvas, float64) { d.Draw(d.preview.image) })
	d.level = widget.NewSelect(nil, func(name string) { d.Show(slices.Index(d.level.Options, name)) })
	shapes := newDialogCheck(w, "Collision shapes", d.ShowShapes)
	preview := container.NewBorder(container.NewBorder(nil, nil, nil, shapes, d.level), nil, nil, nil, d.preview.Raster)
	result := container.NewVSplit(preview, container.NewVScroll(d.notes))
	result.Offset = 0.7

	unit := newEntry(w)
	unit.PlaceHolder = guessChoice
	if d.Mapping.Unit > 0 {
		unit.SetText(strconv.FormatFloat(d.Mapping.Unit, 'f', -1, 64))
	}
	unit.OnChanged = d.SetUnit
	d.table = rowList[importRow]{
		length: func() int { return len(d.Result.Rows) }, create: newImportRow, update: d.updateRow, tapped: func(int) {},
	}.build()
	top := container.NewVBox(
		container.NewBorder(nil, nil, widget.NewLabel("Pixels in a unit"), nil, unit),
		importColumns(heading("In the map"), heading("In the level"), heading("Your choice")))
	body := container.NewHSplit(result, container.NewBorder(top, nil, nil, nil, d.table))
	body.Offset = 0.56

	d.accept = d.button("Import…", d.Accept)
	d.refresh()
	d.show(heading("Import "+d.Name), body, fyne.NewSize(1500, 900), d.accept, d.button("Cancel", nil))
	d.enter = func() {
		if !d.accept.Disabled() {
			d.accept.OnTapped()
		}
	}
}

func importColumns(name, became, choice fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, nil, container.NewHBox(sized(140, 0, became), sized(130, 0, choice)), name)
}

func newImportRow() (importRow, fyne.CanvasObject) {
	row := importRow{oneLine(""), oneLine(""), widget.NewSelect(append([]string{guessChoice}, importer.Words()...), nil)}
	return row, importColumns(row.name, row.became, row.choice)
}

func (d *importDialog) updateRow(index int, parts importRow) (marked bool) {
	row, sort := d.Result.Rows[index], "Type"
	if row.IsLayer {
		sort = "Layer"
	}
	parts.name.SetText(fmt.Sprintf("%s %s (%d)", sort, row.Name, row.Count))
	parts.became.SetText(strings.Join(row.Became, ", "))
	chosen := d.Mapping.Choice(row)
	parts.choice.OnChanged = nil
	parts.choice.SetSelected(cmp.Or(chosen, guessChoice))
	parts.choice.OnChanged = func(word string) {
		d.window.canvas().Unfocus() // A Select would keep Enter and Esc to itself.
		d.Choose(row, word)
	}
	return chosen != ""
}

func (d *importDialog) refresh() {
	d.level.Options = nil
	for _, level := range d.Result.Levels {
		d.level.Options = append(d.level.Options, level.FileName)
	}
	if d.Shown < len(d.level.Options) {
		d.level.Selected = d.level.Options[d.Shown]
	}
	if d.Err != nil {
		setLabel(d.notes, d.Err.Error(), widget.DangerImportance)
		d.accept.Disable()
	} else {
		setLabel(d.notes, d.Notes(), widget.MediumImportance)
		d.accept.Enable()
	}
	d.level.Refresh()
	d.table.Refresh()
	d.preview.Refresh()
}
