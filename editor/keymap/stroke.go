// Package keymap names keys, so that every command can be reached on every keyboard layout.
//
// A key has a place, which is what a US keyboard has there, and a name, which
// follows the layout. Game controls go by places, and commands by names.
package keymap

import (
	"slices"
	"strings"
)

// Stroke is a key going down.
type Stroke struct {
	Place, Name string
	// Ctrl is also Cmd on macOS. Super is the system's own key elsewhere, and AltGr the right Alt key.
	Ctrl, Alt, Shift, Super, AltGr bool
	Repeated                       bool
}

// Characters are the places of the keys that type one, which differ between layouts.
const Characters = letters + digits + punctuation

const (
	letters     = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits      = "0123456789"
	punctuation = "';\\/`[]-=,."
)

var otherNames = strings.Fields(`Esc Return KP_Enter Tab Space Backspace Insert Delete Left Right Up Down
	PageUp PageDown Home End Menu PrintScreen F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12`)

// The places that can set each modifier. Windows reports AltGr as Ctrl+Alt.
var (
	CtrlPlaces  = []string{"LeftControl", "RightControl", "LeftSuper", "RightSuper", "RightAlt"}
	AltPlaces   = []string{"LeftAlt", "RightAlt"}
	ShiftPlaces = []string{"LeftShift", "RightShift"}
)

// IsModifier reports whether a place is among them.
func IsModifier(place string) bool {
	return slices.Contains(slices.Concat(CtrlPlaces, AltPlaces, ShiftPlaces), place)
}

func isName(name string) bool {
	return len(name) == 1 && strings.Contains(Characters, name) || slices.Contains(otherNames, name)
}

// Spelling is as in "Ctrl+Shift+S", or empty if no command can have the stroke.
// AltGr types characters, and so does Ctrl+Alt on Windows.
func (s Stroke) Spelling() string {
	if s.Super || s.AltGr || s.Ctrl && s.Alt || !isName(s.Name) {
		return ""
	}
	spelling := s.Name
	if s.Shift {
		spelling = "Shift+" + spelling
	}
	if s.Alt {
		spelling = "Alt+" + spelling
	}
	if s.Ctrl {
		spelling = "Ctrl+" + spelling
	}
	return spelling
}

// Parse is the reverse of Spelling, and reports whether a command can have that key.
func Parse(spelling string) (s Stroke, valid bool) {
	s.Name, s.Ctrl = strings.CutPrefix(spelling, "Ctrl+")
	s.Name, s.Alt = strings.CutPrefix(s.Name, "Alt+")
	s.Name, s.Shift = strings.CutPrefix(s.Name, "Shift+")
	return s, s.Spelling() != ""
}

// IsPunctuation reports whether a character is the name of a key, and neither a letter nor a digit.
func IsPunctuation(character rune) bool { return strings.ContainsRune(punctuation, character) }
