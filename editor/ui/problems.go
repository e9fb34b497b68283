package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/levels"
)

// problemList shows what `retake-cli check` would say.
type problemList struct {
	window   *window
	content  fyne.CanvasObject
	list     *widget.List
	none     *widget.Label
	problems []levels.Problem
}

func newProblemList(w *window) *problemList {
	p := &problemList{window: w, none: paragraph("No problems.")}
	p.list = rowList[*widget.Label]{
		length: func() int { return len(p.problems) },
		create: func() (*widget.Label, fyne.CanvasObject) {
			label := oneLine("")
			return label, container.NewBorder(nil, nil, widget.NewIcon(theme.NewWarningThemedResource(theme.WarningIcon())), nil, label)
		},
		update: func(i int, label *widget.Label) bool {
			setLabel(label, p.problems[i].Message, widget.MediumImportance)
			return false
		},
		tapped: func(i int) {
			if culprit := p.problems[i].Entity; culprit != nil {
				w.handle(func() { w.tab().Reveal(editor.SelectionOf(culprit)) })()
			}
		},
	}.build()
	p.content = inset(3, container.NewStack(p.list, p.none))
	return p
}

func counted(title string, count int) string {
	if count == 0 {
		return title
	}
	return title + " " + strconv.Itoa(count)
}

func (p *problemList) title() string { return counted("Problems", len(p.window.tab().Problems())) }

func (p *problemList) object() fyne.CanvasObject { return p.content }

func (p *problemList) sync() {
	problems := p.window.tab().Problems()
	same := slices.EqualFunc(problems, p.problems, func(a, b levels.Problem) bool { return a.Message == b.Message })
	if p.problems = problems; !same {
		setVisible(p.none, len(problems) == 0)
		p.list.Refresh()
	}
}
