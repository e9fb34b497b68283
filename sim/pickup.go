package sim

// Pickup is a switch that the first touch of a character turns on for good.
var Pickup = &Kind{
	Name:    "pickup",
	Help:    "A coin or key: on for good, and gone, once a character touches it.",
	Props:   []*Prop{At, sizeProp(Unit, Unit)},
	Format:  2,
	traits:  SignalOut | Collectable,
	problem: untouchable,
	phase:   sensing,
	build:   buildPickups,
}

func buildPickups(b *builder, entities []*Entity) stepFunc {
	first, items := b.firstSwitch(entities), b.gridOf(entities)
	return func(w *World) {
		w.eachCharacterIn(items, func(body int) {
			character := &w.Bodies[body]
			for _, item := range items.near(&w.searches, character.touchedBox()) {
				if character.touched(item.Box) {
					w.setSwitch(first+int(item.tag), true)
				}
			}
		})
	}
}
