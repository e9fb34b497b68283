package sim

// Spikes kill characters.
var Spikes = &Kind{
	Name:    "spikes",
	Help:    "Kill characters. Crates are safe.",
	Props:   []*Prop{At, required(sizeProp(2*Unit, Unit/2))},
	problem: untouchable,
	traits:  Hazard,
	phase:   afterMovement,
	build: func(b *builder, entities []*Entity) stepFunc {
		beds := b.gridOf(entities)
		return func(w *World) { w.eachCharacterIn(beds, w.Remove) }
	},
}
