package ui

import (
	"maps"
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"retake/editor/keymap"
)

var otherPlaces = map[glfw.Key]string{
	glfw.KeyEscape: "Esc", glfw.KeyEnter: "Return", glfw.KeyTab: "Tab", glfw.KeySpace: "Space",
	glfw.KeyBackspace: "Backspace", glfw.KeyInsert: "Insert", glfw.KeyDelete: "Delete", glfw.KeyLeft: "Left",
	glfw.KeyRight: "Right", glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyPageUp: "PageUp",
	glfw.KeyPageDown: "PageDown", glfw.KeyHome: "Home", glfw.KeyEnd: "End", glfw.KeyMenu: "Menu",
	glfw.KeyPrintScreen: "PrintScreen", glfw.KeyCapsLock: "CapsLock",
	glfw.KeyLeftShift: "LeftShift", glfw.KeyRightShift: "RightShift", glfw.KeyLeftControl: "LeftControl",
	glfw.KeyRightControl: "RightControl", glfw.KeyLeftAlt: "LeftAlt", glfw.KeyRightAlt: "RightAlt",
	glfw.KeyLeftSuper: "LeftSuper", glfw.KeyRightSuper: "RightSuper",
	glfw.KeyKPEnter: "KP_Enter", glfw.KeyKPAdd: "+", glfw.KeyKPSubtract: "-", glfw.KeyKPMultiply: "*",
	glfw.KeyKPDivide: "/", glfw.KeyKPDecimal: ".", glfw.KeyKPEqual: "=",
}

// identify gives a key's place and name. GLFW's code for a key that types is its character on a US keyboard.
func identify(key glfw.Key, layout keymap.Layout) (place, name string) {
	switch {
	case strings.ContainsRune(keymap.Characters, rune(key)):
		place = string(rune(key))
		return place, layout.Name(place)
	case key == glfw.KeyKPAdd:
		return otherPlaces[key], "="
	case glfw.KeyKP0 <= key && key <= glfw.KeyKP9:
		place = strconv.Itoa(int(key - glfw.KeyKP0))
	case glfw.KeyF1 <= key && key <= glfw.KeyF12:
		place = "F" + strconv.Itoa(int(key-glfw.KeyF1)+1)
	default:
		place = otherPlaces[key]
	}
	return place, place
}

// learnLayout is called at every key, since nothing tells when the user switches layouts.
func (k *keyboard) learnLayout() {
	typed := map[string]string{}
	for _, place := range keymap.Characters {
		if scanCode := glfw.GetKeyScancode(glfw.Key(place)); scanCode >= 0 {
			typed[string(place)] = glfw.GetKeyName(glfw.KeyUnknown, scanCode)
		}
	}
	if !maps.Equal(typed, k.typed) {
		k.typed, k.window.touched = typed, true
		k.window.workspace.SetLayout(keymap.NewLayout(typed))
	}
}
