package search

import "retake/sim"

// Key is a hash of whatever makes two states alike to a search.
type Key uint64

// With mixes in a value. Sums of keys stand for sets, whose order does not matter.
func (k Key) With(value int) Key { return k.And(Key(value)) }

// And mixes in another key.
func (k Key) And(other Key) Key {
	k = (k<<23 | k>>41 + other + 1) * 0x9e3779b97f4a7c15
	return k ^ k>>29
}

// At mixes in the square of that size which holds a point.
func (k Key) At(p sim.Vec, size sim.Fixed) Key { return k.With(int(p.X / size)).With(int(p.Y / size)) }

// Switches is the key of what is on and off, and of the delays that a change is passing through.
// It leaves out what has no effect on the world, so that coins do not multiply the states.
func Switches(w *sim.World) (k Key) {
	for i, decisive := range w.Stage.Decisive {
		if decisive && w.Switches[i].On() {
			k = k.With(i)
		}
		if decisive && w.InTransit(i) {
			k = k.With(-2 - i)
		}
	}
	return k
}
