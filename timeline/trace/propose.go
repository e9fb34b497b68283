package trace

import (
	"cmp"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// Propose guesses how one or two traces are to be taken, from their numbers and from where the stage's
// bodies start. The stage may be nil. Two logs that start alike get the same options, so that none hides a desync.
func Propose(stage *sim.Stage, traces ...*Trace) (proposed []Options) {
	for _, t := range traces {
		proposed = append(proposed, t.propose(stage))
	}
	if len(traces) < 2 {
		return proposed
	}
	first, second := traces[0].with(proposed[0]), proposed[0]
	second.Columns, second.Rate = proposed[1].Columns, proposed[1].Rate
	var starts []match
	sizes := first.SizesOn(stage)
	for id, other := range matchIDs(first.Bodies(), traces[1].Bodies()) {
		if c := first.follow(id, sizes[id]); c.at(0).finite() && traces[1].bodies[other].raw(0).finite() {
			starts = append(starts, match{traces[1].bodies[other].raw(0), c.at(0), sizes[id]})
		}
	}
	// Only another scale or direction tells of another engine: an offset alone may be the fault.
	if o, ok := fit(starts, second, stage != nil); ok && !o.xLeft && distinct(starts) >= 3 &&
		(o.scale() != second.scale() || o.YDown != second.YDown) {
		second = o
	} else if own := proposed[1]; own.scale() >= 4*second.scale() || second.scale() >= 4*own.scale() {
		second = own
	} else if second.Rate == 0 || proposed[0].Rate == 0 {
		second.Rate = cmp.Or(second.Rate, proposed[0].Rate)
		proposed[0].Rate = second.Rate
	}
	// A log that only starts later than the other is not to be moved.
	a, b := traces[0], traces[1]
	startsLater := residual(starts, second) > fitTolerance && a.first() != b.first() &&
		max(a.first(), b.first()) <= min(a.last(), b.last())
	second.Align = (proposed[0].Align || proposed[1].Align) && !startsLater
	proposed[0].Align, proposed[1] = second.Align, second
	return proposed
}

func (t *Trace) propose(stage *sim.Stage) Options {
	o := Options{Columns: t.options.Columns, Rate: t.guessRate()}
	if o.Rate == sim.TickRate {
		o.Rate = 0
	}
	plain := t.with(o)
	o.Align = plain.start() > 1 || plain.start() < 0 || plain.LastTick() > timeline.MaxTicks
	starts := plain.startsOn(stage)
	if len(starts) > 0 && residual(starts, o) <= fitTolerance {
		return o
	}
	tuning := sim.DefaultTuning()
	if stage != nil {
		tuning = stage.Level.Tuning
	}
	o.Scale = plain.guessScale(tuning[sim.RunSpeed].Float())
	o.YDown = t.fallsUpward()
	if fitted, ok := fit(starts, o, true); ok && !fitted.xLeft {
		return fitted
	}
	if len(starts) > 0 {
		if fitted := leastSquares(starts, o, 1); fitted.Scale > 0 && !fitted.xLeft &&
			residual(starts, fitted) <= float64(sim.Unit) {
			return fitted
		}
	}
	o.Align = o.Align && (len(starts) == 0 || plain.LastTick() > timeline.MaxTicks)
	// With nothing to go by, the lowest and the leftmost position come just inside the room.
	low, _ := t.with(o).bounds()
	if o.Scale == 0 && !o.YDown && !slices.ContainsFunc(t.Bodies(), func(id string) bool {
		return min(t.bodies[id].raw(0).x, t.bodies[id].raw(0).y) < 0
	}) {
		return o // It is in a level's own units, where a gate may sink below the floor.
	}
	shift := func(least float64) sim.Fixed {
		if least >= 0 {
			return 0
		}
		return sim.Fixed(min(math.Ceil(-least/float64(sim.Unit))+1, sim.MaxExtent.Float())) * sim.Unit
	}
	o.Origin = sim.Vec{X: shift(low.x), Y: shift(low.y)}
	return o
}

// startsOn matches the bodies that are there from the log's start with their places on a stage.
func (t *Trace) startsOn(stage *sim.Stage) (starts []match) {
	ids := t.IDsOn(stage)
	for _, id := range t.Bodies() {
		if s := t.bodies[id]; ids[id] != "" && s.steps.get(0) == t.first() && s.raw(0).finite() {
			body, _ := stage.BodyIndex(ids[id])
			starts = append(starts, match{s.raw(0), pointOf(stage.Bodies[body].At), stage.Bodies[body].Size})
		}
	}
	return starts
}

var usualScales = []float64{1, 8, 16, 32, 48, 64, 100, 128}

// guessScale picks the usual size of a tile at which the bodies run about as fast as characters do.
func (t *Trace) guessScale(runSpeed float64) float64 {
	var speeds []float64
	t.eachMove(func(_ *series, _ int, move point) {
		if move.x != 0 {
			speeds = append(speeds, math.Abs(move.x)*t.rate)
		}
	})
	scale := quantile(speeds, 0.7) / runSpeed
	if scale < 5 {
		return 0
	}
	return slices.MinFunc(usualScales, func(a, b float64) int {
		return cmp.Compare(math.Abs(math.Log(a/scale)), math.Abs(math.Log(b/scale)))
	})
}

// fallsUpward reports whether steady acceleration, which is gravity, mostly goes toward a greater y.
func (l *log) fallsUpward() bool {
	var before, change float64
	votes := 0
	l.eachMove(func(_ *series, _ int, move point) {
		next := move.y - before
		if next != 0 && math.Abs(next-change) < math.Abs(next)/10 {
			votes += int(math.Copysign(1, next))
		}
		before, change = move.y, next
	})
	return votes > 2
}
