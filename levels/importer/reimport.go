package importer

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"retake/levels"
	"retake/sim"
)

// In this file base is what the map gave last time, theirs is what it gives now, and ours is the level in Retake.
// Whatever the map has changed follows the map. All else stays as it is in Retake.

func pick[T comparable](base, ours, theirs T) T {
	if theirs != base {
		return theirs
	}
	return ours
}

func byID(level *sim.Level) map[string]*sim.Entity {
	entities := make(map[string]*sim.Entity, len(level.Entities))
	for _, e := range level.Entities {
		entities[e.ID] = e
	}
	return entities
}

// followRenames takes a new id in the very place of a lost one for a rename.
func (to *destination) followRenames() {
	type place struct {
		kind string
		box  sim.Box
	}
	base, ours := byID(to.base), byID(to.ours)
	added, renames := map[place]string{}, map[string]string{}
	for _, e := range to.ours.Entities {
		if base[e.ID] == nil {
			added[place{e.Kind.Name, e.Box()}] = e.ID
		}
	}
	for _, e := range to.base.Entities {
		if at := (place{e.Kind.Name, e.Box()}); ours[e.ID] == nil && added[at] != "" {
			renames[e.ID], added[at] = added[at], ""
		}
	}
	renamed := func(_ *sim.Prop, id string) string { return cmp.Or(renames[id], id) }
	to.base = to.base.Map(func(e *sim.Entity) *sim.Entity { return e.WithID(renamed(nil, e.ID)).Retargeted(renamed) })
	to.ids = maps.Clone(to.ids)
	for key, id := range to.ids {
		to.ids[key] = renamed(nil, id)
	}
}

func merged(base, ours, theirs *sim.Level) (_ *sim.Level, notes []string) {
	level := *ours
	level.Name, level.Hint = pick(base.Name, ours.Name, theirs.Name), pick(base.Hint, ours.Hint, theirs.Hint)
	level.Size, level.Note = pick(base.Size, ours.Size, theirs.Size), pick(base.Note, ours.Note, theirs.Note)
	for i := range level.Tuning {
		level.Tuning[i] = pick(base.Tuning[i], ours.Tuning[i], theirs.Tuning[i])
		if theirs.StatesTuning(i) && !base.StatesTuning(i) { // Even the default outranks the project's.
			level.Tuning[i] = theirs.Tuning[i]
		}
	}
	level.Scenery = mergedScenery(base.Scenery, ours.Scenery, theirs.Scenery)
	level.Terrain = mergedTerrain(base.Terrain, ours.Terrain, theirs.Terrain)
	for _, material := range theirs.Materials {
		was, _ := base.Materials.Of(material.Cell)
		if _, isThere := ours.Materials.Of(material.Cell); !isThere || !(sim.Materials{was}).Equal(sim.Materials{material}) {
			level.Materials = level.WithMaterial(material).Materials
		}
	}
	level.Materials = playingAsImported(&level, ours.Terrain, theirs)
	level.OwnKinds, notes = mergedKinds(base, ours, theirs)
	level.Kinds = ours.Shared.OrBuiltIn().Kinds.With(level.OwnKinds...)
	entities := mergedEntities(base, ours, theirs, level.Kinds)
	notes = append(notes, addedTwice(base, ours, theirs)...)
	level.OwnKinds = slices.DeleteFunc(level.OwnKinds, func(k *sim.Kind) bool {
		isOfIt := func(e *sim.Entity) bool { return e.Kind == k }
		return base.Kinds.Named(k.Name) != nil && !slices.ContainsFunc(entities, isOfIt) &&
			k.Equal(base.Kinds.Named(k.Name)) && theirs.Kinds.Named(k.Name) == nil
	})
	linked := levels.Rewording{}.Follow(level.WithEntities(entities), level.Shared)
	whole := linked.WithoutLooseEnds()
	for i, e := range whole.Entities {
		if !e.Equal(linked.Entities[i]) {
			notes = append(notes, fmt.Sprintf("took from %q its links to what is no longer in the level", e.ID))
		}
	}
	return whole, notes
}

func mergedScenery(base, ours, theirs sim.Scenery) sim.Scenery {
	ours.Background = pick(base.Background, ours.Background, theirs.Background)
	ours.Look = pick(base.Look, ours.Look, theirs.Look)
	if !slices.Equal(base.Pictures, theirs.Pictures) {
		added := slices.DeleteFunc(slices.Clone(ours.Pictures), func(p sim.Picture) bool {
			return slices.ContainsFunc(base.Pictures, func(old sim.Picture) bool { return old.Image == p.Image })
		})
		ours.Pictures = slices.Concat(theirs.Pictures, added)
	}
	return ours
}

func mergedTerrain(base, ours, theirs sim.Terrain) sim.Terrain {
	area := base.Bounds().Union(ours.Bounds()).Union(theirs.Bounds()).Union(image.Rect(0, 0, 1, 1))
	rows := make([]string, area.Max.Y)
	for y := range rows {
		row := make([]byte, area.Max.X)
		for x := range row {
			row[x] = byte(pick(base.At(x, y), ours.At(x, y), theirs.At(x, y)))
		}
		rows[len(rows)-1-y] = string(row)
	}
	return sim.TerrainOf(rows...)
}

// playingAsImported states the materials that the map brings into use, where the project has them play otherwise.
func playingAsImported(level *sim.Level, painted sim.Terrain, theirs *sim.Level) sim.Materials {
	inUse := map[sim.Cell]bool{}
	for run := range painted.Runs(painted.Bounds()) {
		inUse[run.Cell] = true
	}
	for run := range theirs.Terrain.Runs(theirs.Terrain.Bounds()) {
		if inUse[run.Cell] {
			continue
		}
		inUse[run.Cell] = true
		wanted, _ := theirs.Materials.Of(run.Cell)
		if given, _ := level.Materials.Of(run.Cell); !given.PlaysLike(wanted) {
			level = level.WithMaterial(wanted)
		}
	}
	return level.Materials
}

// mergedKinds leaves a name that the project defines to the project.
func mergedKinds(base, ours, theirs *sim.Level) (own []*sim.Kind, notes []string) {
	own = slices.Clone(ours.OwnKinds)
	for _, kind := range theirs.OwnKinds {
		i := slices.Index(own, sim.KindNamed(own, kind.Name))
		switch shared := ours.Kinds.Named(kind.Name); {
		case i >= 0 && kind.Equal(base.Kinds.Named(kind.Name)):
		case i >= 0:
			if !own[i].Equal(base.Kinds.Named(kind.Name)) && !own[i].Equal(kind) {
				notes = append(notes, fmt.Sprintf("replaced the kind %q with the map's; it was changed in Retake too", kind.Name))
			}
			own[i] = kind
		case shared == nil || shared.IsPrefab() || shared.IsBuiltIn():
			own = append(own, kind)
		default:
			notes = append(notes, fmt.Sprintf("took the project's kind %q for the map's type of that name", shared.Name))
			for _, field := range kind.Fields() {
				if p := shared.Prop(field.Name); p == nil || !p.Takes(field) {
					notes = append(notes,
						fmt.Sprintf("left out the property %q: the project's %q has no such field", field.Name, shared.Name))
				}
			}
		}
	}
	return own, notes
}

func mergedEntities(base, ours, theirs *sim.Level, kinds sim.Catalog) (entities []*sim.Entity) {
	before, here, now := byID(base), byID(ours), byID(theirs)
	for _, e := range ours.Entities {
		switch was, is := before[e.ID], now[e.ID]; {
		case was == nil:
			entities = append(entities, e)
		case is != nil:
			kind := kinds.Named(pick(was.Kind.Name, e.Kind.Name, is.Kind.Name))
			entities = append(entities, withChanges(asKind(e, cmp.Or(kind, e.Kind)), was, is))
		}
	}
	for _, e := range theirs.Entities {
		// What was deleted in Retake comes back only if the map changes it.
		if was := before[e.ID]; here[e.ID] == nil && (was == nil || !isUnchanged(was, e)) {
			entities = append(entities, asKind(e, kinds.Named(e.Kind.Name)))
		}
	}
	return entities
}

// addedTwice tells of entities that are new both in Retake and in an exported map, in another place or of another kind.
func addedTwice(base, ours, theirs *sim.Level) (notes []string) {
	before, here := byID(base), byID(ours)
	for _, e := range theirs.Entities {
		if own := here[e.ID]; own != nil && before[e.ID] == nil && (own.Kind.Name != e.Kind.Name || own.Box() != e.Box()) {
			notes = append(notes, fmt.Sprintf("left out the map's %q: an entity that was added in Retake has that id", e.ID))
		}
	}
	return notes
}

func isUnchanged(was, is *sim.Entity) bool {
	return was.Kind.Name == is.Kind.Name && withChanges(was, was, is) == was
}

// withChanges applies to an entity what the map has changed. It returns the entity itself where that is nothing.
func withChanges(e, was, is *sim.Entity) *sim.Entity {
	for _, p := range slices.Backward(is.Kind.Props) {
		value, own, old := is.Get(p), e.Kind.Prop(p.Name), was.Kind.Prop(p.Name)
		if own == nil || !own.Takes(p) || old != nil && was.Get(old).Equal(value) {
			continue
		}
		for _, id := range e.Get(own).Links { // Links that were made in Retake stay.
			if !slices.Contains(value.Links, id) && (old == nil || !slices.Contains(was.Get(old).Links, id)) {
				value.Links = append(slices.Clip(value.Links), id)
			}
		}
		e = e.With(own, value)
	}
	return e
}
