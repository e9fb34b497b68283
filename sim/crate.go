package sim

// Crate falls, is pushed, stacks and presses buttons.
var Crate = &Kind{
	Name:  "crate",
	Help:  "Falls, is pushed, stacks and presses buttons.",
	Props: []*Prop{At, sizeProp(Unit, Unit)},
	class: crateClass,
	phase: bodiesMove,
	build: func(b *builder, entities []*Entity) stepFunc {
		first, count := b.firstBody(entities), len(entities)
		return func(w *World) {
			for body := first; body < first+count; body++ {
				if crate := &w.Bodies[body]; crate.Is(Alive) && !w.resting(crate) {
					w.fall(body)
				}
			}
		}
	},
}
