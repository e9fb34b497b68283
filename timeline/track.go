package timeline

import (
	"math"
	"sort"

	"retake/sim"
)

// Absent is a track's position while its body is not alive.
var Absent = sim.Vec{X: math.MinInt32}

// PositionOf is a body's position as a track holds it.
func PositionOf(b *sim.Body) sim.Vec {
	if !b.Is(sim.Alive) {
		return Absent
	}
	return b.Box.Min
}

// Segment is a stretch of constant acceleration, from its Start to the next segment's.
type Segment struct {
	Start int32
	// At is the position at Start, and Step leads to the tick after. Each further step grows by Bend.
	At, Step, Bend sim.Vec
}

// From returns the same motion, restated from a later tick.
func (s Segment) From(tick int) Segment {
	ticks := int64(tick) - int64(s.Start)
	steps, bends := sim.Fixed(ticks), sim.Fixed(ticks*(ticks-1)/2)
	return Segment{
		Start: int32(tick),
		At:    sim.Vec{X: s.At.X + steps*s.Step.X + bends*s.Bend.X, Y: s.At.Y + steps*s.Step.Y + bends*s.Bend.Y},
		Step:  sim.Vec{X: s.Step.X + steps*s.Bend.X, Y: s.Step.Y + steps*s.Bend.Y},
		Bend:  s.Bend,
	}
}

// Track is a body's exact position at every tick from 0. Resting, running and
// falling each take one segment however long they last. Equal positions always
// give equal segments.
type Track struct {
	segments
	// Samples is the number of positions: the last tick plus one.
	Samples int
}

// IndexAt returns the index of the segment that holds a tick.
func (t Track) IndexAt(tick int) int {
	return sort.Search(t.SegmentCount(), func(i int) bool { return int(t.Segment(i).Start) > tick }) - 1
}

// End returns the tick after the last of a segment.
func (t Track) End(segment int) int {
	if segment+1 < t.SegmentCount() {
		return int(t.Segment(segment + 1).Start)
	}
	return t.Samples
}

// At returns the position at a tick. It is not there outside the track, or while the body is not alive.
func (t Track) At(tick int) (at sim.Vec, there bool) {
	if tick < 0 || tick >= t.Samples {
		return Absent, false
	}
	at = t.Segment(t.IndexAt(tick)).From(tick).At
	return at, at != Absent
}

// Equal compares by content.
func (t Track) Equal(o Track) bool {
	return t.Samples == o.Samples && t.equal(&o.segments)
}

// Clone returns a track that shares no memory with this one.
func (t Track) Clone() Track { return Track{t.clone(), t.Samples} }

// head returns a writer that holds a copy of at most that many of the first samples.
func (t Track) head(samples int) TrackWriter {
	w := TrackWriter{Track: t.Clone()}
	w.truncate(min(samples, t.Samples))
	return w
}

// spliced returns a new track: this one's first samples, then the rest of another.
func (t Track) spliced(samples int, rest Track) Track {
	w := t.head(samples)
	w.follow(rest, rest.Samples)
	return w.Track
}

// TrackWriter builds a Track a tick at a time.
type TrackWriter struct {
	Track
	// expected continues the last segment.
	expected Segment
}

// Append adds the next tick's position, or Absent.
func (w *TrackWriter) Append(at sim.Vec) {
	if at != w.expected.At || w.Samples == 0 {
		w.deviate(at)
	}
	w.Samples++
	w.expected.At = at.Add(w.expected.Step)
	w.expected.Step = w.expected.Step.Add(w.expected.Bend)
}

// deviate takes an unexpected position. It bends a segment that is still short enough, or starts a new one.
func (w *TrackWriter) deviate(at sim.Vec) {
	age := never
	if len(w.stored) > 0 && at != Absent && w.expected.At != Absent {
		age = w.Samples - int(w.last().Start)
	}
	switch age {
	case 1:
		w.last().Step = at.Sub(w.expected.At)
	case 2:
		w.last().Bend = at.Sub(w.expected.At)
	default:
		w.AddSegment(Segment{Start: int32(w.Samples), At: at})
	}
	w.expected = w.last().From(w.Samples)
}

// truncate leaves the writer as it was after that many positions.
func (w *TrackWriter) truncate(samples int) {
	w.keep(w.IndexAt(samples-1) + 1)
	w.Samples = samples
	if samples == 0 {
		return
	}
	last := w.last()
	switch samples - int(last.Start) {
	case 1:
		last.Step, last.Bend = sim.Vec{}, sim.Vec{}
	case 2:
		last.Bend = sim.Vec{}
	}
	w.expected = last.From(samples)
}
