package sim

import (
	"slices"
	"sync/atomic"
)

type expansionCache struct{ atomic.Pointer[expansion] }

// expansion holds what it was made from, since a copy of a level can be given other entities.
type expansion struct {
	authored, plain []*Entity
	kinds           Catalog
}

func sameSlice(a, b []*Entity) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Expanded returns the level as it plays, with each instance of a prefab replaced by its members.
// That is the level itself where there is nothing to expand.
func (l *Level) Expanded() *Level {
	var x *expansion
	if l.expansion != nil {
		x = l.expansion.Load()
	}
	if x == nil || x.kinds != l.Kinds || !sameSlice(x.authored, l.Entities) {
		x = &expansion{l.Entities, l.plainEntities(), l.Kinds}
		if l.expansion != nil {
			l.expansion.Store(x)
		}
	}
	if sameSlice(x.plain, l.Entities) {
		return l
	}
	plain := l.WithEntities(x.plain)
	plain.expanded = true
	plain.expansion.Store(&expansion{x.plain, x.plain, l.Kinds})
	return plain
}

func (l *Level) plainEntities() []*Entity {
	needsWork := func(e *Entity) bool { return e.Kind.IsPrefab() || l.withEmittedKind(e) != e }
	if !slices.ContainsFunc(l.Entities, needsWork) {
		return l.Entities
	}
	plain := make([]*Entity, 0, len(l.Entities))
	for _, e := range l.Entities {
		plain = e.appendExpanded(plain)
	}
	for i, e := range plain {
		plain[i] = l.withEmittedKind(e)
	}
	return plain
}

// withEmittedKind lets what an entity emits have the defaults, fields and art that the level gives that kind.
func (l *Level) withEmittedKind(e *Entity) *Entity {
	emitted, _ := e.Emits()
	if emitted == nil || l.expanded || l.Kinds.Named(emitted.Name) == emitted {
		return e
	}
	changed := *e
	changed.emitted = l.Kinds.Named(emitted.Name)
	return &changed
}
