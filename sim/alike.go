package sim

import (
	"iter"
	"slices"
)

// PlayDifferences lists the properties that the rules read, and in which an entity of the same base kind differs.
func (e *Entity) PlayDifferences(o *Entity) (differing []*Prop) {
	for _, p := range e.Kind.Base().Props {
		if !p.DataOnly && !e.Get(p).Equal(o.Get(p)) {
			differing = append(differing, p)
		}
	}
	return differing
}

// PlaysLike reports whether two plain entities differ in nothing that the rules read.
func (e *Entity) PlaysLike(o *Entity) bool {
	if e == o {
		return true
	}
	if e.Kind.Base() != o.Kind.Base() || e.PlayDifferences(o) != nil {
		return false
	}
	mine, _ := e.Emits()
	theirs, _ := o.Emits()
	return mine == theirs || NewEntity("", mine, Vec{}).PlaysLike(NewEntity("", theirs, Vec{}))
}

// ChangedInPlay pairs, by id, the entities that play otherwise in a later version of the level. The first of
// a pair is nil for one that was added, and the second for one that was removed. Those come last.
// Prefabs are compared member by member.
func (l *Level) ChangedInPlay(later *Level) iter.Seq2[*Entity, *Entity] {
	l, later = l.Expanded(), later.Expanded()
	return func(yield func(before, after *Entity) bool) {
		if slices.Equal(l.Entities, later.Entities) {
			return
		}
		unmatched := make(map[string]*Entity, len(l.Entities))
		for _, e := range l.Entities {
			unmatched[e.ID] = e
		}
		for _, e := range later.Entities {
			before := unmatched[e.ID]
			delete(unmatched, e.ID)
			if before != nil && before.PlaysLike(e) {
				continue
			}
			if !yield(before, e) {
				return
			}
		}
		for _, e := range l.Entities {
			if unmatched[e.ID] != nil && !yield(e, nil) {
				return
			}
		}
	}
}

// PlaysLike reports whether two levels differ in nothing that the rules read.
func (l *Level) PlaysLike(o *Level) bool {
	if l.Size != o.Size || l.Tuning != o.Tuning || len(l.Expanded().Entities) != len(o.Expanded().Entities) {
		return false
	}
	for range l.ChangedInPlay(o) {
		return false
	}
	return l.terrainPlaysLike(o)
}
