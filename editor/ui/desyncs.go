package ui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/run"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

// desyncPanel lists the desyncs, explains the one at the playhead, and offers what can be done about it.
type desyncPanel struct {
	window   *window
	content  fyne.CanvasObject
	list     *widget.List
	sentence *widget.Label
	offers   *fyne.Container
	buttons  actionButtons
	values   *valueTable

	findings []cause.Finding
	// order has each root desync followed by its knock-ons.
	order   []int
	current *cause.Finding
	shown   findingsKey
	synced  time.Time
}

type findingsKey struct {
	tab        *editor.Tab
	revision   int
	recordKeys string
}

func newDesyncPanel(w *window) *desyncPanel {
	p := &desyncPanel{
		window: w, sentence: paragraph(""), offers: container.NewGridWithColumns(2), values: newValueTable(w),
	}
	for _, offer := range [][2]string{
		{"go-there", "Go there"}, {"revert", "Revert the edit"}, {"rerecord", "Re-record from here"},
		{"accept-edit", "Accept this edit"}, {"accept", "Accept"}, {"repair", "Repair"},
	} {
		b := p.buttons.add(w, offer[0], offer[1], nil)
		b.restyle = func(style *buttonStyle) { style.importance = widget.MediumImportance }
		p.offers.Add(b.button)
	}
	p.list = rowList[iconRow]{
		length: func() int { return len(p.order) },
		create: newIconRow,
		update: p.updateRow,
		tapped: func(i int) { w.handle(func() { w.tab().GoTo(p.findings[p.order[i]].Desync) }) },
	}.build()
	const leastListHeight = 84
	top, list := container.NewVBox(p.sentence, p.offers), sized(0, leastListHeight, p.list)
	p.content = container.NewVScroll(inset(3, container.NewBorder(top, p.values.content, nil, nil, list)))
	return p
}

func (p *desyncPanel) updateRow(i int, row iconRow) (marked bool) {
	f, icon := &p.findings[p.order[i]], p.window.icons.desync
	text := fmt.Sprintf("%s  %s, %s", timeline.Clock(f.FirstTick), f.Body, run.Extent(f.Desync))
	if f.Logged != nil {
		text = run.LoggedSummary(f)
	}
	if f.Root != p.order[i] {
		icon, text = theme.NavigateNextIcon(), text+" (knock-on)"
	} else if f.Cause != "" && f.Logged == nil {
		text += ": " + cmp.Or(strings.Join(f.Blame, ", "), string(f.Cause))
	}
	row.show(icon, text, widget.MediumImportance)
	return f == p.current
}

func (p *desyncPanel) title() string {
	result := verify.Result{Findings: p.window.tab().Findings()}
	if result.Desyncs() == 0 && result.LostGoal() != nil {
		return "Goal lost"
	}
	return counted("Desyncs", result.Desyncs())
}

func (p *desyncPanel) object() fyne.CanvasObject { return p.content }

func (p *desyncPanel) sync() {
	t := p.window.tab()
	p.values.picture.Refresh()
	p.buttons.sync()
	key, current := findingsKey{t, t.FindingsRevision(), p.window.workspace.RecordKeys()}, t.CurrentFinding()
	if key == p.shown && current == p.current || (t.Gesture() != nil || t.Drafting()) && p.window.putOff(p.synced) {
		return
	}
	p.shown, p.current, p.synced = key, current, time.Now()
	p.findings, p.order = t.Findings(), run.Grouped(t.Findings())
	switch verdict, inSync := t.Verdict(); {
	case current != nil:
		setLabel(p.sentence, run.Sentence(current), widget.MediumImportance)
	case inSync:
		setLabel(p.sentence, verdict, widget.SuccessImportance)
	case !t.Recorded() && t.Traces() == nil:
		setLabel(p.sentence, verdict+" Press "+key.recordKeys+".", widget.MediumImportance)
	default:
		setLabel(p.sentence, verdict, widget.MediumImportance)
	}
	setVisible(p.offers, current != nil && current.Logged == nil)
	p.list.Refresh()
}
