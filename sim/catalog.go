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
type Catalog struct{ kinds []*Kind }

// BuiltIn is the catalog of a level that has no kinds of its own.
var BuiltIn Catalog

// All lists the built-in kinds and then the added ones. The caller must not change the list.
func (c Catalog) All() []*Kind {
	if c.kinds == nil {
		return builtInKinds
	}
	return c.kinds
}

// Named returns the kind of that name, in any letter case, or nil.
func (c Catalog) Named(name string) *Kind {
	return find(c.All(), func(k *Kind) bool { return strings.EqualFold(k.Name, name) })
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
	kinds := slices.Clone(c.All())
	for _, kind := range added {
		if i := slices.Index(kinds, Catalog{kinds}.Named(kind.Name)); i >= 0 {
			kinds[i] = kind
		} else {
			kinds = append(kinds, kind)
		}
	}
	return Catalog{kinds}
}

// find returns the first item that matches, or nil.
func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
