package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"retake/editor/run"
	"retake/editor/tools"
	"retake/levels/project"
	"retake/sim"
)

// inspector edits the selection, or the level, with a row for each tools.Field.
type inspector struct {
	window  *window
	content *fyne.Container
	heading *widget.Label
	// scope takes the heading's place where there is a choice, as between the level and its project.
	scope  *widget.RadioGroup
	form   *fyne.Container
	scroll *container.Scroll
	// note explains the field that is being typed in, or what is wrong with it.
	note *widget.Label

	rows     []*fieldRow
	shown    inspectorKey
	selected []*sim.Entity
	synced   time.Time
}

type inspectorKey struct {
	level   *sim.Level
	project *project.Project
	traces  *run.Traces
	scope   int
}

func newInspector(w *window) *inspector {
	i := &inspector{window: w, heading: heading(""), form: container.NewVBox(), note: paragraph("")}
	i.scope = widget.NewRadioGroup(nil, func(scope string) {
		w.handle(func() { w.tab().ChooseScope(slices.Index(i.scope.Options, scope)) })
	})
	i.scope.Horizontal, i.scope.Required = true, true
	top := container.NewStack(i.heading, container.NewHScroll(i.scope)) // A kind's name may be of any length.
	i.scroll = scrollingForm(container.NewVBox(top, i.form))
	i.note.Hide()
	i.content = container.NewBorder(nil, i.note, nil, nil, i.scroll, newWheelCatcher(i.scroll))
	return i
}

func (i *inspector) title() string { return "Inspector" }

func (i *inspector) object() fyne.CanvasObject { return i.content }

func (i *inspector) sync() {
	t := i.window.tab()
	scopes, scope := t.Scopes()
	key := inspectorKey{t.Level(), t.Project(), t.Traces(), scope}
	if key == i.shown && slices.Equal(t.Selected(), i.selected) || t.Gesture() != nil && i.window.putOff(i.synced) {
		return
	}
	i.shown, i.selected, i.synced = key, t.Selected(), time.Now()
	title, fields := i.window.workspace.Inspect()
	if title != i.heading.Text {
		i.heading.SetText(title)
		i.scroll.ScrollToTop()
	}
	if !slices.Equal(i.scope.Options, scopes) || i.scope.Selected != title {
		i.scope.Options, i.scope.Selected = scopes, title
		i.scope.Refresh()
	}
	setVisible(i.scope, len(scopes) > 1 && title == scopes[scope])
	setVisible(i.heading, !i.scope.Visible())
	if !i.load(fields) {
		i.rebuild(fields)
	}
	for _, row := range i.rows {
		row.show()
	}
}

// load hands the rows their fields, if those are the same but for their values.
func (i *inspector) load(fields []tools.Field) (same bool) {
	if !slices.EqualFunc(i.rows, fields, func(r *fieldRow, f tools.Field) bool { return r.field.LooksLike(f) }) {
		return false
	}
	for n, row := range i.rows {
		row.load(fields[n])
	}
	return true
}

func (i *inspector) rebuild(fields []tools.Field) {
	if slices.ContainsFunc(i.rows, (*fieldRow).hasFocus) {
		i.window.focusLevel()
	}
	i.window.tooltip.hide()
	i.rows, i.form.Objects = nil, nil
	for _, field := range fields {
		row := newFieldRow(i, field)
		i.rows, i.form.Objects = append(i.rows, row), append(i.form.Objects, row.content)
	}
	i.explain("", widget.MediumImportance)
	i.form.Refresh()
	i.scroll.Refresh()
}

// edited shows an edit's error, or reloads the fields at once, since another box may be typed in before the next frame.
func (i *inspector) edited(err error) (accepted bool) {
	i.window.touched, i.shown = true, inspectorKey{} // A choice may change which rows there are, and nothing else.
	if err != nil {
		i.explain(err.Error(), widget.DangerImportance)
		return false
	}
	if slices.EqualFunc(i.window.tab().Selected(), i.selected, func(a, b *sim.Entity) bool { return a.ID == b.ID }) {
		_, fields := i.window.workspace.Inspect()
		i.load(fields)
	}
	i.explain("", widget.MediumImportance)
	return true
}

func (i *inspector) explain(text string, importance widget.Importance) {
	if text != i.note.Text {
		setLabel(i.note, text, importance)
		setVisible(i.note, text != "")
		i.content.Refresh()
	}
}
