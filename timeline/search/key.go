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

// Switches is the key of what is on and off. It leaves out what drives nothing,
// so that coins do not multiply the states.
func Switches(w *sim.World) (k Key) {
	for i, s := range w.Switches {
		if s.On() && w.Stage.Wired[i] {
			k = k.With(i)
		}
	}
	return k
}
