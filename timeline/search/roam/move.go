package roam

import (
	"math/bits"

	"retake/sim"
)

// CharacterSet is a set of characters, one bit each.
type CharacterSet uint8

// Has reports whether a character, counted from 0, is in the set.
func (t CharacterSet) Has(character int) bool { return t>>character&1 != 0 }

// With returns the set with one more character.
func (t CharacterSet) With(character int) CharacterSet { return t | 1<<character }

// Len is the number of characters.
func (t CharacterSet) Len() int { return bits.OnesCount8(uint8(t)) }

const (
	left, right = -sim.FullTilt, sim.FullTilt
	down, up    = -sim.FullTilt, sim.FullTilt
	forever     = 1 << 30
)

// move is a pattern of inputs. Its ticks count from its start.
type move struct {
	// The character steers first until turnAt, and then until releaseAt.
	first, then       int8
	turnAt, releaseAt int32
	jumpAt, jumpTicks int32
	climb             int8
	use               bool
	boost             boost
	// brief ends a flight at the next layer.
	brief bool
}

// boost has the characters under the moving one jump in turn, lowest first, each from the head of the last.
type boost struct {
	count     int8
	carriers  [sim.MaxCharacters - 1]int8
	steer     int8
	ticksEach int32
}

func steer(tilt int8) move { return move{then: tilt, releaseAt: forever} }

func (m *move) apply(controls *sim.Controls, character int, tick int32) {
	in := sim.Input{Y: m.climb, Use: m.use && tick > 0, Jump: m.jumpAt <= tick && tick < m.jumpAt+m.jumpTicks}
	switch {
	case tick < m.turnAt:
		in.X = m.first
	case tick < m.releaseAt:
		in.X = m.then
	}
	controls[character] = in
	for i, carrier := range m.boost.carriers[:m.boost.count] {
		controls[carrier] = sim.Input{Jump: tick/m.boost.ticksEach == int32(i)}
		if i == 0 && tick < m.jumpAt {
			controls[carrier].X = m.boost.steer
		}
	}
}
