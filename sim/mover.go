package sim

var (
	moverPath = &Prop{
		Name: "path", Type: PathProp, Measure: InUnits, Min: -MaxExtent, Max: MaxExtent, Required: true,
		Default: Value{Path: []Vec{{X: 4 * Unit, Y: 0}}}, Help: "The offsets from `at` that it passes through.",
	}
	moverSpeed = speedProp(2 * Unit)
)

// Mover is a solid that goes to and fro.
var Mover = &Kind{
	Name: "mover",
	Help: "A platform that goes to and fro; with `when`, only while that is on.",
	Props: []*Prop{
		At, required(sizeProp(3*Unit, Unit/2)), moverPath, moverSpeed, whenProp, needsProp, invertProp, unlessProp,
	},
	traits: MovingSolid | SignalIn | Parking,
	phase:  solidsMove,
	build:  buildMovers,
}

func buildMovers(b *builder, entities []*Entity) stepFunc {
	first := b.firstBody(entities)
	rails, progress := b.rails(entities, moverSpeed)
	b.sensePower(first, rails)
	return func(w *World) {
		movers := w.actors[first:][:len(rails)]
		for i := range rails {
			r, mover := &rails[i], &movers[i]
			if len(r.power.terms) > 0 && !r.power.Closed(w.Switches) { // Most have no links.
				mover.Flags &^= Stalled | Powered
				continue
			}
			mover.Flags |= Powered
			if mover.keepCourse() {
				continue
			}
			if state := progress.at(w, i); w.ride(mover, r, state) {
				state.Returning ^= 1
			}
		}
	}
}
