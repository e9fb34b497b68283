package settings

import (
	"maps"
	"slices"

	"retake/editor/keymap"
)

// Shortcuts has the keys of those actions, by id, whose keys the user has changed.
// Ids that are not known stay, since the tools of a project's own kinds come and go.
type Shortcuts map[string][]string

// Of leaves out what is no key, and reports whether a choice remains. An empty list is a choice.
func (s Shortcuts) Of(id string) (keys []string, chosen bool) {
	written, chosen := s[id]
	for _, key := range written {
		if _, valid := keymap.Parse(key); valid && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, chosen && (len(keys) > 0 || len(written) == 0)
}

// With returns a copy in which an action has other keys. It keeps only a difference from the defaults.
func (s Shortcuts) With(id string, keys, defaults []string) Shortcuts {
	changed := Shortcuts{}
	maps.Copy(changed, s)
	changed[id] = append([]string{}, keys...)
	if slices.Equal(keys, defaults) {
		delete(changed, id)
	}
	return changed
}
