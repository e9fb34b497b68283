package sim

// Zone is a switch that is on while a character overlaps it.
var Zone = &Kind{
	Name:    "zone",
	Help:    "An area that is on while a character is inside. Crates do not count.",
	Props:   []*Prop{At, sizeProp(3*Unit, 3*Unit)},
	Format:  secondFormat,
	traits:  SignalOut | Momentary | Standalone,
	problem: untouchable,
	phase:   sensing,
	build:   buildZones,
}

type zoneState struct{ Entered int32 }

func buildZones(b *builder, entities []*Entity) stepFunc {
	first, visits := b.firstSwitch(entities), reserveEach[zoneState](b, entities)
	sense := b.onTouch(entities, func(w *World, _ *actor, zone int32) { visits.in(w)[zone].Entered = 1 })
	return func(w *World) {
		sense(w)
		states := visits.in(w)
		for i := range states {
			w.setSwitch(first+i, states[i].Entered != 0)
		}
		clear(states)
	}
}
