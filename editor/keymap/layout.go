package keymap

import (
	"cmp"
	"slices"
	"strings"
)

// Layout gives each name of a US keyboard to exactly one key. The zero value is the US layout.
type Layout struct {
	// names is by place, and labels by name.
	names, labels map[string]string
}

// NewLayout takes what each of the Characters types without a modifier.
//
// A name goes to the key that types it. One that needs Shift or AltGr here goes
// to its own place or, if that is taken, to a spare key. Digits keep their
// places, and so does everything on a layout without Latin letters.
func NewLayout(typed map[string]string) Layout {
	printed := func(place string) string { return strings.ToUpper(typed[place]) }
	free := strings.Split(punctuation+letters, "")
	if !slices.ContainsFunc(free, func(place string) bool { return printed(place) == "A" }) {
		return Layout{}
	}
	l := Layout{names: map[string]string{}, labels: map[string]string{}}
	give := func(names string, suits func(name, place string) bool) {
		for name := range strings.SplitSeq(names, "") {
			i := slices.IndexFunc(free, func(place string) bool { return suits(name, place) })
			if i >= 0 && l.labels[name] == "" {
				l.names[free[i]], l.labels[name] = name, cmp.Or(printed(free[i]), free[i])
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	give(letters+punctuation, func(name, place string) bool { return printed(place) == name })
	give("=", func(_, place string) bool { return printed(place) == "+" }) // They share a key on a US keyboard.

	// The names of default keys choose first.
	const inUse = letters + ",.-=[]"
	for _, names := range []string{inUse, punctuation} {
		give(names, func(name, place string) bool { return place == name })
		give(names, func(_, _ string) bool { return true })
	}
	return l
}

// Name is that of the key in a place.
func (l Layout) Name(place string) string { return cmp.Or(l.names[place], place) }

// Label is a spelling with what is printed on its key.
func (l Layout) Label(spelling string) string {
	s, _ := Parse(spelling)
	return strings.TrimSuffix(spelling, s.Name) + cmp.Or(l.labels[s.Name], s.Name)
}

// PlaceLabel is what is printed on the key in a place.
func (l Layout) PlaceLabel(place string) string {
	if IsModifier(place) {
		return modifierWords.Replace(place)
	}
	return cmp.Or(l.labels[l.Name(place)], place)
}

var modifierWords = strings.NewReplacer("Left", "Left ", "Right", "Right ", "Control", "Ctrl")
