package timeline

import (
	"slices"

	"retake/sim"
)

// Timeline is a cast played on a stage, with every tick within quick reach.
// It belongs to one goroutine at a time.
type Timeline struct {
	cast Cast
	// head is the furthest state simulated. Checkpoints and history end there.
	head *sim.World
	// view is what Seek returns.
	view        *sim.World
	checkpoints checkpoints
	history     history
	seekStart   int
}

// New starts a timeline at tick 0. Its checkpoints stay within budget bytes,
// except that the one at tick 0 is always kept.
func New(stage *sim.Stage, cast Cast, budget int) *Timeline {
	t := &Timeline{checkpoints: checkpoints{budget: budget}}
	t.SetStage(stage)
	t.SetCast(cast)
	return t
}

// Stage is what the timeline plays on.
func (t *Timeline) Stage() *sim.Stage { return t.head.Stage }

// Cast is what the timeline plays. It is valid until the next SetCast.
func (t *Timeline) Cast() *Cast { return &t.cast }

// SetStage starts over on an edited level.
func (t *Timeline) SetStage(stage *sim.Stage) {
	t.head, t.view = stage.NewWorld(), stage.NewWorld()
	t.checkpoints.reset(stage.Start())
	t.history.reset(t.head)
}

// SetCast takes edited inputs, and forgets the states after the first that differs.
func (t *Timeline) SetCast(cast Cast) {
	lastValid := never
	for character, inputs := range cast {
		if !inputs.Equal(t.cast[character]) {
			lastValid = min(lastValid, inputs.firstDifference(t.cast[character]))
			// A copy, since a take that is being recorded grows in place.
			t.cast[character] = append(slices.Grow(t.cast[character][:0], len(inputs)), inputs...)
		}
	}
	if lastValid >= t.Filled() {
		return
	}
	t.checkpoints.dropAfter(lastValid)
	tick, state := t.checkpoints.nearest(lastValid)
	t.head.Restore(state)
	t.history.dropAfter(tick)
	if t.view.Tick() > tick {
		t.view.Restore(state)
	}
}

// Filled is the last tick that has been simulated.
func (t *Timeline) Filled() int { return t.head.Tick() }

// Fill simulates up to a tick.
func (t *Timeline) Fill(tick int) {
	t.cast.Play(t.head, tick, func() {
		t.checkpoints.add(t.head)
		t.history.add(t.head)
	})
}

// GoalTick is the first tick with a win, as far as the timeline is filled, or sim.NoTick.
func (t *Timeline) GoalTick() int { return t.head.GoalTick() }

// Seek returns the world at a tick, by re-simulating from the nearest state
// before it. The world is to be read only, and is valid until the timeline next changes.
func (t *Timeline) Seek(tick int) *sim.World {
	if tick == t.view.Tick() {
		return t.view
	}
	t.Fill(tick)
	start, state := t.checkpoints.nearest(tick)
	t.seekStart = start
	switch {
	case tick == t.Filled():
		t.view.Restore(t.head.Snapshot())
	case t.view.Tick() < start || t.view.Tick() > tick:
		t.view.Restore(state)
	}
	t.cast.Play(t.view, tick, nil)
	return t.view
}

// CheckpointStats describes a timeline's checkpoints. They are at 0, Spacing, 2*Spacing and so on.
type CheckpointStats struct {
	Count, Spacing int
	// Bytes is the memory that they hold.
	Bytes int
	// SeekStart is the tick of the one before the last seek's target.
	SeekStart int
}

// Checkpoints reports on the cache.
func (t *Timeline) Checkpoints() CheckpointStats {
	c := &t.checkpoints
	return CheckpointStats{c.count(), c.spacing, cap(c.words) * sim.SnapshotWordBytes, t.seekStart}
}
