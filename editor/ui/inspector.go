package ui

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/editor/run"
	"retake/editor/tools"
	"retake/levels/project"
	"retake/sim"
)

// inspector edits the selection, or the level, with a row for each tools.Field.
type inspector struct {
	window  *window
	content fyne.CanvasObject
	heading *widget.Label
	// scope chooses between the level and its project, while nothing is selected.
	scope *widget.RadioGroup
	form  *fyne.Container
	// note explains the field that is being typed in, or what is wrong with it.
	note *widget.Label

	rows       []*fieldRow
	level      *sim.Level
	shownScope string
	project    *project.Project
	traces     *run.Traces
	selected   []*sim.Entity
	synced     time.Time
	// showing keeps a value that we put into a widget from coming back as an edit.
	showing bool
}

type fieldRow struct {
	field tools.Field
	label *slideLabel
	show  func()
}

func newInspector(w *window) *inspector {
	i := &inspector{window: w, heading: heading(""), form: container.New(layout.NewFormLayout()), note: paragraph("")}
	i.scope = widget.NewRadioGroup([]string{"Level", "Project"}, func(scope string) {
		w.handle(func() { w.tab().InspectsProject = scope == "Project" })
		w.focusLevel()
	})
	i.scope.Horizontal, i.scope.Required = true, true
	i.content = container.NewVScroll(inset(3, container.NewVBox(i.heading, i.scope, i.form, i.note)))
	return i
}

func (i *inspector) title() string { return "Inspector" }

func (i *inspector) object() fyne.CanvasObject { return i.content }

// dragRefresh is how often a panel of widgets follows a drag. Text is too dear to lay out on every frame.
const dragRefresh = 150 * time.Millisecond

func (i *inspector) sync() {
	t := i.window.tab()
	scope := "Level"
	if t.InspectsProject {
		scope = "Project"
	}
	if t.Level() == i.level && t.Project() == i.project && scope == i.shownScope &&
		t.Traces() == i.traces && slices.Equal(t.Selected(), i.selected) ||
		t.Gesture() != nil && time.Since(i.synced) < dragRefresh {
		return
	}
	i.level, i.traces, i.selected, i.synced = t.Level(), t.Traces(), t.Selected(), time.Now()
	title, fields := i.window.workspace.Inspect()
	setLabel(i.heading, title, widget.MediumImportance)
	i.project, i.shownScope, i.scope.Selected = t.Project(), scope, scope
	i.scope.Refresh()
	showIf(i.scope, i.project != nil && title == scope)
	showIf(i.heading, !i.scope.Visible())
	if !slices.EqualFunc(
		i.rows, fields, func(r *fieldRow, f tools.Field) bool { return r.field.Name == f.Name && r.field.Prop == f.Prop },
	) {
		i.rebuild(fields)
	}
	i.showing = true
	for n, row := range i.rows {
		row.field = fields[n]
		row.label.sync()
		row.show()
	}
	i.showing = false
}

func (i *inspector) rebuild(fields []tools.Field) {
	if focused, ok := i.window.window.Canvas().Focused().(*entry); ok &&
		slices.Contains(i.form.Objects, fyne.CanvasObject(focused)) {
		i.window.focusLevel()
	}
	i.rows, i.form.Objects = nil, nil
	for _, field := range fields {
		row := &fieldRow{field: field}
		row.label = newSlideLabel(i.window, row)
		i.rows, i.form.Objects = append(i.rows, row), append(i.form.Objects, row.label, i.editorFor(row))
	}
	setLabel(i.note, "", widget.MediumImportance)
	i.form.Refresh()
}

func (i *inspector) editorFor(row *fieldRow) fyne.CanvasObject {
	choose := func(text string) {
		if !i.showing {
			i.window.handle(func() { _ = row.field.Set(text) }) // A refusal shows on the status line.
			i.level = nil                                       // A choice may only change which rows there are.
		}
	}
	switch p := row.field.Prop; {
	case p != nil && p.Type == sim.FlagProp:
		check := widget.NewCheck("", func(on bool) { choose(strconv.FormatBool(on)) })
		row.show = func() {
			check.Checked, check.Partial = row.field.Text == "true", row.field.Mixed
			check.Refresh()
		}
		return check
	case p != nil && p.Type == sim.ChoiceProp:
		choice := widget.NewSelect(p.Choices, choose)
		choice.PlaceHolder = "(mixed)"
		row.show = func() {
			choice.Selected = row.field.Text
			choice.Refresh()
		}
		return choice
	}
	return i.entryFor(row)
}

// entryFor commits on Enter and when the focus leaves. Esc puts the value back.
func (i *inspector) entryFor(row *fieldRow) *entry {
	w, e := i.window, newEntry(i.window)
	// shown tells the user's typing from a value that has changed under the field.
	var shown string
	row.show = func() {
		placeholder := ""
		if row.field.Mixed {
			placeholder = "(mixed)"
		}
		if e.PlaceHolder != placeholder {
			e.SetPlaceHolder(placeholder)
		}
		if shown != row.field.Text || e.Text != shown && w.window.Canvas().Focused() != e {
			shown = row.field.Text
			e.SetText(shown)
		}
	}
	commit := func() (accepted bool) {
		if e.Text == shown {
			return true
		}
		err := row.field.Set(e.Text)
		w.touched = true
		if err != nil {
			setLabel(i.note, err.Error(), widget.DangerImportance)
			return false
		}
		shown, i.level = e.Text, nil
		return true
	}
	e.OnSubmitted = func(string) {
		if commit() {
			w.focusLevel()
		}
	}
	e.onKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			e.SetText(shown)
		}
		return false
	}
	e.onFocus = func(focused bool) {
		switch {
		case focused:
			e.selectAll() // So that typing after Tab replaces the value. A click goes on to place the cursor.
			setLabel(i.note, row.field.Help, widget.MediumImportance)
		case commit():
			setLabel(i.note, "", widget.MediumImportance)
		default:
			e.SetText(shown)
		}
	}
	return e
}
