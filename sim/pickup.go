package sim

// Pickup is a switch that the first touch of a character turns on for good.
var Pickup = &Kind{
	Name:    "pickup",
	Help:    "A coin or key: on for good, and gone, once a character touches it.",
	Props:   []*Prop{At, sizeProp(Unit, Unit)},
	Format:  secondFormat,
	traits:  SignalOut | Collectable | Standalone,
	problem: untouchable,
	phase:   sensing,
	build:   buildPickups,
}

func buildPickups(b *builder, entities []*Entity) stepFunc {
	first := b.firstSwitch(entities)
	return b.onTouch(entities, func(w *World, _ *actor, item int32) { w.setSwitch(first+int(item), true) })
}
