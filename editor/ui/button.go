package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
)

// helpButton is a flat button with a tooltip.
type helpButton struct {
	widget.Button
	window *window
	help   []string
}

func newHelpButton(w *window, text string, icon fyne.Resource, tapped func(), help ...string) *helpButton {
	b := &helpButton{window: w, help: help}
	b.Text, b.Icon, b.Importance = text, icon, widget.LowImportance
	b.OnTapped = func() {
		w.tooltip.withdraw()
		w.handle(tapped)
	}
	b.ExtendBaseWidget(b)
	return b
}

func (b *helpButton) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	b.window.tooltip.offer(b, b.help...)
}

func (b *helpButton) MouseOut() {
	b.Button.MouseOut()
	b.window.tooltip.withdraw()
}

// look is everything about a button that follows the workspace.
type look struct {
	text       string
	icon       fyne.Resource
	importance widget.Importance
	disabled   bool
}

func (b *helpButton) look() look { return look{b.Text, b.Icon, b.Importance, b.Disabled()} }

func (b *helpButton) wear(l look) {
	if l == b.look() {
		return
	}
	b.Text, b.Icon, b.Importance = l.text, l.icon, l.importance
	if l.disabled {
		b.Disable()
	} else {
		b.Enable()
	}
	b.Refresh()
}

// actionButton runs a row of the table, and shows whether that is available and chosen.
type actionButton struct {
	button *helpButton
	id     string
	// restyle, if set, changes the look further.
	restyle func(*look)
}

func newActionButton(w *window, id, text string, icon fyne.Resource) *actionButton {
	a := editor.FindAction(w.actions, id)
	title := a.Label
	if len(a.Keys) > 0 {
		title += "  (" + keyLabel(a.Keys[:1]) + ")"
	}
	run := func() { w.workspace.Do(w.workspace.ActionByID(id)) }
	return &actionButton{button: newHelpButton(w, text, icon, run, title, a.Help), id: id}
}

func (b *actionButton) sync() {
	w := b.button.window
	state, l := w.stateOf(editor.FindAction(w.actions, b.id)), b.button.look()
	l.disabled, l.importance = !state.available, widget.LowImportance
	if state.checked {
		l.importance = widget.HighImportance
	}
	if b.restyle != nil {
		b.restyle(&l)
	}
	b.button.wear(l)
}
