package simtest

import (
	"cmp"
	"math"
	"slices"

	"retake/sim"
)

// Overlap is how deep the balls that touch are in each other, as a share of
// their radii together. It uses none of the simulation's own queries.
func Overlap(w *sim.World) (mean, worst float64) {
	balls := slices.DeleteFunc(slices.Clone(w.Balls), func(b sim.Ball) bool { return b.Gone() })
	radius := func(b *sim.Ball) sim.Fixed { return w.Stage.BallGroups[w.Stage.BallGroupOf(b)].Radius }
	slices.SortFunc(balls, func(a, b sim.Ball) int { return cmp.Compare(a.At.X-radius(&a), b.At.X-radius(&b)) })
	var sum, pairs float64
	for i := range balls {
		a := &balls[i]
		for j := i + 1; j < len(balls) && balls[j].At.X-radius(&balls[j]) < a.At.X+radius(a); j++ {
			apart, span := balls[j].At.Sub(a.At), radius(a)+radius(&balls[j])
			if apart.Y.Abs() >= span {
				continue
			}
			if share := 1 - math.Hypot(apart.X.Float(), apart.Y.Float())/span.Float(); share > 0 {
				sum, pairs, worst = sum+share, pairs+1, max(worst, share)
			}
		}
	}
	return sum / max(1, pairs), worst
}
