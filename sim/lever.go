package sim

var leverOn = &Prop{Name: "on", Type: FlagProp, Label: "Starts on", Help: "Whether it starts on."}

// Lever is a switch that `use` toggles.
var Lever = &Kind{
	Name:    "lever",
	Help:    "A switch that stays as it is set. Use toggles it.",
	Props:   []*Prop{At, leverOn},
	Size:    Vec{X: Unit, Y: Unit},
	traits:  SignalOut | Usable,
	problem: untouchable,
	phase:   sensing,
	build:   buildLevers,
}

// useState has a bit for each character that holds `use`.
type useState struct{ UseHeld int32 }

func buildLevers(b *builder, entities []*Entity) stepFunc {
	first, handles := b.firstSwitch(entities), b.gridOf(entities)
	hands := reserve[useState](b.Stage, 1, func(int) string { return "world" })
	b.atStart(func(w *World) {
		for i, e := range entities {
			w.setSwitch(first+i, e.Get(leverOn).Flag)
		}
	})
	return func(w *World) {
		state := &hands.in(w)[0]
		heldBefore := state.UseHeld
		state.UseHeld = 0
		for character, body := range w.Stage.Characters {
			if body == noBody || !w.controls[character].Use || !w.Bodies[body].Is(Alive) {
				continue
			}
			state.UseHeld |= 1 << character
			if heldBefore&(1<<character) != 0 {
				continue
			}
			box := w.Bodies[body].Box
			for _, handle := range handles.near(&w.searches, box) {
				if lever := first + int(handle.tag); handle.Overlaps(box) {
					w.setSwitch(lever, !w.Switches[lever].On())
				}
			}
		}
	}
}
