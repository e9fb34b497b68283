package sim

import (
	"slices"
	"strings"
)

// Index holds a level's authored entities by id, to find their members too.
type Index map[string]*Entity

// IndexOf is Level.Index for any entities.
func IndexOf(entities []*Entity) Index {
	index := make(Index, len(entities))
	for _, e := range entities {
		index[e.ID] = e
	}
	return index
}

// Index is for many look-ups.
func (l *Level) Index() Index { return IndexOf(l.Entities) }

// Locate finds the authored entity that an id is of or, for "west/door", the instance and the
// member's id within it. The entity is nil where there is none.
func (x Index) Locate(id string) (authored *Entity, member string) {
	if e := x[id]; e != nil {
		return e, ""
	}
	if e := x.Holder(id); e != nil {
		member = id[len(e.ID+MemberSeparator):]
		if e.Kind.Missing != nil || e.Kind.Member(member) != nil || e.Kind.placeholderOver(member) != nil {
			return e, member
		}
	}
	return nil, ""
}

// Holder returns the instance or placeholder whose id, and a separator, begin an id. It is nil where there is none.
func (x Index) Holder(id string) *Entity {
	for end := len(id); ; {
		end = strings.LastIndex(id[:end], MemberSeparator)
		if end < 0 {
			return nil
		}
		if e := x[id[:end]]; e != nil && (e.Kind.IsPrefab() || e.Kind.Missing != nil) {
			return e
		}
	}
}

// Target returns what a link leads to, or nil. A member is as its prefab defines it, so only its kind is of use.
// A placeholder stands for any members that it may have.
func (x Index) Target(id string) *Entity {
	switch e, member := x.Locate(id); {
	case member == "" || e.Kind.Missing != nil:
		return e
	case e.Kind.Member(member) != nil:
		return e.Kind.Member(member)
	default:
		return e.Kind.placeholderOver(member)
	}
}

// placeholderOver returns the placeholder on the way to a member, or nil.
func (k *Kind) placeholderOver(path string) *Entity {
	id, rest, _ := strings.Cut(path, MemberSeparator)
	switch m := k.Member(id); {
	case m == nil || m.Kind.Missing != nil:
		return m
	default:
		return m.Kind.placeholderOver(rest)
	}
}

// Locate is Index.Locate for one id.
func (l *Level) Locate(id string) (authored *Entity, member string) {
	unrelated := func(e *Entity) bool { return !strings.HasPrefix(id, e.ID) }
	return IndexOf(slices.DeleteFunc(slices.Clone(l.Entities), unrelated)).Locate(id)
}

// Placed returns an entity, or a member at any depth as the level places it, or nil.
func (l *Level) Placed(id string) *Entity {
	e, _ := l.Locate(id)
	if e == nil {
		return nil
	}
	return e.Placed(id)
}

// Placed returns the entity itself or one of its members, by an id such as "west/inner/door", or nil.
func (e *Entity) Placed(id string) *Entity {
	for e != nil && e.ID != id {
		e = e.memberOver(id)
	}
	return e
}

// memberOver returns the placed member that has an id, or holds it, or nil.
func (e *Entity) memberOver(id string) *Entity {
	return find(e.Members(), func(m *Entity) bool { return isAtOrUnder(id, m.ID) })
}

// isAtOrUnder reports whether an id is the holder's, or that of one of its members.
func isAtOrUnder(id, holder string) bool {
	return id == holder || strings.HasPrefix(id, holder+MemberSeparator)
}
