package keymap

import (
	"strings"
	"testing"
)

// layoutOf takes what the keys type, row by row.
func layoutOf(rows string) Layout {
	const places = "`1234567890-= QWERTYUIOP[] ASDFGHJKL;'\\ ZXCVBNM,./"
	typed := map[string]string{}
	for i, character := range []rune(rows) {
		typed[places[i:i+1]] = string(character)
	}
	return NewLayout(typed)
}

var layouts = map[string]Layout{
	"us":      layoutOf("`1234567890-= qwertyuiop[] asdfghjkl;'\\ zxcvbnm,./"),
	"de":      layoutOf("^1234567890ß´ qwertzuiopü+ asdfghjklöä# yxcvbnm,.-"),
	"fr":      layoutOf("²&é\"'(-è_çà)= azertyuiop^$ qsdfghjklmù* wxcvbn,;:!"),
	"ru":      layoutOf("ё1234567890-= йцукенгшщзхъ фывапролджэ\\ ячсмитьбю."),
	"dvorak":  layoutOf("`1234567890[] ',.pyfgcrl/= aoeuidhtns-\\ ;qjkxbmwvz"),
	"tr":      layoutOf("\"1234567890*- qwertyuıopğü asdfghjklşi, zxcvbnmöç."),
	"unknown": NewLayout(nil),
}

func TestEveryNameHasExactlyOneKeyOnEveryLayout(t *testing.T) {
	for title, l := range layouts {
		count := map[string]int{}
		for place := range strings.SplitSeq(Characters, "") {
			count[l.Name(place)]++
		}
		for name := range strings.SplitSeq(Characters, "") {
			if count[name] != 1 {
				t.Errorf("%s has %d keys for %s", title, count[name], name)
			}
		}
	}
}

func TestKeysAreWhereUsersLookForThem(t *testing.T) {
	for _, c := range []struct{ layout, place, name, label string }{
		{"us", "]", "]", "]"}, {"de", "Y", "Z", "Z"}, {"de", "]", "=", "+"}, {"de", "/", "-", "-"}, {"de", "[", "[", "Ü"},
		{"de", "'", "]", "Ä"}, {"fr", "Q", "A", "A"}, {"fr", "6", "6", "6"}, {"fr", "M", ",", ","}, {"fr", ".", ".", ":"},
		{"fr", "-", "-", ")"}, {"fr", "]", "]", "$"}, {"ru", "S", "S", "S"}, {"ru", ".", ".", "."}, {"de", "F1", "F1", "F1"},
	} {
		l := layouts[c.layout]
		if name, label := l.Name(c.place), l.Label("Ctrl+"+c.name); name != c.name || label != "Ctrl+"+c.label {
			t.Errorf("%+v: got %s and %s", c, name, label)
		}
	}
}

func TestOnlyKeysThatCanBePressedAsCommandsParse(t *testing.T) {
	for spelling, want := range map[string]bool{
		"Ctrl+Shift+S": true, "Alt+]": true, "F12": true, "": false, "Ctrl+": false, "Ctrl+Alt+Q": false, "Ü": false,
		"LeftShift": false, "Hyper+S": false, "AB": false,
	} {
		if s, valid := Parse(spelling); valid != want || valid && s.Spelling() != spelling {
			t.Errorf("%q gives %+v, %v", spelling, s, valid)
		}
	}
}

func TestAModifierIsLabelledInWords(t *testing.T) {
	for place, want := range map[string]string{"LeftControl": "Left Ctrl", "RightAlt": "Right Alt", "Left": "Left"} {
		if got := (Layout{}).PlaceLabel(place); got != want {
			t.Errorf("%s is labelled %q", place, got)
		}
	}
}
