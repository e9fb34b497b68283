package ballsolver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"retake/sim/geom"
)

func TestTheKernelsMatchThePortablePathBitForBit(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		number := func(limit Fixed) Fixed { return Fixed(r.Int32N(int32(2*limit+1))) - limit }
		vec := func(limit Fixed) Vec { return Vec{X: number(limit), Y: number(limit)} }
		spread := Fixed(1) << r.IntN(20)
		discs, moved := make([]disc, 2+r.IntN(400)), []Vec(nil)
		for i := range discs {
			discs[i] = disc{
				at: vec(spread).Add(Vec{X: 4096 * geom.Unit, Y: geom.Unit}), speed: vec(geom.Unit / 2),
				radius: number(spread).Abs(),
			}
			moved = append(moved, vec(MaxSpeed))
		}
		var pairs []pair
		for a := range int32(len(discs) - 1) {
			for range r.IntN(4) {
				pairs = append(pairs, pair{a, min(a+1+r.Int32N(40), int32(len(discs)-1))})
			}
		}
		var fast contacts
		fast.interleave(pairs, 0)
		fast.closing = make([]Fixed, len(fast.list))
		portable, movedPortably := contacts{slices.Clone(fast.list), slices.Clone(fast.closing)}, slices.Clone(moved)
		measure(fast.list, fast.closing, discs)
		separate(fast.list, moved)
		measurePortably(portable.list, portable.closing, discs)
		separatePortably(portable.list, movedPortably)
		if !slices.Equal(fast.list, portable.list) || !slices.Equal(fast.closing, portable.closing) ||
			!slices.Equal(moved, movedPortably) {
			t.Fatalf("seed %d: the results differ", seed)
		}
	}
}
