package timeline

import (
	"math"

	"retake/sim"
)

// Drift is a stretch of ticks, [From, To), over which two tracks keep one offset.
type Drift struct {
	From, To int
	// squaredDistance is 0 while OneSided.
	squaredDistance int64
	OneSided        bool
}

// Distance is the drift's length. It is the same on every processor, since IEEE 754 fixes the rounding of a root.
func (d Drift) Distance() sim.Fixed {
	return sim.Fixed(min(math.Sqrt(float64(d.squaredDistance)), math.MaxInt32))
}

// EachDrift visits, in order, the ticks of [from, to) that both tracks cover and in which they differ.
func EachDrift(a, b Track, from, to int, visit func(Drift)) {
	to = min(to, a.Samples, b.Samples)
	i, j := a.IndexAt(from), b.IndexAt(from)
	for tick := from; tick < to; {
		endOfA, endOfB := a.End(i), b.End(j)
		end := min(endOfA, endOfB, to)
		if p, q := a.Segment(i), b.Segment(j); p != q {
			driftsBetween(p.From(tick), q.From(tick), end, visit)
		}
		tick = end
		if tick == endOfA {
			i++
		}
		if tick == endOfB {
			j++
		}
	}
}

func driftsBetween(p, q Segment, end int, visit func(Drift)) {
	if (p.At == Absent) != (q.At == Absent) {
		visit(Drift{From: int(p.Start), To: end, OneSided: true})
		return
	}
	offset, step, bend := p.At.Sub(q.At), p.Step.Sub(q.Step), p.Bend.Sub(q.Bend)
	stride := 1
	if step == (sim.Vec{}) && bend == (sim.Vec{}) {
		stride = end - int(p.Start)
	}
	for tick := int(p.Start); tick < end; tick += stride {
		if x, y := int64(offset.X), int64(offset.Y); x != 0 || y != 0 {
			visit(Drift{From: tick, To: tick + stride, squaredDistance: x*x + y*y})
		}
		offset, step = offset.Add(step), step.Add(bend)
	}
}

// compareTracks finds one body's desyncs, over the ticks that both tracks cover.
func compareTracks(body string, recorded, replayed Track, tolerance sim.Fixed) []Desync {
	if recorded.Equal(replayed) {
		return nil
	}
	var desyncs []Desync
	var peak int64
	allowed := int64(tolerance) * int64(tolerance)
	EachDrift(recorded, replayed, 0, never, func(d Drift) {
		if !d.OneSided && d.squaredDistance <= allowed {
			return
		}
		if len(desyncs) == 0 || desyncs[len(desyncs)-1].LastTick+1 != d.From {
			desyncs, peak = append(desyncs, Desync{Body: body, FirstTick: d.From, OneSided: d.OneSided}), 0
		}
		current := &desyncs[len(desyncs)-1]
		current.LastTick = d.To - 1
		if d.squaredDistance > peak {
			peak, current.Peak = d.squaredDistance, d.Distance()
		}
	})
	return desyncs
}

// Within reports whether two positions are no more than the tolerance apart, or both Absent.
func Within(a, b sim.Vec, tolerance sim.Fixed) bool {
	if a == Absent || b == Absent {
		return a == b
	}
	x, y := int64(a.X)-int64(b.X), int64(a.Y)-int64(b.Y)
	return x*x+y*y <= int64(tolerance)*int64(tolerance)
}
