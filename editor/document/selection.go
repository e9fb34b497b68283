package document

import (
	"maps"

	"retake/sim"
)

// Selection is a set of ids, so it survives any edit. It is never changed once made.
type Selection map[string]bool

// SelectionOf makes a selection of entities.
func SelectionOf(entities ...*sim.Entity) Selection {
	s := make(Selection, len(entities))
	for _, e := range entities {
		s[e.ID] = true
	}
	return s
}

// Toggled returns the selection with one id added or removed.
func (s Selection) Toggled(id string) Selection {
	toggled := s.With(Selection{id: true})
	if s[id] {
		delete(toggled, id)
	}
	return toggled
}

// With returns the ids of both.
func (s Selection) With(o Selection) Selection {
	both := make(Selection, len(s)+len(o))
	maps.Copy(both, s)
	maps.Copy(both, o)
	return both
}
