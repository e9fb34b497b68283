package sim

var springHeight = &Prop{
	Name: "height", Type: NumberProp, Min: Milli, Max: MaxExtent,
	Default: Value{Number: 6 * Unit}, Help: "How many units up it throws.",
}

// Spring launches what lands on it or walks onto it.
var Spring = &Kind{
	Name:  "spring",
	Help:  "Throws what lands on it upward.",
	Props: []*Prop{At, springHeight},
	Size:  Vec{Unit, Unit / 4},
	phase: afterMovement,
	build: buildSprings,
}

func buildSprings(b *builder, entities []*Entity) stepFunc {
	pads := b.gridOf(entities)
	speeds := make([]Fixed, len(entities))
	for i, e := range entities {
		speeds[i] = b.physics.launchSpeed(e.Get(springHeight).Number)
		b.addTerrain(e.Box(), oneWayTile)
	}
	return func(w *World) {
		for i := range w.Bodies {
			body := &w.Bodies[i]
			if !body.Is(Grounded) {
				continue
			}
			feet := body.Box.ahead(down, 1)
			feet.Max.Y++
			var speed Fixed
			for _, pad := range pads.near(&w.searches, feet) {
				if pad.Overlaps(feet) {
					speed = max(speed, speeds[pad.tag])
				}
			}
			if speed > 0 {
				body.launch(speed)
				body.Events |= Launched
			}
		}
	}
}
