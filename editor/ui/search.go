package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// search describes a dialog in which one types a few words, and Enter or a click takes a result.
type search struct {
	title, placeholder string
	// none is said where nothing is found.
	none string
	size fyne.Size
	find func(query string) []searchResult
}

type searchResult struct {
	title, detail, help string
	// run is nil for a result that cannot be taken now.
	run func()
}

type searchRow struct{ title, detail *widget.Label }

func (w *window) showSearch(s search) {
	d, query, help := w.newDialog(), newEntry(w), paragraph("")
	found, marked := s.find(""), 0
	run := func(index int) {
		if index < len(found) && found[index].run != nil {
			d.close()
			found[index].run()
		}
	}
	list := rowList[searchRow]{
		length: func() int { return len(found) },
		create: func() (searchRow, fyne.CanvasObject) {
			row := searchRow{oneLine(""), widget.NewLabel("")}
			return row, container.NewBorder(nil, nil, nil, row.detail, row.title)
		},
		update: func(i int, row searchRow) bool {
			importance := widget.LowImportance
			if found[i].run != nil {
				importance = widget.MediumImportance
			}
			setLabel(row.title, found[i].title, importance)
			setLabel(row.detail, found[i].detail, widget.HighImportance)
			return i == marked
		},
		tapped: run,
	}.build()
	mark := func(index int) {
		marked = max(0, min(index, len(found)-1))
		if len(found) == 0 {
			help.SetText(s.none)
		} else {
			help.SetText(found[marked].help)
		}
		list.ScrollTo(marked)
		list.Refresh()
	}
	query.PlaceHolder = s.placeholder
	query.OnChanged = func(text string) {
		found = s.find(text)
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
	d.show(heading(s.title), container.NewBorder(query, help, nil, nil, list), s.size, d.button("Close", nil))
	mark(0)
	w.window.Canvas().Focus(query)
}
