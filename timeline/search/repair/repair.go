// Package repair makes a replay win again after its level was edited, by a small change of inputs.
package repair

import (
	"context"
	"errors"
	"iter"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/roam"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

// Why Repair did not search.
var (
	ErrIntact   = errors.New("nothing to repair")
	ErrNeverWon = errors.New("it has desyncs, but never reached the goal, so there is no win to restore")
)

// Result is a repaired replay.
type Result struct {
	// Recording wins with no desync, and has the bookmarks and alternatives of the broken one.
	Recording *timeline.Recording
	// BrokenAt is the tick of the first desync or, without one, of the lost goal.
	BrokenAt int
	// Changes are by tick. There are none if the takes still won, and only their tracks were renewed.
	Changes []Change
}

// Repair searches from just before the first desync. The error is ErrIntact where
// the replay passes verify, or else ErrNeverWon, search.ErrNotFound or the context's.
// Where the solver was tried, that of ErrNotFound is a *solve.Failure.
func Repair(
	ctx context.Context, stage *sim.Stage, broken *timeline.Recording, options search.Options,
) (*Result, error) {
	meter := options.Start(stage, "replaying")
	verdict, err := verify.Recording(ctx, stage, broken, verify.Options{})
	if err != nil {
		return nil, err
	}
	win := solve.Win{Cast: broken.Cast(), GoalTick: verdict.GoalTick}
	if !verdict.Failed() {
		return nil, ErrIntact
	}
	result := &Result{BrokenAt: verdict.Findings[0].FirstTick}
	switch {
	case verdict.LostGoal() != nil:
		win, err = mend(ctx, stage, broken, result.BrokenAt, meter)
		if err != nil {
			return nil, err
		}
	case verdict.GoalTick == sim.NoTick:
		return nil, ErrNeverWon
	}
	result.Recording, err = search.Record(ctx, stage, broken, win.Cast, win.GoalTick)
	if err != nil {
		return nil, err
	}
	result.Changes = changes(stage, broken.Cast(), result.Recording.Cast())
	return result, nil
}

// repairer holds one search. Of its methods, only play runs on other goroutines.
type repairer struct {
	ctx      context.Context
	stage    *sim.Stage
	meter    *search.Meter
	original timeline.Cast
	course   *course
	roamer   *roam.Roamer
	seed     uint64
	// start is a run that every candidate of this round has in common.
	start *attempt
}

// lookBack is how long before a break the inputs may change.
const lookBack = 3 * sim.TickRate

// mend goes from break to break. Where no small change gets further, it has the solver finish the level.
func mend(
	ctx context.Context, stage *sim.Stage, broken *timeline.Recording, brokenAt int, meter *search.Meter,
) (solve.Win, error) {
	limited, cancel := meter.Limit(ctx)
	defer cancel()
	m := &repairer{
		ctx: limited, stage: stage, meter: meter, original: broken.Cast(),
		course: newCourse(stage, broken), roamer: roam.New(stage), seed: meter.Seed,
	}
	var failures *solve.Failure
	for effort := 1; !m.isOver(); effort++ {
		best := m.replay(m.atTickZero(), m.original, broken.Len()+search.Grace)
		for at := brokenAt; !best.won && !m.isOver(); at = max(brokenAt, best.breakTick(m.course)) {
			next := m.advance(best, at, effort)
			if next == best {
				break
			}
			best = next
		}
		if best.won {
			return solve.Win{Cast: best.cast, GoalTick: best.tick}, nil
		}
		puzzle, parts := solve.Puzzle{Stage: stage, Opening: m.original, OpeningTicks: max(0, brokenAt-lookBack)}, 2
		// The first try goes on from all that still works. Later ones start earlier, in case that is a dead end.
		if effort == 1 {
			astray := max(brokenAt, best.breakTick(m.course))
			puzzle.Opening, puzzle.OpeningTicks, parts = best.cast, max(0, astray-sim.TickRate), 4
		}
		part := meter.Part(parts, "looking for another way to the goal")
		part.Seed += uint64(effort)
		win, err := solve.Find(ctx, puzzle, part)
		failure, failed := errors.AsType[*solve.Failure](err)
		if !failed {
			return win, err
		}
		if failures == nil {
			failures = failure
		} else {
			failures.Add(failure)
		}
		if part.Steps() == 0 && effort > 1 {
			break // There is no goal, or nobody is alive.
		}
	}
	if failures == nil || ctx.Err() != nil {
		return solve.Win{}, meter.NotFound(ctx)
	}
	failures.NotFound, failures.Ticks = meter.NotFound(ctx), meter.Steps()
	return solve.Win{}, failures
}

func (m *repairer) isOver() bool { return m.meter.Spent() || m.ctx.Err() != nil }

// advance returns the first candidate that wins, or else the one that gets furthest, which may be the base.
func (m *repairer) advance(base *attempt, at, effort int) *attempt {
	m.start = m.replay(m.atTickZero(), base.cast, max(0, at-lookBack))
	m.meter.Doing = "adjusting the inputs at " + timeline.Clock(at)
	best := m.bestOf(base, m.nudges(base.cast, at))
	// The first desync can be far too early: a moved lift has one from tick 0, long before anyone needs it.
	if astray := base.breakTick(m.course); !best.won && astray > at+sim.TickRate/2 {
		best = m.bestOf(best, m.nudges(base.cast, astray))
	}
	for _, lead := range [...]int{sim.TickRate / 5, sim.TickRate, lookBack} {
		for _, character := range base.suspects(m.course) {
			if from := max(at, base.advancedAt[character]) - lead; !best.won && !m.isOver() {
				best = m.bestOf(best, m.detours(base.cast, character, max(from, m.start.tick), effort))
			}
		}
	}
	return best
}

// bestOf plays candidates on every core, in order, until one wins.
func (m *repairer) bestOf(best *attempt, candidates iter.Seq[timeline.Cast]) *attempt {
	type trial struct {
		world  *sim.World
		cast   timeline.Cast
		result *attempt
	}
	next, stop := iter.Pull(candidates)
	defer stop()
	search.Pipeline[*trial]{
		NewSlot: func() *trial { return &trial{world: m.stage.NewWorld()} },
		Begin: func(t *trial) (more bool) {
			t.cast, more = next()
			return more
		},
		Work: func(ctx context.Context, t *trial) {
			t.result = m.play(ctx, t.world, m.start, t.cast, max(t.cast.Len(), m.course.goalTick)+search.Grace)
		},
		Finish: func(t *trial) bool {
			m.meter.Add(t.result.tick - m.start.tick)
			if t.result.won || t.result.progress() > best.progress() {
				best = t.result
			}
			return !best.won && !m.isOver()
		},
	}.Run(m.ctx, m.meter.Workers)
	return best
}
