package sim

// Goal is the orb.
var Goal = &Kind{
	Name:  "goal",
	Help:  "The orb. Any character that touches it wins.",
	Props: []*Prop{At},
	Size:  Vec{Unit, Unit},
	phase: sensing,
	build: func(b *builder, entities []*Entity) stepFunc {
		orbs := b.gridOf(entities)
		return func(w *World) {
			if w.clock.GoalTick != NoTick {
				return
			}
			w.eachCharacterIn(orbs, func(body int) {
				w.clock.GoalTick = w.clock.Tick
				w.Bodies[body].Events |= Won
			})
		}
	},
}
