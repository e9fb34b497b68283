package sim

var (
	pillarMove = &Prop{
		Name: "move", Type: OffsetProp, Label: "Slides by", Measure: InUnits, Min: -MaxExtent, Max: MaxExtent, Required: true,
		Default: Value{Vec: Vec{X: 0, Y: -3 * Unit}}, Help: "How far it slides while it is on.",
	}
	pillarSpeed = speedProp(12 * Unit)
)

// Pillar is a solid that slides while its switches are on, and back when they are not.
var Pillar = &Kind{
	Name: "pillar",
	Help: "A gate or lift that slides while its buttons are on.",
	Props: []*Prop{
		At, required(sizeProp(Unit, 3*Unit)), pillarMove, pillarSpeed, whenProp, needsProp, invertProp, unlessProp,
	},
	traits: MovingSolid | SignalIn | Dormant,
	phase:  solidsMove,
	build:  buildPillars,
}

func buildPillars(b *builder, entities []*Entity) stepFunc {
	first := b.firstBody(entities)
	rails, progress := b.rails(entities, pillarSpeed)
	b.sensePower(first, rails)
	return func(w *World) {
		for i := range rails {
			pillar, powered := &w.actors[first+i], rails[i].power.Closed(w.Switches)
			if powered != pillar.Is(Powered) {
				pillar.wake()
			}
			if pillar.asleep || pillar.keepCourse() {
				continue
			}
			pillar.Set(Powered, powered)
			state := progress.at(w, i)
			state.Returning = 1
			if powered {
				state.Returning = 0
			}
			pillar.asleep = w.ride(pillar, &rails[i], state)
		}
	}
}
