package sim

var springHeight = &Prop{
	Name: "height", Type: NumberProp, Min: Milli, Max: MaxExtent,
	Default: Value{Number: 6 * Unit}, Help: "How many units up it throws.",
}

// Spring launches what lands on it or walks onto it.
var Spring = &Kind{
	Name:   "spring",
	Help:   "Throws what lands on it upward.",
	Props:  []*Prop{At, springHeight},
	Size:   Vec{X: Unit, Y: Unit / 4},
	traits: Launcher,
	// Feet press a spring from on top too.
	problem: func(s *Survey, e *Entity) string { return s.sealed(e.Box().Union(e.Box().Ahead(up, 1))) },
	phase:   afterMovement,
	build:   buildSprings,
}

func buildSprings(b *builder, entities []*Entity) stepFunc {
	pads := b.gridOf(entities)
	speeds := make([]Fixed, len(entities))
	for i, e := range entities {
		speeds[i] = b.physics.launchSpeed(e.Get(springHeight).Number)
		b.addTerrain(e.Box(), oneWayTile)
	}
	// throwAt is the speed of the strongest spring under a box, or 0.
	throwAt := func(w *World, box Box) (speed Fixed) {
		feet := box.Ahead(down, 1)
		feet.Max.Y++
		for _, pad := range pads.near(&w.searches, feet) {
			if pad.Overlaps(feet) {
				speed = max(speed, speeds[pad.tag])
			}
		}
		return speed
	}
	return func(w *World) {
		for i := range w.Bodies {
			body := &w.Bodies[i]
			var speed Fixed
			if body.Is(Grounded) {
				speed = throwAt(w, body.Box)
			}
			if body.Box.CouldSkip(Vec{X: body.Moved.X}) && body.Speed.Y <= 0 && w.isLoose(i) {
				speed = max(speed, throwAt(w, body.sidewaysLeg()))
			}
			if speed > 0 {
				body.launch(speed)
				body.Events |= Launched
			}
		}
	}
}
