package sim

import (
	"slices"
	"strings"
)

// Renamed returns a copy in which an entity has another id. Links and references follow, also to its members.
func (l *Level) Renamed(from, to string) *Level {
	e := l.Find(from)
	hasMembers := e != nil && (e.Kind.IsPrefab() || e.Kind.Missing != nil)
	return l.relabelled(func(id string) string {
		if id == from || hasMembers && isAtOrUnder(id, from) {
			return to + id[len(from):]
		}
		return id
	})
}

func (l *Level) relabelled(newID func(string) string) *Level {
	return l.Map(func(e *Entity) *Entity {
		if id := newID(e.ID); id != e.ID {
			e = e.WithID(id)
		}
		return e.Retargeted(func(_ *Prop, id string) string { return newID(id) })
	})
}

// Renames maps old ids to new ones. They are those of entities as they play, so a member's is "west/door".
type Renames map[string]string

// Of returns an id's new one, which may be the same.
func (r Renames) Of(id string) string {
	if to, found := r[id]; found {
		return to
	}
	return id
}

// ReorderedBy reports whether new ids change the order in which entities act. Only those of one kind and box can swap.
func (l *Level) ReorderedBy(ids Renames) bool {
	for _, group := range groupByKind(l.Expanded().Entities) {
		for i := 1; i < len(group) && group[i].Kind.Has(stateful) && !group[i].Kind.Has(Playable); i++ {
			if a, b := group[i-1], group[i]; a.Box() == b.Box() && ids.Of(a.ID) > ids.Of(b.ID) {
				return true
			}
		}
	}
	return false
}

// RenamedAll returns a copy whose entities play under new ids. An instance
// is expanded where one new id for itself does not give its members theirs.
func (l *Level) RenamedAll(ids Renames) *Level {
	// An instance can keep its members if nothing else is to be at or under its id.
	under := map[string]int{}
	for _, e := range l.Expanded().Entities {
		for id := ids.Of(e.ID) + MemberSeparator; strings.Contains(id, MemberSeparator); {
			id = id[:strings.LastIndex(id, MemberSeparator)]
			under[id]++
		}
	}
	var entities []*Entity
	instanceIDs := Renames{}
	for _, e := range l.Entities {
		plain := e.Expanded()
		id, _ := strings.CutSuffix(ids.Of(plain[0].ID), plain[0].ID[len(e.ID):])
		strays := func(m *Entity) bool { return ids.Of(m.ID) != id+m.ID[len(e.ID):] }
		if e.Kind.IsPrefab() && under[id] == len(plain) && !slices.ContainsFunc(plain, strays) {
			instanceIDs[e.ID], plain = id, []*Entity{e}
		}
		entities = append(entities, plain...)
	}
	return l.WithEntities(entities).relabelled(func(id string) string {
		if to, isInstance := instanceIDs[id]; isInstance {
			return to
		}
		return ids.Of(id)
	})
}
