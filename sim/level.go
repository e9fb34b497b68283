package sim

import "slices"

// Level is a level as authored. It is never changed once shared: an edit makes a copy.
type Level struct {
	Name, Hint string
	// Note is the designer's, and no player sees it.
	Note string
	Size Vec
	// Tuning is what plays: the project's, with the level's own keys over it.
	Tuning Tuning
	// Kinds is all that the level may use: the built-in kinds, the project's, and OwnKinds.
	Kinds    Catalog
	OwnKinds []*Kind
	// Materials holds the project's, and then the level's own.
	Materials Materials
	Terrain   Terrain
	Entities  []*Entity
	Scenery   Scenery
	// Shared is nil for a level outside any project.
	Shared *Shared
	// Borrowed marks, in a Standalone copy, the tuning that came from the project.
	Borrowed TuningKeys

	// pinned marks tuning that the level states, even where it would inherit the same.
	pinned TuningKeys
	// expansion is shared by the copies that have the same entities. It may be nil.
	expansion *expansionCache
	// expanded marks the result of Expanded, and what is made from it.
	expanded bool
}

// LevelSize describes Level.Size.
var LevelSize = &Prop{
	Name: "size", Type: SizeProp, Measure: InUnits, Min: Unit, Max: MaxExtent, Required: true,
	Default: Value{Vec: Vec{X: 32 * Unit, Y: 18 * Unit}},
	Help:    "Width and height. The left, right and top edges are walls.",
}

// Bounds is the level's rectangle.
func (l *Level) Bounds() Box { return Box{Max: l.Size} }

// Find returns the entity with that id, or nil. See Placed for a prefab's members.
func (l *Level) Find(id string) *Entity {
	return find(l.Entities, func(e *Entity) bool { return e.ID == id })
}

// SpawnOf returns the spawn of a character, counted from 0, or nil. It may be a member of a prefab.
func (l *Level) SpawnOf(character int) *Entity {
	isTheSpawn := func(e *Entity) bool { return e.Kind.Has(Playable) && CharacterOf(e) == character }
	return find(l.Expanded().Entities, isTheSpawn)
}

// Has reports whether some entity or member of a prefab has any of the traits.
func (l *Level) Has(t Traits) bool {
	return slices.ContainsFunc(l.Expanded().Entities, func(e *Entity) bool { return e.Kind.Has(t) })
}

// WithEntities returns a copy that holds those entities.
func (l *Level) WithEntities(entities []*Entity) *Level {
	changed := *l
	changed.Entities, changed.expansion = entities, new(expansionCache)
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

// WithoutLooseEnds returns a copy without the links and references that lead nowhere, as after a deletion.
func (l *Level) WithoutLooseEnds() *Level {
	index := l.Index()
	target := func(p *Prop, id string) string {
		if p.CanName(index.Target(id)) {
			return id
		}
		return ""
	}
	return l.Map(func(e *Entity) *Entity { return e.Retargeted(target) })
}

// secondFormat is the level format that introduced kinds of one's own, marks, terrain, art and logic.
const secondFormat = 2

// Format is the first level format that can hold the level.
func (l *Level) Format() int {
	format := 1
	if len(l.OwnKinds) > 0 || l.Note != "" || !l.Terrain.Empty() || len(l.OwnMaterials()) > 0 ||
		!l.Scenery.Equal(Scenery{}) {
		format = secondFormat
	}
	for _, e := range l.Entities {
		format = max(format, e.format())
	}
	return format
}

// Equal compares by content, the order of entities included.
func (l *Level) Equal(o *Level) bool {
	return l == o || l.Tuning == o.Tuning && l.Kinds.Equal(o.Kinds) &&
		Materials(l.Materials.All()).Equal(o.Materials.All()) && l.StatesTheSame(o)
}

// StatesTheSame reports whether one file holds both levels, which may still differ by their projects.
func (l *Level) StatesTheSame(o *Level) bool {
	for key := range TuningProps {
		if states := l.StatesTuning(key); states != o.StatesTuning(key) || states && l.Tuning[key] != o.Tuning[key] {
			return false
		}
	}
	return l.Name == o.Name && l.Hint == o.Hint && l.Note == o.Note && l.Size == o.Size &&
		l.Scenery.Equal(o.Scenery) && l.Terrain.Equal(o.Terrain) && l.OwnMaterials().Equal(o.OwnMaterials()) &&
		slices.EqualFunc(l.OwnKinds, o.OwnKinds, (*Kind).Equal) &&
		slices.EqualFunc(l.Entities, o.Entities, (*Entity).Equal)
}
