package tools

import (
	"slices"
	"strconv"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

var wholeKind = &sim.Prop{
	Name: "whole kind", Type: sim.FlagProp,
	Help: "Makes the sprite that of every entity of this kind, in the project or else in this level.",
}

// kindSpriteFields is empty unless the entities have one kind and one sprite.
func (b *Board) kindSpriteFields(entities []*sim.Entity) []Field {
	kind, own := entities[0].Kind, entities[0].Get(sim.OwnSprite)
	differs := func(e *sim.Entity) bool { return e.Kind != kind || !e.Get(sim.OwnSprite).Equal(own) }
	if slices.ContainsFunc(entities, differs) {
		return nil
	}
	shared := strconv.FormatBool(own.Equal(kind.Prop(sim.OwnSprite.Name).Default))
	set := func(text string) error {
		return b.edit("Set the sprite of every "+kind.Name, func(c *Edit) error {
			return c.shareSprite(entities, text == "true")
		})
	}
	p := wholeKind
	return []Field{{Name: p.Name, Label: host.LabelOf(p), Help: p.Help, Prop: p, Text: shared, Set: set}}
}

// shareSprite moves the entities' sprite to the definition of their kind, or back from there.
func (c *Edit) shareSprite(entities []*sim.Entity, share bool) error {
	own, definition := entities[0].Get(sim.OwnSprite), entities[0].Kind.Definition()
	delete(definition.Defaults, sim.OwnSprite.Name)
	if share {
		definition.Defaults[sim.OwnSprite.Name] = own
	}
	kind, err := definition.Kind()
	if err != nil {
		return err
	}
	c.Level = replacing(c.Level, entities, func(e *sim.Entity) *sim.Entity {
		if share {
			return e.Reset("", sim.OwnSprite)
		}
		return e.Stating(sim.Statement{Prop: sim.OwnSprite, Value: own})
	})
	c.sparesPrefab = true
	return c.editKind(levels.SetKind(kind))
}
