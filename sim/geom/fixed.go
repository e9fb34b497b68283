// Package geom holds the exact numbers, points and boxes of the rules.
package geom

import (
	"math/bits"
	"strconv"
)

// TickRate is the number of ticks in a second.
const TickRate = 50

// Fixed is a decimal fixed-point number. Its scale makes every authored length,
// and every authored speed divided by TickRate, exact.
type Fixed int32

const (
	// Unit is one grid cell, or one second.
	Unit Fixed = 100_000
	// Milli is the finest step that a level can state.
	Milli = Unit / 1000
)

// Float converts for display. Nothing in the simulation reads the result.
func (f Fixed) Float() float64 { return float64(f) / float64(Unit) }

// String gives the exact decimal, without trailing zeros.
func (f Fixed) String() string { return strconv.FormatFloat(f.Float(), 'f', -1, 64) }

// Abs returns the magnitude.
func (f Fixed) Abs() Fixed { return max(f, -f) }

// PerTick turns a rate for each second into one for each tick.
func (f Fixed) PerTick() Fixed { return f / TickRate }

// Ticks reads f as seconds and rounds to the nearest tick.
func (f Fixed) Ticks() int32 {
	const tick = Unit / TickRate
	return int32((f + tick/2) / tick)
}

// Scaled returns f*part/whole without overflow.
func (f Fixed) Scaled(part, whole Fixed) Fixed {
	switch f { // Most rails follow an axis, and need no division.
	case 0:
		return 0
	case whole:
		return part
	case -whole:
		return -part
	}
	return Fixed(int64(f) * int64(part) / int64(whole))
}

// Toward goes at most one step from f to the target.
func (f Fixed) Toward(target, step Fixed) Fixed {
	return min(max(target, f-step), f+step)
}

// SquareRoot is rounded down.
func SquareRoot(n int64) int64 {
	if n == 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}
