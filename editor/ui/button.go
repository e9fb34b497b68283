package ui

import (
	"slices"
	"strings"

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
	// keysOf has the ids of the actions whose keys the tooltip names.
	keysOf []string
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

func (b *helpButton) withKeysOf(ids ...string) *helpButton {
	b.keysOf = ids
	return b
}

func (b *helpButton) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	var keys []string
	for _, id := range b.keysOf {
		if key := b.window.stateOf(editor.FindAction(b.window.actions, id)).key; key != "" {
			keys = append(keys, key)
		}
	}
	lines := slices.Clone(b.help)
	if len(keys) > 0 {
		lines[0] += "  (" + strings.Join(keys, " and ") + ")"
	}
	b.window.tooltip.offer(b, lines...)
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
	run := func() { w.workspace.Do(w.workspace.ActionByID(id)) }
	return &actionButton{button: newHelpButton(w, text, icon, run, a.Label, a.Help).withKeysOf(id), id: id}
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
