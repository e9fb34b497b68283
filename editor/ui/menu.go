package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
)

// shownKey is a shortcut that a menu shows but never catches. Caught there, it
// would take Ctrl+Z from text fields and fire under dialogs.
type shownKey struct{ desktop.CustomShortcut }

func (*shownKey) ShortcutName() string { return "shown" }

type itemState struct {
	label, key         string
	available, checked bool
}

func (w *window) stateOf(a editor.Action) itemState {
	state := itemState{a.Label, "", w.workspace.Available(a), a.Checked != nil && a.Checked(w.tab())}
	if len(a.Keys) > 0 {
		state.key = w.workspace.KeyLabel(a.Keys[0])
	}
	if a.Detail != nil && state.available {
		verb := strings.TrimSuffix(a.Label, "…")
		state.label = verb + ": " + a.Detail(w.tab()) + a.Label[len(verb):]
	}
	return state
}

func (w *window) menuItem(a editor.Action) *fyne.MenuItem {
	state := w.stateOf(a)
	item := &fyne.MenuItem{
		Label: state.label, Disabled: !state.available, Checked: state.checked, IsQuit: a.ID == "quit",
		Action: func() { w.do(a) },
	}
	// A native menu would catch the key all the same.
	if len(a.Keys) > 0 && !onMac {
		item.Shortcut = &shownKey{desktop.CustomShortcut{KeyName: fyne.KeyName(state.key)}}
	}
	return item
}

// menuBar is the table of actions as menus.
type menuBar struct {
	window *window
	shown  []itemState
}

func newMenuBar(w *window) *menuBar {
	m := &menuBar{window: w}
	m.rebuild()
	return m
}

// sync holds off during a drag, and while a menu may be open.
func (m *menuBar) sync() {
	if w := m.window; w.tab().Gesture() == nil && !w.menuIsOpen() {
		m.rebuild()
	}
}

func (w *window) menuIsOpen() bool {
	switch w.canvas().Focused().(type) {
	case *surfaceWidget, *entry:
		return false
	}
	return true
}

func (m *menuBar) remove() {
	m.shown = nil
	var none *fyne.MainMenu
	if onMac { // Nil would leave the native menu, with the editor's commands in it.
		none = fyne.NewMainMenu()
	}
	m.window.native.SetMainMenu(none)
}

func (m *menuBar) rebuild() {
	w := m.window
	actions := w.actions
	states := make([]itemState, len(actions))
	for i, a := range actions {
		states[i] = w.stateOf(a)
	}
	if slices.Equal(states, m.shown) {
		return
	}
	m.shown = states
	menus, bar := map[string]*fyne.Menu{}, fyne.NewMainMenu()
	for _, name := range editor.Menus {
		menus[name] = fyne.NewMenu(name)
		bar.Items = append(bar.Items, menus[name])
	}
	for _, a := range actions {
		if menus[a.Menu] == nil {
			parent, name, _ := strings.Cut(a.Menu, "/")
			menus[a.Menu] = fyne.NewMenu(name)
			menus[parent].Items = append(menus[parent].Items, &fyne.MenuItem{Label: name, ChildMenu: menus[a.Menu]})
		}
		menu := menus[a.Menu]
		if a.StartsGroup && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, w.menuItem(a))
	}
	w.native.SetMainMenu(bar)
}

func (w *window) showContextMenu(ids []string, at fyne.Position) {
	menu, actions := fyne.NewMenu(""), w.workspace.Actions()
	for _, id := range ids {
		if id == "" {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		} else {
			menu.Items = append(menu.Items, w.menuItem(editor.FindAction(actions, id)))
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, w.canvas(), at)
}
