package images

import (
	"maps"
	"slices"

	"retake/sim"
)

// Renamed returns a copy of a level with rename's result for the path of each image, in its kinds too.
// The level must have no project and no prefabs.
func Renamed(level *sim.Level, rename func(path string) string) *sim.Level {
	follow := func(path *string) {
		if *path != "" && *path != sim.NoImage {
			*path = rename(*path)
		}
	}
	var kinds []*sim.Kind
	for _, kind := range level.OwnKinds {
		d := kind.Definition()
		if value, has := d.Defaults[sim.OwnSprite.Name]; has {
			d.Defaults[sim.OwnSprite.Name] = renamedSprite(value, follow)
		}
		renamed, _ := d.Kind() // It was a kind before.
		kinds = append(kinds, renamed)
	}
	catalog := sim.BuiltIn.With(kinds...)
	changed := level.Map(func(e *sim.Entity) *sim.Entity {
		e = e.Recast(catalog.Named(e.Kind.Name))
		if !e.States(sim.OwnSprite) {
			return e
		}
		return e.With(sim.OwnSprite, renamedSprite(e.Get(sim.OwnSprite), follow))
	})
	changed.OwnKinds, changed.Kinds = kinds, catalog
	changed.Materials, changed.Scenery.Pictures = slices.Clone(level.Materials), slices.Clone(level.Scenery.Pictures)
	for i, m := range changed.Materials {
		changed.Materials[i].Like = catalog.Named(m.Like.Name)
		follow(&changed.Materials[i].Tiles)
	}
	for i := range changed.Scenery.Pictures {
		follow(&changed.Scenery.Pictures[i].Image)
	}
	return changed
}

func renamedSprite(v sim.Value, follow func(path *string)) sim.Value {
	if v.Sprite == nil {
		return v
	}
	sprite := *v.Sprite
	follow(&sprite.Image)
	sprite.States = maps.Clone(sprite.States)
	for _, state := range sim.SpriteStates {
		if clip, has := sprite.States[state]; has {
			follow(&clip.Image)
			sprite.States[state] = clip
		}
	}
	return sim.Value{Sprite: &sprite}
}
