package sim

import "retake/sim/geom"

// Crate falls, is pushed, stacks and presses buttons.
var Crate = &Kind{
	Name:   "crate",
	Help:   "Falls, is pushed, stacks and presses buttons.",
	Props:  []*Prop{At, sizeProp(Unit, Unit)},
	traits: Falling | Pushable | Presser,
	phase:  bodiesMove,
	build:  buildCrates,
}

// crateFriction is the speed that a thrown crate loses in a tick on the ground: 30 units a second, each second.
const crateFriction = 30 * Unit / TickRate / TickRate

func buildCrates(b *builder, entities []*Entity) stepFunc {
	first, count := b.firstBody(entities), len(entities)
	return func(w *World) {
		crates := w.Bodies[first:][:count]
		for i := range crates {
			crate := &crates[i]
			if crate.Speed.X != 0 {
				w.skid(&w.actors[first+i])
			}
			if crate.Is(Alive) && !w.resting(crate) {
				w.fall(&w.actors[first+i])
			}
		}
	}
}

func (w *World) skid(crate *actor) {
	d, distance := geom.Horizontally(crate.Speed.X)
	slide := d.Times(w.slideToHole(crate, d, distance, crateClass))
	if w.moveX(crate, slide.X, crateClass) != crate.Speed.X {
		crate.Speed.X = 0
	} else if crate.Is(Grounded) {
		crate.Speed.X = crate.Speed.X.Toward(0, crateFriction)
	}
}
