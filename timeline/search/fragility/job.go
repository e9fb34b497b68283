package fragility

import (
	"context"

	"retake/sim"
	"retake/timeline/search"
)

// job is one run or one press, and what came of it.
type job struct {
	*original
	ctx   context.Context
	world *sim.World
	// The job gives up once steps is past mostSteps, since it can no longer count.
	steps, mostSteps int
	gaveUp           bool

	run               int
	won, wonCorrected bool
	sample            *Sample

	press Press
	// from is a state before the earliest that the press is tried.
	from sim.Snapshot
}

// goOn counts one more tick.
func (j *job) goOn() bool {
	j.steps++
	j.gaveUp = j.gaveUp || j.steps > j.mostSteps || search.Interrupted(j.ctx, j.world)
	return !j.gaveUp
}

// task is the three steps of one sort of job. Only work runs on other goroutines.
type task struct {
	prepare    func(j *job, number int)
	work, keep func(j *job)
}

// perform does the jobs numbered [from, to) in order, and keeps those that end within the budget.
func (s *original) perform(ctx context.Context, meter *search.Meter, from, to int, t task) {
	limited, cancel := meter.Limit(ctx)
	defer cancel()
	search.Pipeline[*job]{
		NewSlot: func() *job { return &job{original: s, world: s.stage.NewWorld()} },
		Begin: func(j *job) bool {
			if from == to || meter.Spent() {
				return false
			}
			j.steps, j.mostSteps, j.gaveUp = 0, meter.StepsLeft(), false
			t.prepare(j, from)
			from++
			return true
		},
		Work: func(ctx context.Context, j *job) {
			j.ctx = ctx
			t.work(j)
			j.gaveUp = j.gaveUp || ctx.Err() != nil
		},
		Finish: func(j *job) bool {
			counts := !j.gaveUp && j.steps <= meter.StepsLeft()
			if counts {
				t.keep(j)
			}
			meter.Add(min(j.steps, meter.StepsLeft()))
			return counts && limited.Err() == nil
		},
	}.Run(limited, meter.Workers)
}
