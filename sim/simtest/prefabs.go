package simtest

import (
	"math/rand/v2"
	"slices"

	"retake/sim"
)

// Packed makes a prefab of some of a level's entities, and an instance of the same name.
func Packed(r *rand.Rand, level *sim.Level, name string) (*sim.Level, sim.Renames) {
	chosen := slices.DeleteFunc(slices.Clone(level.Entities), func(*sim.Entity) bool { return r.IntN(2) == 0 })
	if len(chosen) == 0 {
		chosen = level.Entities[:1]
	}
	_, packed, ids, err := level.MakePrefab(name, name, chosen)
	return must(packed, err), ids
}

// Edited returns an entity, or an instance, with one thing changed. Any new link leads to the level's entities in play.
func Edited(r *rand.Rand, level *sim.Level, e *sim.Entity) *sim.Entity {
	if e.Kind.IsPrefab() && r.IntN(2) == 0 {
		members := e.Members()
		return e.WithMember(Edited(r, level, members[r.IntN(len(members))]))
	}
	for {
		p := e.Kind.Props[r.IntN(len(e.Kind.Props))]
		edited := e.With(p, value(r, level.Expanded(), p))
		if _, err := edited.Check(); err == nil && p != sim.Character && !p.IsArt() {
			return edited
		}
	}
}
