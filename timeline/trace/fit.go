package trace

import (
	"math"

	"retake/sim"
)

// match is a position in a log's own numbers, and where in the level the corner of that box is.
type match struct {
	raw, want point
	size      sim.Vec
}

func distinct(matches []match) int {
	seen := map[point]bool{}
	for _, m := range matches {
		seen[m.raw] = true
	}
	return len(seen)
}

// fitTolerance is in the steps of a sim.Fixed. It allows for the margin by which an engine keeps bodies apart.
const fitTolerance = float64(UsualTolerance)

// fit finds the options that put every position in its place, with the roundest numbers that do.
// What the positions leave open stays as it is. With sized, it also tries centres for corners.
func fit(matches []match, now Options, sized bool) (fitted Options, ok bool) {
	if len(matches) == 0 {
		return now, false
	}
	for decimals := range 6 {
		for _, centres := range []bool{now.Centres, now.Centres != sized} {
			o := now
			o.Centres = centres
			o = leastSquares(matches, o, decimals)
			if o.Scale > 0 && residual(matches, o) <= fitTolerance/max(1, now.scale())/2 {
				return o, true
			}
		}
	}
	return now, false
}

// leastSquares rounds the origin to that many decimals, and the scale to two more digits.
func leastSquares(matches []match, o Options, decimals int) Options {
	want := func(m match) point {
		if o.Centres {
			return m.want.plus(pointOf(m.size).times(0.5))
		}
		return m.want
	}
	var meanRaw, meanWant, spread, together point
	for _, m := range matches {
		meanRaw, meanWant = meanRaw.plus(m.raw), meanWant.plus(want(m))
	}
	meanRaw, meanWant = meanRaw.times(1/float64(len(matches))), meanWant.times(1/float64(len(matches)))
	for _, m := range matches {
		r, w := m.raw.minus(meanRaw), want(m).minus(meanWant)
		spread, together = spread.plus(point{w.x * w.x, w.y * w.y}), together.plus(point{r.x * w.x, r.y * w.y})
	}
	varies := func(squares float64) bool { return squares > fitTolerance*fitTolerance*float64(len(matches)) }
	o.Scale = o.scale()
	if varies(spread.x + spread.y) {
		o.Scale = rounded((math.Abs(together.x)+math.Abs(together.y))/(spread.x+spread.y)*float64(sim.Unit), decimals+2)
	}
	o.xLeft = varies(spread.x) && together.x < 0
	if varies(spread.y) {
		o.YDown = together.y < 0
	}
	o.Origin = sim.Vec{}
	origin := meanWant.minus(o.place(meanRaw, sim.Vec{}))
	grain, farthest := float64(sim.Unit)/math.Pow10(decimals), float64(sim.MaxExtent)
	snap := func(f float64) sim.Fixed { return sim.Fixed(max(-farthest, min(math.Round(f/grain)*grain, farthest))) }
	if origin.finite() {
		o.Origin = sim.Vec{X: snap(origin.x), Y: snap(origin.y)}
	}
	return o
}

// residual is the greatest distance that the options leave.
func residual(matches []match, o Options) (worst float64) {
	for _, m := range matches {
		worst = max(worst, o.place(m.raw, m.size).minus(m.want).length())
	}
	return worst
}

func (o Options) place(raw point, size sim.Vec) point {
	factor, offset := o.mapping(size)
	return point{raw.x * factor.x, raw.y * factor.y}.plus(offset)
}

// mapping turns a log's numbers into the steps of a sim.Fixed, for a box of that size.
func (o Options) mapping(size sim.Vec) (factor, offset point) {
	steps := float64(sim.Unit) / o.scale()
	factor, offset = point{steps, steps}, pointOf(o.Origin)
	if o.xLeft {
		factor.x = -steps
	}
	if o.YDown {
		factor.y = -steps
	}
	if o.Centres {
		offset = offset.minus(pointOf(size).times(0.5))
	}
	return factor, offset
}
