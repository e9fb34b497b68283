package sim

var spikesFacing = directionProp("The way that they point. They kill from every side.", true)

// Spikes kill characters.
var Spikes = &Kind{
	Name:    "spikes",
	Help:    "Kill characters. Crates are safe.",
	Props:   []*Prop{At, required(sizeProp(2*Unit, Unit/2)), spikesFacing},
	problem: untouchable,
	traits:  Hazard | Directed,
	phase:   afterMovement,
	build: func(b *builder, entities []*Entity) stepFunc {
		return b.onTouch(entities, func(w *World, a *actor, _ int32) { w.kill(a) })
	},
}
