package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

type commandRow struct{ title, keys *widget.Label }

// showCommands is the command palette: type a few words, and Enter runs the marked action.
func (w *window) showCommands() {
	d, query, help := w.newDialog(), newEntry(w), oneLine("")
	found, marked := w.workspace.Search(""), 0
	run := func(index int) {
		if index < len(found) && w.workspace.Available(found[index]) {
			d.close()
			w.do(found[index])
		}
	}
	list := rowList[commandRow]{
		length: func() int { return len(found) },
		create: func() (commandRow, fyne.CanvasObject) {
			row := commandRow{oneLine(""), widget.NewLabel("")}
			return row, container.NewBorder(nil, nil, nil, row.keys, row.title)
		},
		update: func(i int, row commandRow) bool {
			importance := widget.LowImportance
			if w.workspace.Available(found[i]) {
				importance = widget.MediumImportance
			}
			setLabel(row.title, found[i].Title(), importance)
			setLabel(row.keys, keyLabel(found[i].Keys), widget.HighImportance)
			return i == marked
		},
		tapped: run,
	}.build()
	mark := func(index int) {
		marked = max(0, min(index, len(found)-1))
		if len(found) == 0 {
			help.SetText("No command matches.")
		} else {
			help.SetText(found[marked].Help)
		}
		list.ScrollTo(marked)
		list.Refresh()
	}
	query.PlaceHolder = "Type to find a command"
	query.OnChanged = func(text string) {
		found = w.workspace.Search(text)
		mark(0)
	}
	query.OnSubmitted = func(string) { run(marked) }
	query.onKey = func(key fyne.KeyName) bool {
		step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
		if step != 0 {
			mark(marked + step)
		}
		return step != 0
	}
	d.show(
		heading("Commands"), container.NewBorder(query, help, nil, nil, list), fyne.NewSize(600, 460),
		d.button("Close", nil),
	)
	w.window.Canvas().Focus(query)
}
