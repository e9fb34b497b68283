package sim

import "slices"

var springHeight = &Prop{
	Name: "height", Type: NumberProp, Label: "Throw height", Measure: InUnits, Min: Milli, Max: MaxExtent,
	Default: Value{Number: 6 * Unit}, Help: "How many units up it throws. Any other way, it gives the same speed.",
}

var springFacing = directionProp("The way that it throws. Facing left or right, it is 0.25 x 1.", false)

// Spring launches what lands on it or walks onto it.
var Spring = &Kind{
	Name:    "spring",
	Help:    "Throws what lands on it or runs into it.",
	Props:   []*Prop{At, springHeight, springFacing},
	Size:    Vec{X: Unit, Y: Unit / 4},
	traits:  Launcher | Directed,
	problem: springProblem,
	phase:   afterMovement,
	build:   buildSprings,
}

func springProblem(s *Survey, e *Entity) string {
	way := e.Facing()
	if way == Up { // Feet press it from on top too.
		return s.sealed(e.Box().Union(e.Box().Ahead(Up, 1)))
	}
	if problem := untouchable(s, e); problem != "" {
		return problem
	}
	if way != Down && s.blocked(e.Box().Ahead(way, 1)) && !s.blocked(e.Box().Ahead(way.Opposite(), 1)) {
		return "faces into a solid"
	}
	return ""
}

func buildSprings(b *builder, entities []*Entity) stepFunc {
	isUpright := func(e *Entity) bool { return e.Facing() == Up }
	isTurned := func(e *Entity) bool { return !isUpright(e) }
	upright := buildUprightSprings(b, slices.DeleteFunc(slices.Clone(entities), isTurned))
	if !slices.ContainsFunc(entities, isTurned) {
		return upright
	}
	turned := buildTurnedSprings(b, slices.DeleteFunc(slices.Clone(entities), isUpright))
	return func(w *World) {
		turned(w)
		upright(w)
	}
}

// buildTurnedSprings throws a body once as it comes into a spring. Such a spring carries nothing.
func buildTurnedSprings(b *builder, entities []*Entity) stepFunc {
	pads, ways, speeds := b.gridOf(entities), make([]Direction, len(entities)), make([]Fixed, len(entities))
	for i, e := range entities {
		ways[i], speeds[i] = e.Facing(), b.physics.launchSpeed(e.Get(springHeight).Number)
	}
	return func(w *World) {
		for i := range w.actors {
			body := &w.actors[i]
			if !body.isNear(pads) {
				continue
			}
			isNew := body.Events&(Appeared|Teleported) != 0 || w.clock.Tick == 1
			if body.Moved == (Vec{}) && !isNew {
				continue
			}
			var strongest [4]Fixed
			for _, pad := range pads.near(&w.searches, body.touchedBox()) {
				if way := ways[pad.tag]; body.touched(pad.Box) && (isNew || !body.boxBefore().Overlaps(pad.Box)) {
					strongest[way] = max(strongest[way], speeds[pad.tag])
				}
			}
			if kick := (Vec{X: strongest[Right] - strongest[Left], Y: -strongest[Down]}); kick != (Vec{}) {
				body.fling(kick)
			}
		}
	}
}

// fling sets a body's speed along each axis that the kick has. One in the air sets off level.
func (b *Body) fling(kick Vec) {
	b.Events |= Launched
	if !b.Is(Grounded) {
		b.launch(kick.Y)
	}
	if kick.X != 0 {
		b.Speed.X = kick.X
		b.Set(FacingLeft, kick.X < 0)
		b.Set(thrown, !b.Is(Grounded))
	}
}

func buildUprightSprings(b *builder, entities []*Entity) stepFunc {
	pads := b.gridOf(entities)
	speeds := make([]Fixed, len(entities))
	for i, e := range entities {
		speeds[i] = b.physics.launchSpeed(e.Get(springHeight).Number)
		b.addTerrain(e.Box(), oneWayTile)
	}
	// throwAt is the speed of the strongest spring under a box, or 0.
	throwAt := func(w *World, box Box) (speed Fixed) {
		feet := box.Ahead(Down, 1)
		feet.Max.Y++
		for _, pad := range pads.near(&w.searches, feet) {
			if pad.Overlaps(feet) {
				speed = max(speed, speeds[pad.tag])
			}
		}
		return speed
	}
	return func(w *World) {
		for i := range w.actors {
			body := &w.actors[i]
			if !body.isNear(pads) {
				continue
			}
			var speed Fixed
			if body.Is(Grounded) {
				speed = throwAt(w, body.Box)
			}
			if body.Box.CouldSkip(Vec{X: body.Moved.X}) && body.Speed.Y <= 0 {
				speed = max(speed, throwAt(w, body.sidewaysLeg()))
			}
			if speed > 0 {
				body.launch(speed)
				body.Events |= Launched
			}
		}
	}
}
