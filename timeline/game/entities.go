package game

import (
	"encoding/json"
	"fmt"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
)

// None stands for an index where there is none.
const None = -1

// Entity is something to draw or to react to.
type Entity struct {
	*sim.Entity
	// Body and Switch are indexes into the world's Bodies and Switches, or None.
	Body, Switch int
}

// Entities lists the level's entities, then its terrain as rectangles, and then the bodies that emitters spawn.
// The list is the same for the whole game, and only for reading.
func (g *Game) Entities() []Entity {
	if g.entities != nil {
		return g.entities
	}
	stage := g.world.Stage
	g.byID = map[string]int{}
	add := func(e *sim.Entity) {
		g.byID[e.ID] = len(g.entities)
		g.entities = append(g.entities, Entity{e, orNone(stage.BodyIndex(e.ID)), orNone(stage.SwitchIndex(e.ID))})
	}
	for _, e := range stage.Level.Entities {
		add(e)
	}
	for _, piece := range stage.Pieces { // An entity may have the id that they share.
		g.entities = append(g.entities, Entity{piece.Entity, None, None})
	}
	for _, body := range stage.Bodies {
		if body.Emitter != nil {
			add(body.Entity)
		}
	}
	return g.entities
}

func orNone(index int, found bool) int {
	if !found {
		return None
	}
	return index
}

// Find returns the entity with an id.
func (g *Game) Find(id string) (Entity, error) {
	entities := g.Entities()
	if i, found := g.byID[id]; found {
		return entities[i], nil
	}
	return Entity{}, fmt.Errorf("%s has no entity %q", g.source.name, id)
}

// Field is the value of a custom field, or of a built-in property.
type Field struct {
	// Prop's Type says which part of Value is used.
	Prop  *sim.Prop
	Value sim.Value
}

// Field returns what the entity states for a name, or else its kind's default.
func (e Entity) Field(name string) (Field, error) {
	p := e.Kind.Prop(name)
	if p == nil {
		var names []string
		for _, known := range e.Kind.Props {
			names = append(names, known.Name)
		}
		return Field{}, fmt.Errorf("%s has no field %q%s", e.ID, name, textfile.Suggest(name, names))
	}
	return Field{p, e.Get(p)}, nil
}

// String gives text as it is, and spells any other value as JSON.
func (f Field) String() string {
	spelt := levels.ValueJSON(f.Prop, f.Value)
	var text string
	if json.Unmarshal(spelt, &text) == nil {
		return text
	}
	return string(spelt)
}
