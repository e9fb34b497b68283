package ui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"retake/editor"
	"retake/editor/keymap"
	"retake/editor/panels/surface"
)

// keyboard takes the keys from GLFW, and gives Fyne those that the editor has no use for. Fyne would open its
// menu at any Alt, and has no names for the keys of other layouts. A widget that embeds it can have the focus.
type keyboard struct {
	window *window
	// typed is what each place types in the present layout.
	typed   map[string]string
	held    glfw.ModifierKey
	hasKeys bool
	// capture, if set, takes every key that goes down.
	capture func(keymap.Stroke)
	// consumed is set once a key has run an action, so that a field which the action opened does not get its character.
	consumed bool
	// altAlone is set while the left Alt key is held for nothing else. Its release then opens the menu.
	altAlone bool
}

// attach puts itself before Fyne's callbacks. The window must be open.
func (k *keyboard) attach() {
	var view *glfw.Window
	k.window.native.(interface{ RunWithContext(func()) }).RunWithContext(func() { view = glfw.GetCurrentContext() })
	k.learnLayout()
	k.window.canvas().SetOnTypedKey(func(e *fyne.KeyEvent) { k.window.dialogKey(e.Name) })

	fyneKey, fyneCharacter := view.SetKeyCallback(nil), view.SetCharCallback(nil)
	fyneButton := view.SetMouseButtonCallback(nil)
	view.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
		k.route(view, key, action, held, func(action glfw.Action, held glfw.ModifierKey) {
			fyneKey(view, key, code, action, held)
		})
	})
	// This comes before the plain character.
	//nolint:staticcheck // Only it tells the character of a key with Ctrl.
	view.SetCharModsCallback(func(_ *glfw.Window, character rune, _ glfw.ModifierKey) {
		if k.levelHasFocus() && k.window.workspace.Typed(character) {
			k.consumed, k.window.touched = true, true
		}
	})
	view.SetCharCallback(func(_ *glfw.Window, character rune) {
		if !k.consumed {
			fyneCharacter(view, character)
		}
	})
	view.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, held glfw.ModifierKey) {
		k.held = held
		k.cancelTaps()
		fyneButton(view, button, action, held)
	})
}

func (k *keyboard) route(
	view *glfw.Window, key glfw.Key, action glfw.Action, held glfw.ModifierKey, pass func(glfw.Action, glfw.ModifierKey),
) {
	w := k.window
	k.learnLayout()
	place, name := identify(key, w.workspace.Layout())
	k.held = held | modifierOf[key] // X11 tells what was held before the event.
	if action == glfw.Release {
		k.held &^= modifierOf[key]
		k.release(place, pass)
		pass(action, held)
	} else {
		stroke := k.stroke(place, name)
		stroke.AltGr, stroke.Repeated = view.GetKey(glfw.KeyRightAlt) == glfw.Press, action == glfw.Repeat
		k.consumed = k.press(stroke)
		if !stroke.Repeated {
			k.altAlone = key == glfw.KeyLeftAlt && k.held == glfw.ModAlt && !k.consumed && !w.tab().Live()
		}
		if !k.consumed && modifierOf[key] != glfw.ModAlt {
			pass(action, held)
		}
	}
	isDown := func(button glfw.MouseButton) bool { return view.GetMouseButton(button) == glfw.Press }
	if slices.ContainsFunc([]glfw.MouseButton{glfw.MouseButtonLeft, glfw.MouseButtonMiddle}, isDown) {
		k.cancelTaps()
	}
	s, modifies := w.viewport, modifierOf[key] != 0 || key == glfw.KeySpace
	if modifies && (s.held == surface.Primary || s.hovered && !w.inGame && k.levelHasFocus()) {
		s.moveTo(s.at) // It changes a drag, or what a press would do, at once.
	}
}

var modifierOf = map[glfw.Key]glfw.ModifierKey{
	glfw.KeyLeftShift: glfw.ModShift, glfw.KeyRightShift: glfw.ModShift, glfw.KeyLeftControl: glfw.ModControl,
	glfw.KeyRightControl: glfw.ModControl, glfw.KeyLeftAlt: glfw.ModAlt, glfw.KeyRightAlt: glfw.ModAlt,
	glfw.KeyLeftSuper: glfw.ModSuper, glfw.KeyRightSuper: glfw.ModSuper,
}

func (k *keyboard) modifiers() (modifiers fyne.KeyModifier) {
	for flag, modifier := range map[glfw.ModifierKey]fyne.KeyModifier{
		glfw.ModShift: fyne.KeyModifierShift, glfw.ModControl: fyne.KeyModifierControl, glfw.ModAlt: fyne.KeyModifierAlt,
		glfw.ModSuper: fyne.KeyModifierSuper,
	} {
		if k.held&flag != 0 {
			modifiers |= modifier
		}
	}
	return modifiers
}

func (k *keyboard) stroke(place, name string) keymap.Stroke {
	held := k.modifiers()
	return keymap.Stroke{
		Place: place, Name: name, Shift: held&fyne.KeyModifierShift != 0, Alt: held&fyne.KeyModifierAlt != 0,
		Ctrl:  held&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0,
		Super: held&fyne.KeyModifierSuper&^fyne.KeyModifierShortcutDefault != 0,
	}
}

// press reports whether the editor used the key.
func (k *keyboard) press(s keymap.Stroke) (used bool) {
	w := k.window
	switch {
	case k.capture != nil:
		if !s.Repeated {
			k.capture(s)
		}
		return true
	case k.levelHasFocus():
	case k.worksAnywhere(s):
		w.focusLevel() // Which makes a text field commit first.
	default:
		return false
	}
	used = w.workspace.KeyDown(s)
	w.touched = w.touched || used
	return used
}

// worksAnywhere is for the commands with Ctrl. A text field keeps the keys that edit or move through text, which
// on macOS includes Control with a letter.
func (k *keyboard) worksAnywhere(s keymap.Stroke) bool {
	c, key := k.window.canvas(), s.Spelling()
	if !s.Ctrl || c.Overlays().Top() != nil {
		return false
	}
	if _, inText := c.Focused().(fyne.Shortcutable); inText {
		editsText := !s.Shift && slices.Contains([]string{"Z", "Y", "X", "C", "V", "A"}, s.Name)
		if editsText || len(s.Name) > 1 || k.modifiers()&fyne.KeyModifierShortcutDefault == 0 {
			return false
		}
	}
	hasKey := func(a editor.Action) bool { return slices.Contains(a.Keys, key) }
	return slices.ContainsFunc(k.window.workspace.Actions(), hasKey)
}

func (k *keyboard) release(place string, pass func(glfw.Action, glfw.ModifierKey)) {
	w := k.window
	w.touched = w.touched || w.workspace.Panning()
	w.workspace.KeyUp(place)
	if place == "LeftAlt" && k.altAlone && w.inForeground && w.canvas().Overlays().Top() == nil {
		var held glfw.ModifierKey
		if runtime.GOOS != "linux" { // Fyne expects what each system sends.
			held = glfw.ModAlt
		}
		pass(glfw.Press, held)
	}
	k.altAlone = false
}

// cancelTaps is for when Alt or Space is held for the mouse.
func (k *keyboard) cancelTaps() {
	k.altAlone = false
	k.window.workspace.CancelTap()
}

func (k *keyboard) levelHasFocus() bool {
	_, has := k.window.canvas().Focused().(*surfaceWidget)
	return has
}

// poll notices what sends no event: a menu or a dialog that has taken the focus.
func (k *keyboard) poll() {
	k.consumed = false
	if k.window.canvas().Focused() == nil {
		k.window.focusLevel()
	}
	hasKeys := k.levelHasFocus()
	if k.hasKeys && !hasKeys {
		k.FocusLost()
	}
	k.hasKeys = hasKeys
}

func (k *keyboard) FocusGained() {}

func (k *keyboard) FocusLost() {
	k.window.workspace.LoseKeys()
	k.window.touched = true
}

// AcceptsTab keeps Tab from taking the keys away in the middle of a take.
func (k *keyboard) AcceptsTab() bool { return k.window.tab().Live() }

func (k *keyboard) TypedRune(rune) {}

func (k *keyboard) TypedKey(*fyne.KeyEvent) {}
