package sim

import "slices"

// Level is a level as authored. It is never changed once shared: an edit makes a copy.
type Level struct {
	Name, Hint string
	Size       Vec
	Tuning     Tuning
	Kinds      Catalog
	Materials  Materials
	Terrain    Terrain
	Entities   []*Entity
	Scenery    Scenery
}

// LevelSize describes Level.Size.
var LevelSize = &Prop{
	Name: "size", Type: SizeProp, Min: Unit, Max: MaxExtent, Required: true,
	Default: Value{Vec: Vec{X: 32 * Unit, Y: 18 * Unit}},
	Help:    "Width and height. The left, right and top edges are walls.",
}

// Bounds is the level's rectangle.
func (l *Level) Bounds() Box { return Box{Max: l.Size} }

// Find returns the entity with that id, or nil.
func (l *Level) Find(id string) *Entity {
	return find(l.Entities, func(e *Entity) bool { return e.ID == id })
}

// SpawnOf returns the spawn of a character, counted from 0, or nil.
func (l *Level) SpawnOf(character int) *Entity {
	return find(l.Entities, func(e *Entity) bool { return e.Kind.Has(Playable) && CharacterOf(e) == character })
}

// Has reports whether some entity has any of the traits.
func (l *Level) Has(t Traits) bool {
	return slices.ContainsFunc(l.Entities, func(e *Entity) bool { return e.Kind.Has(t) })
}

// WithEntities returns a copy that holds those entities.
func (l *Level) WithEntities(entities []*Entity) *Level {
	changed := *l
	changed.Entities = entities
	return &changed
}

// Map returns a copy with each entity replaced by change's result; nil removes it.
func (l *Level) Map(change func(*Entity) *Entity) *Level {
	entities := make([]*Entity, 0, len(l.Entities))
	for _, e := range l.Entities {
		changed := change(e)
		if changed != nil {
			entities = append(entities, changed)
		}
	}
	return l.WithEntities(entities)
}

// Renamed returns a copy in which an entity and the links and references to it have another id.
func (l *Level) Renamed(from, to string) *Level {
	return l.Map(func(e *Entity) *Entity {
		if e.ID == from {
			e = e.WithID(to)
		}
		return e.Retargeted(func(_ *Prop, id string) string {
			if id == from {
				return to
			}
			return id
		})
	})
}

// WithoutLooseEnds returns a copy without the links and references that lead nowhere, as after a deletion.
func (l *Level) WithoutLooseEnds() *Level {
	byID := make(map[string]*Entity, len(l.Entities))
	for _, e := range l.Entities {
		byID[e.ID] = e
	}
	target := func(p *Prop, id string) string {
		if p.CanName(byID[id]) {
			return id
		}
		return ""
	}
	return l.Map(func(e *Entity) *Entity { return e.Retargeted(target) })
}

// Format is the first level format that can hold the level.
func (l *Level) Format() int {
	format := 1
	if !l.Terrain.Empty() || len(l.Materials) > 0 {
		format = terrainFormat
	}
	if !l.Scenery.Equal(Scenery{}) {
		format = artFormat
	}
	for _, e := range l.Entities {
		format = max(format, e.Kind.Format)
		for _, p := range e.Kind.Props {
			if p.Format > format && !e.Get(p).Equal(p.Default) {
				format = p.Format
			}
		}
	}
	return format
}

// Equal compares by content, the order of entities included.
func (l *Level) Equal(o *Level) bool {
	return l == o || l.Name == o.Name && l.Hint == o.Hint && l.Size == o.Size && l.Tuning == o.Tuning &&
		l.Scenery.Equal(o.Scenery) && l.Terrain.Equal(o.Terrain) && slices.Equal(l.Materials.All(), o.Materials.All()) &&
		slices.Equal(l.Kinds.All(), o.Kinds.All()) && slices.EqualFunc(l.Entities, o.Entities, (*Entity).Equal)
}
