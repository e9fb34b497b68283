package art

import (
	"image/color"

	"retake/assets/canvas"
	"retake/assets/sound"
	"retake/sim"
)

// style is how one kind looks and sounds. It needs only draw and colour.
type style struct {
	draw   drawFunc
	colour tint
	depth  depth
	sounds sounds
	icon   icon
	// drawFar takes the place of a plain box, where the figure is too small for draw.
	drawFar drawFunc
	// isTerrain picks the entities that are drawn as part of the terrain, and not by draw.
	isTerrain func(*sim.Entity) bool
	// repeats marks a body whose look depends only on its facing and stride, so that a crowd can share pictures.
	repeats bool
	// isSprite marks the styles that styleFor makes for entities with a sprite.
	isSprite bool
	// spriteIsPerBall says that a sprite is for each ball, and not for the entity itself.
	spriteIsPerBall bool
}

// drawFunc draws a figure of that size, with a pen whose origin is its bottom-left corner.
type drawFunc func(r *Renderer, p canvas.Pen, f *figure, width, height float64)

// depth is the layer that a figure is drawn in. Renderer.DrawOn has their order.
type depth int

const (
	onTerrain depth = iota
	behindTerrain
	loose
	characters
	liveCharacter
	depths
)

// sounds are a kind's effects. A nil one is silent.
type sounds struct {
	// jump has one for each character.
	jump                  [sim.MaxCharacters]*sound.Effect
	land, stomp, die, win *sound.Effect
	// on and off are a switch's, and start and stop a moving body's.
	on, off, start, stop *sound.Effect
	// open and shut are for a kind that is driven and does not move.
	open, shut *sound.Effect
}

// icon says how a kind's icon differs from a picture of its box.
type icon struct {
	// margin is added on every side, and headroom on top.
	margin, headroom sim.Fixed
	// guide is for what only a designer sees.
	guide bool
	// mark goes with the kind's colour.
	mark Mark
	// sample changes the entity that is drawn.
	sample func(*sim.Entity) *sim.Entity
}

// styleTable is keyed by built-in kind; a derived kind has its base's row. Drawing functions reach
// it through their Renderer, since the table refers to them and Go allows no such cycle.
type styleTable map[*sim.Kind]*style

// unstyled serves a kind that has no row.
var unstyled = &style{draw: drawLabelledBox, colour: grey, sounds: sounds{on: sound.Press, off: sound.Release}}

func (t styleTable) of(kind *sim.Kind) *style {
	if s := t[kind.Base()]; s != nil {
		return s
	}
	return unstyled
}

// CharacterOf returns the character, from 0, that an entity is, if it is one.
func CharacterOf(e *sim.Entity) (character int, is bool) {
	if !e.Kind.Has(sim.Playable) {
		return 0, false
	}
	return sim.CharacterOf(e), true
}

// KindColour is the main colour of a kind's art.
func (t *Theme) KindColour(kind *sim.Kind) color.NRGBA { return t.of(styles.of(kind).colour) }

// BodyColour is a character's own colour, or that of the body's kind.
func (t *Theme) BodyColour(body sim.BodyInfo) color.NRGBA {
	return t.entityColour(body.Entity, styles.of(body.Kind))
}

func (t *Theme) entityColour(e *sim.Entity, s *style) color.NRGBA {
	if character, is := CharacterOf(e); is {
		return t.Characters[character]
	}
	return t.of(s.colour)
}
