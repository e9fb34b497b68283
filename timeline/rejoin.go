package timeline

import (
	"iter"

	"retake/sim"
)

// earlierRun is the run from before an edit. Wherever the new run has a checkpoint in common with it,
// the two go on alike until the edit is met, so that stretch is copied and not simulated.
type earlierRun struct {
	stage   *sim.Stage
	history history
	// edit leads from its stage to the present one, if that is another. The inputs differ only within editedTicks.
	edit        *sim.Edit
	editedTicks tickSpan
	// reached marks the gaps after checkpoints in which the edit can matter. It is nil until needed.
	reached []bool
}

// tickSpan is the ticks [from, to).
type tickSpan struct{ from, to int }

var noTicks = tickSpan{never, 0}

func (s tickSpan) union(o tickSpan) tickSpan { return tickSpan{min(s.from, o.from), max(s.to, o.to)} }

// setAside makes the present run the earlier one, unless more is left of that, as in the midst of a drag.
func (t *Timeline) setAside() {
	if t.checkpoints.count > max(1, t.checkpoints.countEarlier()) {
		t.earlier = &earlierRun{stage: t.Stage(), history: t.history.clone(), editedTicks: noTicks}
		t.checkpoints.markEarlier()
	}
}

// compareStages forgets an earlier run of which a new stage leaves nothing.
func (t *Timeline) compareStages(stage *sim.Stage) {
	if e := t.earlier; e != nil {
		e.edit, e.reached = sim.EditBetween(e.stage, stage), nil
		if e.edit == nil {
			t.forgetEarlier()
		}
	}
}

func (t *Timeline) forgetEarlier() { t.earlier, t.checkpoints.earlier = nil, nil }

// skipAhead takes what it can from the earlier run, up to a tick, and returns the tick at which to ask again.
func (t *Timeline) skipAhead(to int) (askAgain int) {
	c := &t.checkpoints
	if c.count >= len(c.earlier) {
		t.forgetEarlier()
		return never
	}
	from := c.count - 1
	if !c.earlier[from] { // Stopping at every checkpoint would slow a run that never rejoins.
		return (from + 4) * c.spacing
	}
	last := from
	if t.Filled() == from*c.spacing {
		reached := t.earlier.reachedGaps(c.spacing, len(c.earlier))
		for last+1 < len(c.earlier) && c.earlier[last+1] && !reached[last] && (last+1)*c.spacing <= to {
			last++
		}
	}
	if last > from {
		t.history.follow(&t.earlier.history, from*c.spacing, last*c.spacing)
		t.head.Restore(c.at(last))
		c.count = last + 1
	}
	return c.count * c.spacing
}

func (e *earlierRun) reachedGaps(spacing, gaps int) []bool {
	if e.reached != nil {
		return e.reached
	}
	e.reached = make([]bool, gaps)
	for gap := e.editedTicks.from / spacing; gap < gaps && gap*spacing < e.editedTicks.to; gap++ {
		e.reached[gap] = true
	}
	if e.edit == nil || e.edit.Empty() {
		return e.reached
	}
	e.reached[0] = true
	for body, info := range e.stage.Bodies {
		if info.Kind.Has(sim.Falling) {
			e.markNear(e.history.tracks[body].Track, info.Size, spacing)
		}
	}
	return e.reached
}

// markNear marks the gaps in which a body is near the edit.
func (e *earlierRun) markNear(track Track, size sim.Vec, spacing int) {
	for segment, end := range track.all() {
		if segment.At == Absent || !e.edit.Near(segment.swept(size, end)) {
			continue
		}
		for gap := int(segment.Start) / spacing; gap*spacing < end; gap++ {
			part := segment.From(max(int(segment.Start), gap*spacing))
			e.reached[gap] = e.reached[gap] || e.edit.Near(part.swept(size, min(end, (gap+1)*spacing)))
		}
	}
}

// swept bounds a body of that size from the segment's start until a tick.
func (s Segment) swept(size sim.Vec, end int) sim.Box {
	steps := int64(end-1) - int64(s.Start)
	sag := func(bend sim.Fixed) sim.Fixed { return sim.Fixed(int64(bend) * steps * steps / 8) }
	chord := sim.BoxAt(s.At, size).Union(sim.BoxAt(s.From(end-1).At, size))
	return chord.Union(chord.Offset(sim.Vec{X: -sag(s.Bend.X), Y: -sag(s.Bend.Y)}))
}

// all yields each segment with the tick after its last.
func (t Track) all() iter.Seq2[Segment, int] {
	return func(yield func(Segment, int) bool) {
		for i := range t.SegmentCount() {
			if !yield(t.Segment(i), t.End(i)) {
				return
			}
		}
	}
}
