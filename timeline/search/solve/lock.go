package solve

import (
	"retake/sim"
	"retake/timeline/search"
)

// leastPins is the size from which it pays to work at a lock, and not to try every setting.
const leastPins = 4

// lock is something that needs many switches to be right at once.
type lock []pin

// pin is a switch, and how a lock needs it.
type pin struct {
	index int
	on    bool
}

func locksOf(stage *sim.Stage) (locks []lock) {
	for _, e := range stage.Level.Entities {
		if e.Kind.Has(sim.Computed) {
			continue
		}
		if pins := pinsOf(stage, e, true, map[int]bool{}); len(pins) >= leastPins {
			locks = append(locks, pins)
		}
	}
	return locks
}

// pinsOf lists the switches that must be on or off for an entity's needs to be met, or else unmet, through any logic.
func pinsOf(stage *sim.Stage, e *sim.Entity, met bool, seen map[int]bool) (pins lock) {
	for i, id := range e.Links() {
		index, found := stage.SwitchIndex(id)
		if !found || seen[index] {
			continue
		}
		inWhen := i < len(e.When())
		if !inWhen && !met || inWhen && len(e.When()) > 1 && met != (e.Needs() == sim.NeedsAll) {
			continue // Another switch could do in its place.
		}
		seen[index] = true
		on := inWhen && met
		if source := stage.Switches[index]; source.Kind.Has(sim.Computed) {
			pins = append(pins, pinsOf(stage, source, on != source.Inverted(), seen)...)
		}
		pins = append(pins, pin{index, on})
	}
	return pins
}

func (l lock) rightPins(w *sim.World) (right int) {
	for _, p := range l {
		if w.Switches[p.index].On() == p.on {
			right++
		}
	}
	return right
}

// picked is the key of how many pins of each lock are right, whichever they are. It is 0 without locks.
func picked(locks []lock, w *sim.World) (k search.Key) {
	for _, l := range locks {
		k = k.With(l.rightPins(w))
	}
	return k
}
