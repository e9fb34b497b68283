package sim

var buttonHold = &Prop{
	Name: "hold", Type: NumberProp, Measure: InSeconds, Max: maxTime, Wait: true,
	Help: "Seconds that it stays on after it is left.",
}

// Button is on while a character or crate overlaps it.
var Button = &Kind{
	Name:    "button",
	Help:    "On while a character or crate is on it.",
	Props:   []*Prop{At, sizeProp(Unit, Unit/4), buttonHold},
	traits:  SignalOut | Momentary,
	problem: untouchable,
	phase:   sensing,
	build:   buildButtons,
}

type buttonState struct{ TicksLeft int32 }

func buildButtons(b *builder, entities []*Entity) stepFunc {
	first, timers, plates := b.firstSwitch(entities), reserveEach[buttonState](b, entities), b.gridOf(entities)
	holdTicks := make([]int32, len(entities))
	for i, e := range entities {
		holdTicks[i] = e.Get(buttonHold).Number.Ticks()
	}
	var pressers []int
	for body, info := range b.Bodies {
		if info.Kind.Has(Presser) {
			pressers = append(pressers, body)
		}
	}
	press := func(w *World, way *Body) {
		box := way.touchedBox()
		for _, plate := range plates.near(&w.searches, box) {
			if plate.Overlaps(box) && way.touched(plate.Box) {
				timers.at(w, int(plate.tag)).TicksLeft = holdTicks[plate.tag] + 1
			}
		}
	}
	return func(w *World) {
		for _, body := range pressers {
			if presser := &w.actors[body]; presser.isNear(plates) {
				press(w, presser.Body)
			}
		}
		for i := range w.cutWays { // All that teleports also presses.
			if cut := &w.cutWays[i]; cut.traveller.Is(Alive) {
				press(w, &cut.way)
			}
		}
		states := timers.in(w)
		for i := range states {
			w.setSwitch(first+i, states[i].TicksLeft > 0)
			states[i].TicksLeft = max(0, states[i].TicksLeft-1)
		}
	}
}
