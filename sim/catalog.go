package sim

import (
	"slices"
	"strings"
)

// builtInKinds is in the order of the palette. That is also the order of their state, so new kinds go last.
var builtInKinds = withArt(
	Platform, Spawn, Goal, Button, Pillar, Crate,
	Lever, Mover, Spikes, Spring, Ladder, Walker, Emitter, Balls, Pickup,
	Zone, Logic, Teleporter, Marker,
)

// Catalog is the kinds that a level may use. Its zero value holds the built-in ones. It never changes.
type Catalog struct{ table *kindTable }

type kindTable struct {
	kinds []*Kind
	// places is by folded name.
	places map[string]int
}

// BuiltIn is the catalog of a level that has no kinds of its own.
var BuiltIn Catalog

func foldName(name string) string { return strings.ToLower(name) }

// All lists the built-in kinds and then the added ones. The caller must not change the list.
func (c Catalog) All() []*Kind {
	if c.table == nil {
		return builtInKinds
	}
	return c.table.kinds
}

// Defined lists the kinds that a project or a level has defined.
func (c Catalog) Defined() []*Kind {
	if c.table == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.table.kinds), (*Kind).IsBuiltIn)
}

// Named returns the kind of that name, in any letter case, or nil.
func (c Catalog) Named(name string) *Kind {
	if c.table == nil {
		return KindNamed(builtInKinds, name)
	}
	if i, found := c.table.places[foldName(name)]; found {
		return c.table.kinds[i]
	}
	return nil
}

// KindNamed is Catalog.Named for a list.
func KindNamed(kinds []*Kind, name string) *Kind {
	return find(kinds, func(k *Kind) bool { return strings.EqualFold(k.Name, name) })
}

// Names parallels All.
func (c Catalog) Names() (names []string) {
	for _, kind := range c.All() {
		names = append(names, kind.Name)
	}
	return names
}

// First returns the first kind that has any of the traits, or nil.
func (c Catalog) First(t Traits) *Kind {
	return find(c.All(), func(k *Kind) bool { return k.Has(t) })
}

// With returns a catalog that also holds those kinds. Each takes the place of any that has its name.
func (c Catalog) With(added ...*Kind) Catalog {
	if len(added) == 0 {
		return c
	}
	t := &kindTable{places: map[string]int{}}
	for _, kind := range slices.Concat(c.All(), added) {
		if i, found := t.places[foldName(kind.Name)]; found {
			t.kinds[i] = kind
		} else {
			t.places[foldName(kind.Name)], t.kinds = len(t.kinds), append(t.kinds, kind)
		}
	}
	return Catalog{t}
}

// Equal compares by content.
func (c Catalog) Equal(o Catalog) bool {
	return c == o || slices.EqualFunc(c.All(), o.All(), (*Kind).Equal)
}

// find returns the first item that matches, or nil.
func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
