package timeline

import (
	"cmp"
	"math"
	"slices"

	"retake/sim"
)

// Desync is a longest run of ticks in which a body is off its recorded track,
// or alive on one side only.
type Desync struct {
	Body                string
	FirstTick, LastTick int
	// Peak is the greatest distance while the body is alive on both sides.
	Peak sim.Fixed
	// OneSided is set when, at FirstTick, the body is alive on one side only.
	OneSided bool
	// Balls is set where Body is the id of a `balls` entity, and of no body. Balls are compared
	// by a hash each second, so the ticks are whole seconds, there is no Peak, and no tolerance applies.
	Balls bool
}

// Desyncs compares a timeline, as far as it is filled, with the recording. It
// lists them by first tick. A muted character has none of its own.
func (r *Recording) Desyncs(t *Timeline, tolerance sim.Fixed) []Desync {
	var desyncs []Desync
	for body, info := range t.Stage().Bodies {
		if info.Kind == sim.Spawn {
			if take := r.TakeOf(sim.CharacterOf(info.Entity)); take != nil && take.Muted {
				continue
			}
		}
		desyncs = append(desyncs, Compare(info.ID, r.TrackOf(info), t.Track(body), tolerance)...)
	}
	for i, pit := range t.Stage().Pits {
		desyncs = append(desyncs, compareBalls(pit.ID, r.PitHashes[pit.ID], t.PitHashes(i))...)
	}
	SortDesyncs(desyncs)
	return desyncs
}

func compareBalls(pit string, recorded, replayed []uint64) (desyncs []Desync) {
	for second := range min(len(recorded), len(replayed)) {
		switch tick, last := second*sim.TickRate, len(desyncs)-1; {
		case recorded[second] == replayed[second]:
		case last >= 0 && desyncs[last].LastTick == tick-sim.TickRate:
			desyncs[last].LastTick = tick
		default:
			desyncs = append(desyncs, Desync{Body: pit, FirstTick: tick, LastTick: tick, Balls: true})
		}
	}
	return desyncs
}

// SortDesyncs orders by first tick, and then by body.
func SortDesyncs(desyncs []Desync) {
	slices.SortFunc(desyncs, func(a, b Desync) int {
		return cmp.Or(cmp.Compare(a.FirstTick, b.FirstTick), cmp.Compare(a.Body, b.Body))
	})
}

// Drift is a stretch of ticks, [From, To), over which two tracks keep one offset.
type Drift struct {
	From, To int
	// SquaredDistance is 0 while OneSided.
	SquaredDistance int64
	OneSided        bool
}

// Distance is the drift's length.
func (d Drift) Distance() sim.Fixed { return lengthOf(d.SquaredDistance) }

// lengthOf is exact enough to be portable: IEEE 754 fixes the rounding of a root.
func lengthOf(squared int64) sim.Fixed {
	return sim.Fixed(min(math.Sqrt(float64(squared)), math.MaxInt32))
}

// EachDrift visits, in order, the ticks of [from, to) that both tracks cover and in which they differ.
func EachDrift(a, b Track, from, to int, visit func(Drift)) {
	to = min(to, a.Samples, b.Samples)
	i, j := a.IndexAt(from), b.IndexAt(from)
	for tick := from; tick < to; {
		end := min(a.End(i), b.End(j), to)
		if p, q := &a.Segments[i], &b.Segments[j]; *p != *q {
			driftsBetween(p.From(tick), q.From(tick), end, visit)
		}
		if tick = end; tick == a.End(i) {
			i++
		}
		if tick == b.End(j) {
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
			visit(Drift{From: tick, To: tick + stride, SquaredDistance: x*x + y*y})
		}
		offset, step = offset.Add(step), step.Add(bend)
	}
}

// Compare finds one body's desyncs, over the ticks that both tracks cover.
func Compare(body string, recorded, replayed Track, tolerance sim.Fixed) []Desync {
	var desyncs []Desync
	var peak int64
	allowed := int64(tolerance) * int64(tolerance)
	EachDrift(recorded, replayed, 0, never, func(d Drift) {
		if !d.OneSided && d.SquaredDistance <= allowed {
			return
		}
		if len(desyncs) == 0 || desyncs[len(desyncs)-1].LastTick+1 != d.From {
			desyncs, peak = append(desyncs, Desync{Body: body, FirstTick: d.From, OneSided: d.OneSided}), 0
		}
		current := &desyncs[len(desyncs)-1]
		current.LastTick = d.To - 1
		if d.SquaredDistance > peak {
			peak, current.Peak = d.SquaredDistance, d.Distance()
		}
	})
	return desyncs
}
