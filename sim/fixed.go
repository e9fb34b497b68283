// Package sim holds the rules of the world. It uses integers only, so every
// machine computes the same bits, and it does no I/O.
package sim

import (
	"math/bits"
	"strconv"
)

// RulesVersion rises whenever the same level and inputs give another result.
const RulesVersion = 2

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

func (f Fixed) perTick() Fixed { return f / TickRate }

// Ticks reads f as seconds and rounds to the nearest tick.
func (f Fixed) Ticks() int32 {
	const tick = Unit / TickRate
	return int32((f + tick/2) / tick)
}

// scaled returns f*part/whole without overflow.
func (f Fixed) scaled(part, whole Fixed) Fixed {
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

// portion is the nth of some nearly equal parts that add up to f.
func (f Fixed) portion(n, parts Fixed) Fixed { return f*(n+1)/parts - f*n/parts }

func (f Fixed) toward(target, step Fixed) Fixed {
	return min(max(target, f-step), f+step)
}

func squareRoot(n int64) int64 {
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
