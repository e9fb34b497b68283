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
		w.tooltip.hide()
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
	b.window.tooltip.showSoon(b, lines...)
}

func (b *helpButton) MouseOut() {
	b.Button.MouseOut()
	b.window.tooltip.hide()
}

// showMenu drops a menu of actions down from the button.
func (b *helpButton) showMenu(ids []string) {
	b.window.showContextMenu(ids, b.window.placeOf(b).AddXY(0, b.Size().Height))
}

// buttonStyle is everything about a button that follows the workspace.
type buttonStyle struct {
	text       string
	icon       fyne.Resource
	importance widget.Importance
	disabled   bool
}

func (b *helpButton) style() buttonStyle {
	return buttonStyle{b.Text, b.Icon, b.Importance, b.Disabled()}
}

func (b *helpButton) setStyle(style buttonStyle) {
	if style == b.style() {
		return
	}
	b.Text, b.Icon, b.Importance = style.text, style.icon, style.importance
	if style.disabled {
		b.Disable()
	} else {
		b.Enable()
	}
	b.Refresh()
}

// actionButton runs an action, and shows whether that is available and chosen.
type actionButton struct {
	button *helpButton
	id     string
	// restyle, if set, changes the style further.
	restyle func(*buttonStyle)
}

// actionButtons are those of one panel.
type actionButtons []*actionButton

func (all *actionButtons) add(w *window, id, text string, icon fyne.Resource) *actionButton {
	a := editor.FindAction(w.actions, id)
	run := func() { w.workspace.Do(w.workspace.ActionByID(id)) }
	b := &actionButton{button: newHelpButton(w, text, icon, run, a.Label, a.Help).withKeysOf(id), id: id}
	*all = append(*all, b)
	return b
}

func (all actionButtons) sync() {
	for _, b := range all {
		b.sync()
	}
}

func (b *actionButton) sync() {
	w := b.button.window
	state, style := w.stateOf(editor.FindAction(w.actions, b.id)), b.button.style()
	style.disabled, style.importance = !state.available, widget.LowImportance
	if state.checked {
		style.importance = widget.HighImportance
	}
	if b.restyle != nil {
		b.restyle(&style)
	}
	b.button.setStyle(style)
}
