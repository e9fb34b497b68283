package ui

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"retake/editor"
	"retake/editor/panels/surface"
)

// keyboard routes keys to the game controls and to the table of actions. It
// gives a widget that embeds it all of Fyne's key interfaces.
type keyboard struct {
	window *window
	// places names each scan code by what a US keyboard has there.
	places map[int]string
	// fresh is the key that has just gone down; any other typed key is a repeat.
	fresh   bool
	hasKeys bool
	// spent is set while the character of a key that ran an action may still arrive, in a field that the action opened.
	spent bool
	// altGr is set while the right Alt key is held. X11 reports no modifier for it where it picks characters.
	altGr bool
}

// attach also takes the shortcuts that are typed while a list or a check box has the focus.
func (k *keyboard) attach() {
	c := k.window.window.Canvas()
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { k.window.dialogKey(e.Name) })
	for _, a := range k.window.workspace.Actions() {
		for _, key := range a.Keys {
			if shortcut := parseKey(key); shortcut.Modifier&fyne.KeyModifierShortcutDefault != 0 {
				c.AddShortcut(&shortcut, k.TypedShortcut)
			}
		}
	}
}

// poll notices what sends no event: an open menu or dialog swallows the releases of keys.
func (k *keyboard) poll() {
	c := k.window.window.Canvas()
	k.spent = false
	if c.Focused() == nil {
		k.window.focusLevel()
	}
	_, hasKeys := c.Focused().(*surfaceWidget)
	if k.hasKeys && !hasKeys {
		k.FocusLost()
	}
	k.hasKeys = hasKeys
}

func (k *keyboard) modifiers() fyne.KeyModifier {
	if driver, ok := k.window.app.Driver().(desktop.Driver); ok { // Fyne's test driver has no keyboard.
		return driver.CurrentKeyModifiers()
	}
	return 0
}

func (k *keyboard) placeOf(e *fyne.KeyEvent) string {
	return cmp.Or(k.places[e.Physical.ScanCode], keyName(e.Name))
}

func (k *keyboard) FocusGained() {}

func (k *keyboard) FocusLost() {
	k.altGr = false
	k.window.workspace.LoseKeys()
	k.window.touched = true
}

// AcceptsTab keeps Tab from taking the keys away in the middle of a take.
func (k *keyboard) AcceptsTab() bool { return k.window.tab().Live() }

func (k *keyboard) KeyDown(e *fyne.KeyEvent) {
	k.fresh = true
	k.press(e, true)
}

func (k *keyboard) KeyUp(e *fyne.KeyEvent) { k.press(e, false) }

func (k *keyboard) press(e *fyne.KeyEvent, down bool) {
	w, place := k.window, k.placeOf(e)
	if e.Name == desktop.KeyAltRight {
		k.altGr = down
	}
	isShortcut := down && k.modifiers()&fyne.KeyModifierShortcutDefault != 0
	if control, bound := w.workspace.Settings.ControlFor(place); bound && !isShortcut {
		w.workspace.Control(place, control, down)
	}
	if w.viewport.held == surface.Primary { // Shift and Ctrl change a drag at once.
		w.viewport.moveTo(w.viewport.at)
	}
}

func (k *keyboard) TypedRune(rune) { k.spent = false }

// TypedKey goes by what is printed on a key, but by its place for the digits,
// which need Shift on some layouts, and for keys that Fyne has no name for.
func (k *keyboard) TypedKey(e *fyne.KeyEvent) {
	name, place := keyName(e.Name), k.placeOf(e)
	if _, bound := k.window.workspace.Settings.ControlFor(place); bound && k.window.tab().Live() {
		k.fresh = false
		return
	}
	if k.altGr {
		return
	}
	if e.Name == fyne.KeyUnknown || len(place) == 1 && '0' <= place[0] && place[0] <= '9' {
		name = place
	}
	k.dispatch(spellKey(k.modifiers()&fyne.KeyModifierShift, name))
	k.spent = len(name) == 1
}

// TypedShortcut takes the focus only for a command. From a text field, the keys that follow would run as commands too.
func (k *keyboard) TypedShortcut(s fyne.Shortcut) {
	c := k.window.window.Canvas()
	key, ok := s.(fyne.KeyboardShortcut)
	if !ok || c.Overlays().Top() != nil {
		return
	}
	name := spellKey(key.Mod(), keyName(key.Key()))
	if !slices.ContainsFunc(
		k.window.workspace.Actions(), func(a editor.Action) bool { return slices.Contains(a.Keys, name) },
	) {
		return
	}
	_, repeats := c.Focused().(*surfaceWidget)
	k.fresh = k.fresh || !repeats
	k.window.focusLevel()
	k.dispatch(name)
}

// spellKey is empty with a modifier that no command has. Among those are Option
// and AltGr, which type characters; Windows reports AltGr as Ctrl+Alt.
func spellKey(modifiers fyne.KeyModifier, name string) string {
	const ctrl = fyne.KeyModifierControl | fyne.KeyModifierShortcutDefault
	if modifiers&^(ctrl|fyne.KeyModifierShift) != 0 {
		return ""
	}
	if modifiers&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	if modifiers&ctrl != 0 {
		name = "Ctrl+" + name
	}
	return name
}

func (k *keyboard) dispatch(name string) {
	repeated := !k.fresh
	k.fresh = false
	k.window.touched = k.window.workspace.Key(name, repeated) || k.window.touched
}

// keyNames has the keys that the table of actions spells otherwise than Fyne.
var keyNames = map[fyne.KeyName]string{
	fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace", fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown",
}

func keyName(key fyne.KeyName) string { return cmp.Or(keyNames[key], string(key)) }

func parseKey(spelling string) desktop.CustomShortcut {
	var shortcut desktop.CustomShortcut
	if rest, found := strings.CutPrefix(spelling, "Ctrl+"); found {
		shortcut.Modifier, spelling = fyne.KeyModifierShortcutDefault, rest
	}
	if rest, found := strings.CutPrefix(spelling, "Shift+"); found {
		shortcut.Modifier, spelling = shortcut.Modifier|fyne.KeyModifierShift, rest
	}
	shortcut.KeyName = fyne.KeyName(spelling)
	for key, name := range keyNames {
		if name == spelling {
			shortcut.KeyName = key
		}
	}
	return shortcut
}

// keyLabel spells keys as this system does.
func keyLabel(keys []string) string {
	label := strings.Join(keys, " or ")
	if runtime.GOOS == "darwin" {
		return strings.ReplaceAll(label, "Ctrl+", "Cmd+")
	}
	return label
}
