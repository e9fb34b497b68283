package sim

import "slices"

// Missing is what a placeholder keeps of an entity whose kind is unknown, or does not take what the entity states.
type Missing struct {
	Reason string
	// Keys holds all but the id, the kind and `at`. For a material it holds the whole entry, if the level has one.
	Keys []Spelt
}

// Spelt is a key and its value, as a file has them.
type Spelt struct{ Key, Text string }

// Placeholder returns a kind for one entity that cannot be read. It does nothing in play, and is in no catalog.
func Placeholder(name string, missing Missing) *Kind {
	return &Kind{
		Name: name, Help: missing.Reason, Props: []*Prop{At}, Size: Vec{X: Unit, Y: Unit},
		Format: secondFormat, Missing: &missing, base: Marker,
	}
}

func (m *Missing) equal(o *Missing) bool {
	return m == o || m != nil && o != nil && slices.Equal(m.Keys, o.Keys)
}

// FirstPlaceholder returns an entity or a member that cannot be read, or one that stands for the
// cells of such a material, or nil. No verdict on a level that has one counts.
func (l *Level) FirstPlaceholder() *Entity {
	if i := slices.IndexFunc(l.Materials, Material.isPlaceholder); i >= 0 {
		return NewEntity(TerrainID, l.Materials[i].Like, Vec{})
	}
	return find(l.Expanded().Entities, func(e *Entity) bool { return e.Kind.Missing != nil })
}

func (m Material) isPlaceholder() bool { return m.Like != nil && m.Like.Missing != nil }

// withoutPlaceholders returns a level that plays the same.
func (l *Level) withoutPlaceholders() *Level {
	if l.FirstPlaceholder() == nil {
		return l
	}
	playable := l.Expanded().Map(func(e *Entity) *Entity {
		if e.Kind.Missing != nil {
			return nil
		}
		return e
	}).WithoutLooseEnds()
	var erased []Run
	for run := range l.Terrain.Runs(AllCells) {
		if m, _ := l.Materials.Of(run.Cell); m.isPlaceholder() {
			erased = append(erased, Run{run.X, run.Y, run.Length, NoCell})
		}
	}
	playable.Terrain = l.Terrain.With(erased...)
	playable.Materials = slices.DeleteFunc(slices.Clone(l.Materials), Material.isPlaceholder)
	return playable
}
