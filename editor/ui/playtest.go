package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/host"
	"retake/timeline/playtest"
	"retake/timeline/verify"
)

// playtestPanel has the figures of the level in front, beside a list of levels, ways to win and runs.
type playtestPanel struct {
	window         *window
	content        fyne.CanvasObject
	summary, facts *widget.Label
	buttons        actionButtons
	list           *widget.List

	lines    []playtestLine
	revision int
	// unfolded holds the keys of the groups whose runs are listed, and watched names the run that was last clicked.
	unfolded map[string]bool
	watched  playtest.Attempt
}

// playtestLine is a run, or else has a text and what a click on it does.
type playtestLine struct {
	run        *playtest.Outcome
	text       string
	icon       fyne.Resource
	importance widget.Importance
	tapped     func()
}

func newPlaytestPanel(w *window) *playtestPanel {
	p := &playtestPanel{window: w, summary: heading(""), facts: paragraph(""), revision: -1, unfolded: map[string]bool{}}
	p.list = rowList[iconRow]{
		length: func() int { return len(p.lines) },
		create: newIconRow,
		update: p.showLine,
		tapped: func(i int) { w.handle(func() { p.choose(p.lines[i]) }) },
	}.build()
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(2),
		p.buttons.add(w, "playtest-paths", "Paths", nil).button,
		p.buttons.add(w, "playtest-deaths", "Deaths", nil).button,
		p.buttons.add(w, "playtest-gave-up", "Gave up", nil).button,
		p.buttons.add(w, "close-runs", "", theme.CancelIcon()).button)
	columns := container.NewHSplit(container.NewVScroll(p.facts), p.list)
	columns.Offset = 0.4
	p.content = container.NewBorder(container.NewBorder(nil, nil, nil, buttons, p.summary), nil, nil, nil, columns)
	return p
}

func (p *playtestPanel) showLine(i int, row iconRow) (marked bool) {
	line := p.lines[i]
	if line.run != nil {
		line.text = line.run.String()
	}
	row.show(line.icon, line.text, line.importance)
	return line.run != nil && line.run.Attempt == p.watched
}

func (p *playtestPanel) choose(line playtestLine) {
	if line.run != nil {
		p.watched = line.run.Attempt
		p.window.workspace.WatchRun(line.run)
	} else if line.tapped != nil {
		line.tapped()
	}
	p.revision = -1
}

func (p *playtestPanel) sync() {
	w := p.window.workspace
	p.buttons.sync()
	if p.revision == w.Playtest.Revision {
		return
	}
	p.revision, p.lines = w.Playtest.Revision, nil
	p.showFigures()
	for _, level := range w.Playtest.Levels {
		line := playtestLine{
			text: level.Row.Name + ": " + verify.Count(len(level.Attempts), "run"), icon: theme.FileIcon(),
			tapped: func() { w.OpenRow(level.Row) },
		}
		if level.InFront {
			line.importance = widget.HighImportance
		}
		p.lines = append(p.lines, line)
		if study := w.Playtest.Study; level.InFront && study != nil {
			p.addStudy(study)
		}
	}
	for _, unknown := range w.Playtest.Unknown {
		p.lines = append(p.lines, playtestLine{text: unknown.String(), icon: theme.QuestionIcon()})
	}
	p.list.Refresh()
}

func (p *playtestPanel) showFigures() {
	state := &p.window.workspace.Playtest
	summary, facts, importance := "This level has no runs", "", widget.MediumImportance
	if study := state.Study; study != nil {
		summary, facts = host.Capitalised(study.Summary()), strings.Join(study.Facts(), "\n")
		if study.StillWin < study.Won {
			importance = widget.DangerImportance
		}
	} else if state.Pending() {
		summary = "Playing the runs"
	}
	if state.Pending() {
		summary += "…"
	}
	setLabel(p.summary, summary, importance)
	setLabel(p.facts, facts, widget.MediumImportance)
}

func (p *playtestPanel) addStudy(study *playtest.Study) {
	var lost, failed []*playtest.Outcome
	for i := range study.Outcomes {
		if o := &study.Outcomes[i]; o.Lost() {
			lost = append(lost, o)
		} else if !o.Wins() {
			failed = append(failed, o)
		}
	}
	p.addGroup("lost", verify.Count(len(lost), "lost win"), widget.DangerImportance, lost)
	for _, way := range study.Ways {
		importance := widget.SuccessImportance
		if way.Differs {
			importance = widget.WarningImportance
		}
		p.addGroup(way.Key(), way.String(), importance, way.Wins)
	}
	p.addGroup("other", verify.Count(len(failed), "other run"), widget.MediumImportance, failed)
}

// addGroup remembers by key whether the group is unfolded, since an edit changes its text.
func (p *playtestPanel) addGroup(key, text string, importance widget.Importance, runs []*playtest.Outcome) {
	if len(runs) == 0 {
		return
	}
	p.lines = append(p.lines, playtestLine{
		text: text, icon: foldIcon(p.unfolded[key]), importance: importance,
		tapped: func() { p.unfolded[key] = !p.unfolded[key] },
	})
	if !p.unfolded[key] {
		return
	}
	for _, run := range runs {
		p.lines = append(p.lines, playtestLine{run: run})
	}
}
