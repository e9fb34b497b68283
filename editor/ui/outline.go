package ui

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/editor/document"
	"retake/editor/tools"
	"retake/sim"
)

// outline lists the level's entities, with a search.
type outline struct {
	window  *window
	content fyne.CanvasObject
	search  *entry
	list    *widget.List

	entities  []*sim.Entity
	shown     outlineKey
	selection document.Selection
}

type outlineKey struct {
	level *sim.Level
	query string
}

type outlineRow struct {
	icon       *widget.Icon
	id         *widget.Label
	lock, hide *helpButton
	entity     *sim.Entity
}

func newOutline(w *window) *outline {
	o := &outline{window: w, search: newEntry(w)}
	o.search.PlaceHolder = "Find by id or kind"
	o.search.OnChanged = func(string) { w.touched = true }
	o.search.OnSubmitted = func(string) {
		w.handle(func() { w.tab().Reveal(document.SelectionOf(w.tab().Find(o.search.Text)...)) })
	}
	o.list = rowList[*outlineRow]{
		length: func() int { return len(o.entities) }, create: o.createRow, update: o.updateRow,
		tapped: func(i int) { w.handle(func() { o.pick(i) }) },
	}.build()
	o.content = container.NewBorder(inset(3, o.search), nil, nil, nil, o.list)
	return o
}

func (o *outline) createRow() (*outlineRow, fyne.CanvasObject) {
	w, row := o.window, &outlineRow{icon: widget.NewIcon(nil), id: oneLine("")}
	toggle := func(label string, flag tools.Flag) *helpButton {
		return newHelpButton(w, "", nil, func() { w.tab().Toggle(label, flag, row.entity) }, label)
	}
	row.lock, row.hide = toggle("Lock or unlock", tools.Locked), toggle("Hide or show", tools.Hidden)
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0), row.lock, row.hide)
	return row, container.NewBorder(nil, nil, inset(4, row.icon), buttons, row.id)
}

func (o *outline) updateRow(index int, row *outlineRow) (marked bool) {
	w, e := o.window, o.entities[index]
	icon := w.kindIcon(e.Kind)
	if e.Kind.Has(sim.Playable) {
		icon = w.icons.badges[sim.CharacterOf(e)]
	}
	row.entity = e
	setIcon(row.icon, icon)
	setLabel(row.id, e.ID, widget.MediumImportance)
	lock, eye := w.icons.unlocked, w.icons.shown
	if e.Locked {
		lock = w.icons.locked
	}
	if e.Hidden {
		eye = theme.VisibilityOffIcon()
	}
	row.lock.setStyle(buttonStyle{icon: lock, importance: widget.LowImportance})
	row.hide.setStyle(buttonStyle{icon: eye, importance: widget.LowImportance})
	return w.tab().Selection()[e.ID]
}

// pick selects a row. Ctrl adds or removes it, and Shift takes the rows from the first selected one.
func (o *outline) pick(index int) {
	t, modifiers := o.window.tab(), o.window.keyboard.modifiers()
	switch first := o.firstSelected(); {
	case modifiers&fyne.KeyModifierShortcutDefault != 0:
		t.Select(t.Selection().Toggled(o.entities[index].ID))
	case modifiers&fyne.KeyModifierShift != 0 && first >= 0:
		t.Select(document.SelectionOf(o.entities[min(first, index) : max(first, index)+1]...))
	default:
		t.Reveal(document.SelectionOf(o.entities[index]))
	}
}

func (o *outline) firstSelected() int {
	return slices.IndexFunc(o.entities, func(e *sim.Entity) bool { return o.window.tab().Selection()[e.ID] })
}

func (o *outline) title() string { return "Outline" }

func (o *outline) object() fyne.CanvasObject { return o.content }

func (o *outline) sync() {
	t := o.window.tab()
	key, reselected := outlineKey{t.Level(), o.search.Text}, !maps.Equal(t.Selection(), o.selection)
	if t.Gesture() != nil || key == o.shown && !reselected {
		return
	}
	o.shown, o.selection, o.entities = key, t.Selection(), t.Find(key.query)
	o.list.Refresh()
	if first := o.firstSelected(); reselected && len(o.selection) == 1 && first >= 0 {
		o.list.ScrollTo(first)
	}
}
