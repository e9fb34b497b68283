package ballsolver

import (
	"math"
	"math/bits"

	"retake/sim/geom"
)

// normal is a direction, with a length of 1<<normalShift.
type normal struct{ x, y int16 }

const normalShift = 11

func normalOf(d geom.Direction) normal {
	step := d.Times(1 << normalShift)
	return normal{int16(step.X), int16(step.Y)}
}

// of is the part of v that lies along the normal.
func (n normal) of(v Vec) Fixed { return (v.X*Fixed(n.x) + v.Y*Fixed(n.y)) >> normalShift }

func (n normal) times(length Fixed) Vec {
	return Vec{X: length * Fixed(n.x) >> normalShift, Y: length * Fixed(n.y) >> normalShift}
}

const (
	rootIndexBits = 12
	rootShift     = 20
)

// inverseRoots holds 1<<rootShift over the root of each index plus a half.
// It has three to spare, since the vector kernel reads four at a time.
var inverseRoots = func() (table [1<<rootIndexBits + 3]uint16) {
	for i := range table {
		table[i] = uint16(min(geom.SquareRoot(2<<(2*rootShift)/int64(2*i+1)), math.MaxUint16))
	}
	return table
}()

// inverseLength is one over a length, to one part in 4,000: factor >> (half + rootShift).
type inverseLength struct {
	factor int64
	half   uint
}

// inverseRoot needs no division. It comes out too small for next to nothing.
func inverseRoot(squared int64) inverseLength {
	half := uint(bits.Len64(uint64(squared>>(rootIndexBits-1)))) / 2
	return inverseLength{int64(inverseRoots[squared>>(2*half&63)&(1<<rootIndexBits-1)]), half}
}

func (i inverseLength) normal(v Vec) normal {
	shift := (i.half + rootShift - normalShift) & 63
	return normal{int16(int64(v.X) * i.factor >> shift), int16(int64(v.Y) * i.factor >> shift)}
}

func (i inverseLength) length(squared int64) Fixed {
	return Fixed(squared >> (i.half & 63) * i.factor >> rootShift)
}

// polar splits v into direction and length.
func polar(v Vec) (normal, Fixed) {
	inverse := inverseRoot(v.LengthSquared())
	return inverse.normal(v), inverse.length(v.LengthSquared())
}
