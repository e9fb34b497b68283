package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/run"
)

// problemList shows what `retake-cli check` would say, and the shortcuts that were found.
type problemList struct {
	window  *window
	content fyne.CanvasObject
	list    *widget.List
	// none says that there is no problem, and note has the whole of a message that was clicked.
	none, note *widget.Label
	problems   []run.Problem
}

func newProblemList(w *window) *problemList {
	p := &problemList{window: w, none: paragraph(""), note: paragraph("")}
	warning := theme.NewWarningThemedResource(theme.WarningIcon())
	p.list = rowList[iconRow]{
		length: func() int { return len(p.problems) },
		create: newIconRow,
		update: func(i int, row iconRow) bool {
			row.show(warning, p.problems[i].Message, widget.MediumImportance)
			return false
		},
		tapped: func(i int) {
			w.handle(func() { w.tab().ShowProblem(p.problems[i]) })
			w.right.show(problemPage)
			p.note.SetText(p.problems[i].Message)
		},
	}.build()
	p.content = inset(3, container.NewBorder(p.none, p.note, nil, nil, p.list))
	return p
}

func (p *problemList) title() string { return counted("Problems", len(p.window.tab().Problems())) }

func (p *problemList) object() fyne.CanvasObject { return p.content }

func (p *problemList) sync() {
	problems := p.window.tab().Problems()
	same := slices.EqualFunc(problems, p.problems, func(a, b run.Problem) bool { return a.Message == b.Message })
	p.problems = problems
	if !same {
		p.note.SetText("Click a problem to select its culprit.")
		p.list.Refresh()
	}
	key := p.window.workspace.KeyOf("shortcuts")
	setLabel(p.none, "No problems. "+key+" looks for shortcuts.", widget.MediumImportance)
	setVisible(p.none, len(problems) == 0)
	setVisible(p.note, len(problems) > 0)
}
