package art

import "retake/sim"

// wire is one link.
type wire struct {
	from, to    *sim.Entity
	switchIndex int
	// negated is set where the switch works against its target.
	negated bool
	route   route
	bounds  sim.Box
	// buried are the parts of it that lie in the ground.
	buried []sim.Box
}

// wiring is what the links of a stage look like. It is worked out once for each stage.
type wiring struct {
	stage       *sim.Stage
	marks       Marks
	wires       []wire
	circuits    map[*sim.Entity]*sim.Circuit
	teleporters []*sim.Entity
}

// Wires are laid again on every edit. So only up to carefulWires follow the ground, and up to partedWires keep apart.
const carefulWires, partedWires = 64, 256

func newWiring(stage *sim.Stage) wiring {
	w := wiring{stage: stage, marks: MarksOf(stage), circuits: map[*sim.Entity]*sim.Circuit{}}
	for _, e := range stage.Level.Entities {
		if !e.Kind.Has(sim.SignalIn) {
			continue
		}
		w.circuits[e] = new(stage.Circuit(e))
		if stage.ExitOf(e) != nil {
			w.teleporters = append(w.teleporters, e)
		}
		for i, id := range e.Links() {
			if index, found := stage.SwitchIndex(id); found {
				negated := i >= len(e.When()) || negatesEach(e)
				w.wires = append(w.wires, wire{from: stage.Switches[index], to: e, switchIndex: index, negated: negated})
			}
		}
	}
	w.layWires()
	return w
}

// negatesEach reports whether `invert` is shown on each switch: "not any" is "each not".
func negatesEach(e *sim.Entity) bool { return e.Inverted() && e.Needs() != sim.NeedsOne }

func (w *wiring) layWires() {
	r := router{stage: w.stage, claims: map[track][]claim{}, careful: len(w.wires) <= carefulWires}
	for _, e := range w.stage.Level.Entities {
		if _, marked := w.marks[e]; r.careful && w.wires != nil && (marked || e.Kind.Has(sim.SignalIn)) {
			r.avoid(e)
		}
	}
	for i := range w.wires {
		wire := &w.wires[i]
		if len(w.wires) <= partedWires {
			wire.route = r.lay(wire.from, wire.to)
		} else {
			wire.route = plainRoute(wire.from.Box(), wire.to.Box(), wire.switchIndex)
		}
		wire.bounds = wire.from.Box()
		for _, point := range wire.route {
			wire.bounds = wire.bounds.Union(sim.Box{Min: point, Max: point})
		}
		if r.careful {
			wire.buried = r.buriedParts(wire.route)
		}
	}
}

// isDriven reports whether the switches, as they are, turn an entity on.
func (r *Renderer) isDriven(e *sim.Entity) bool {
	if e.Kind.Has(sim.SignalOut) {
		return r.switchNamed(e.ID).On()
	}
	circuit := r.wiring.circuits[e]
	return circuit == nil || circuit.Closed(r.World.Switches)
}
