package timeline

import (
	"slices"

	"retake/sim"
)

// Timeline is a cast played on a stage, with its history, and every tick within quick reach.
type Timeline struct {
	*Seeker
	cast    Cast
	history history
	// earlier is nil where nothing is left of the run before the last edit.
	earlier *earlierRun
}

// New starts a timeline at tick 0, with a budget for its checkpoints in bytes, or DefaultBudget.
func New(stage *sim.Stage, cast Cast, budget int) *Timeline {
	t := &Timeline{}
	t.Seeker = NewSeeker(stage.NewWorld(), budget, t.cast.Play, t.history.add)
	t.skip = t.skipAhead
	t.history.reset(t.head)
	t.SetCast(cast)
	return t
}

// Cast is what the timeline plays. It is valid until the next SetCast.
func (t *Timeline) Cast() *Cast { return &t.cast }

// SetStage goes back to tick 0 on an edited level. Filling it again simulates only what the edit can reach.
func (t *Timeline) SetStage(stage *sim.Stage) {
	t.setAside()
	t.compareStages(stage)
	t.restart(stage.NewWorld())
	t.history.reset(t.head)
}

// SetCast takes edited inputs, and forgets the states after the first that differs.
func (t *Timeline) SetCast(cast Cast) {
	edited := noTicks
	for character, inputs := range cast {
		if !inputs.Equal(t.cast[character]) {
			edited = edited.union(inputs.differingTicks(t.cast[character]))
			// A copy, since a take that is being recorded grows in place.
			t.cast[character] = append(slices.Grow(t.cast[character][:0], len(inputs)), inputs...)
		}
	}
	if edited.from < t.Filled() {
		t.setAside()
		t.history.dropAfter(t.rewind(edited.from))
	}
	if e := t.earlier; e != nil && edited != noTicks {
		e.editedTicks, e.reached = e.editedTicks.union(edited), nil
	}
}

// GoalTick is the first tick with a win, as far as the timeline is filled, or sim.NoTick.
func (t *Timeline) GoalTick() int { return t.head.GoalTick() }
