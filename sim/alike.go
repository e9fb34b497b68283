package sim

import "slices"

// PlaysLike reports whether two levels differ in nothing that the rules read.
func (l *Level) PlaysLike(o *Level) bool {
	if l == o {
		return true
	}
	if l.Size != o.Size || l.Tuning != o.Tuning || len(l.Entities) != len(o.Entities) {
		return false
	}
	byID := make(map[string]*Entity, len(l.Entities))
	for _, e := range l.Entities {
		byID[e.ID] = e
	}
	return !slices.ContainsFunc(o.Entities, func(e *Entity) bool { return byID[e.ID] == nil || !byID[e.ID].Equal(e) })
}
