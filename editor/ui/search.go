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
	helpImportance      widget.Importance
	// run is nil for a result that cannot be taken now.
	run func()
}

type searchRow struct{ title, detail *widget.Label }

// searchList is the field of a search, above its results, of which one is marked.
type searchList struct {
	search
	query  *entry
	list   *widget.List
	help   *widget.Label
	found  []searchResult
	marked int
	// onMark, if set, follows the mark.
	onMark func()
}

// newSearchList calls clicked with the index of a result, and entered with that of the marked one.
func newSearchList(w *window, s search, clicked, entered func(index int)) *searchList {
	l := &searchList{search: s, query: newEntry(w), help: paragraph(""), found: s.find("")}
	l.list = rowList[searchRow]{
		length: func() int { return len(l.found) },
		create: func() (searchRow, fyne.CanvasObject) {
			row := searchRow{oneLine(""), widget.NewLabel("")}
			return row, container.NewBorder(nil, nil, nil, row.detail, row.title)
		},
		update: func(i int, row searchRow) bool {
			importance := widget.LowImportance
			if l.found[i].run != nil {
				importance = widget.MediumImportance
			}
			setLabel(row.title, l.found[i].title, importance)
			setLabel(row.detail, l.found[i].detail, widget.HighImportance)
			return i == l.marked
		},
		tapped: clicked,
	}.build()
	l.query.PlaceHolder = s.placeholder
	l.query.OnChanged = func(string) {
		l.marked = 0
		l.reload()
	}
	l.query.OnSubmitted = func(string) {
		if len(l.found) > 0 {
			entered(l.marked)
		}
	}
	l.query.onKey = func(key fyne.KeyName) bool {
		step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
		if step != 0 {
			l.mark(l.marked + step)
		}
		return step != 0
	}
	return l
}

func (l *searchList) reload() {
	l.found = l.find(l.query.Text)
	l.mark(l.marked)
}

func (l *searchList) mark(index int) {
	l.marked = max(0, min(index, len(l.found)-1))
	if len(l.found) == 0 {
		setLabel(l.help, l.none, widget.MediumImportance)
	} else {
		setLabel(l.help, l.found[l.marked].help, l.found[l.marked].helpImportance)
	}
	l.list.ScrollTo(l.marked)
	l.list.Refresh()
	l.query.window.canvas().Focus(l.query)
	if l.onMark != nil {
		l.onMark()
	}
}

func (w *window) showSearch(s search) {
	d := w.newDialog()
	var l *searchList
	run := func(index int) {
		if l.found[index].run != nil {
			d.close()
			l.found[index].run()
		}
	}
	l = newSearchList(w, s, run, run)
	d.show(heading(s.title), container.NewBorder(l.query, l.help, nil, nil, l.list), s.size, d.button("Close", nil))
	l.mark(0)
}
