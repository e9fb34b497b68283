package timeline

import (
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
	next := Segment{Start: int32(track.Samples), At: Absent}
	for i := track.SegmentCount() - 1; i >= 0; i-- {
		segment, end := track.Segment(i), int(next.Start)
		if segment.At != Absent && e.edit.Near(segment.swept(size, end, next.At)) {
			for gap := int(segment.Start) / spacing; gap*spacing < end; gap++ {
				part, until, arrival := segment.From(max(int(segment.Start), gap*spacing)), end, next.At
				if until > (gap+1)*spacing {
					until = (gap + 1) * spacing
					arrival = segment.From(until).At
				}
				e.reached[gap] = e.reached[gap] || e.edit.Near(part.swept(size, until, arrival))
			}
		}
		next = segment
	}
}

// swept bounds a body of that size from the segment's start until a tick, at which it is at arrival, or Absent.
func (s Segment) swept(size sim.Vec, end int, arrival sim.Vec) sim.Box {
	steps := int64(end-1) - int64(s.Start)
	sag := func(bend sim.Fixed) sim.Fixed { return sim.Fixed(int64(bend) * steps * steps / 8) }
	box := sim.BoxAt(s.At, size).Union(sim.BoxAt(s.From(end-1).At, size))
	box = box.Union(box.Offset(sim.Vec{X: -sag(s.Bend.X), Y: -sag(s.Bend.Y)}))
	if arrival != Absent {
		box = box.Union(sim.BoxAt(arrival, size))
	}
	return box
}
