// Package solve searches for takes that win a level. It plans which character
// goes where and when, and package roam finds the movement for each leg.
package solve

import (
	"context"
	"math/rand/v2"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

// Options steer Solve.
type Options struct {
	search.Options
	// Characters is how many may move, or 0 for all. The others stay idle.
	Characters int
}

// Solve returns a verified, forgiving recording that wins. The error is a *Failure or the context's.
func Solve(ctx context.Context, stage *sim.Stage, options Options) (*timeline.Recording, error) {
	puzzle, meter := Puzzle{Stage: stage, Characters: options.Characters}, options.Start(stage, "searching")
	win, err := Find(ctx, puzzle, meter)
	if err != nil {
		return nil, err
	}
	meter.Doing = "centring the presses"
	win = centre(ctx, puzzle, win, meter)
	return search.Record(ctx, stage, &timeline.Recording{}, win.Cast, win.GoalTick)
}

// Puzzle is a level, and the terms on which to win it.
type Puzzle struct {
	Stage *sim.Stage
	// Characters is how many may move, or 0 for all.
	Characters int
	// Allow, unless nil, refuses the states to stay out of. Several goroutines call it at once.
	Allow func(*sim.World) bool
	// Opening is played up to OpeningTicks, and the search starts there.
	Opening      timeline.Cast
	OpeningTicks int
}

// Win is a cast that reaches the goal.
type Win struct {
	Cast     timeline.Cast
	GoalTick int
}

// Find is Solve for other searches: on further terms, within a running budget, and not yet recorded.
func Find(ctx context.Context, puzzle Puzzle, meter *search.Meter) (Win, error) {
	limited, cancel := meter.Limit(ctx)
	defer cancel()
	p := newPlanner(puzzle, rand.New(rand.NewPCG(meter.Seed, 1)))
	got := newHeadway(puzzle.Stage)
	fail := func() error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return got.failure(meter.NotFound(ctx), meter.Steps())
	}
	if !p.open(limited, got) {
		return Win{}, fail()
	}
	var found *Win
	begun, finished := 0, 0
	search.Pipeline[*leg]{
		NewSlot: func() *leg { return &leg{roamer: roam.New(puzzle.Stage), headway: newHeadway(puzzle.Stage)} },
		Begin: func(l *leg) bool {
			if begun-finished >= legsAtOnce(finished) || meter.Spent() || !p.choose(l) {
				return false
			}
			l.trip.MostSteps = meter.StepsLeft()
			begun++
			return true
		},
		Work: func(ctx context.Context, l *leg) { l.explore(ctx, p.sketcher) },
		Finish: func(l *leg) bool {
			finished++
			meter.Add(l.roamer.Steps())
			got.add(l.headway)
			if !meter.Late() { // The timer of a context waits for a free core, so a leg can outlast the time.
				found = l.win
			}
			if found != nil || meter.Spent() || limited.Err() != nil {
				return false
			}
			p.learn(l)
			return true
		},
	}.Run(limited, meter.Workers)
	if found == nil {
		return Win{}, fail()
	}
	meter.Doing = "tidying"
	return tidy(ctx, puzzle, *found, meter), ctx.Err()
}

// legsAtOnce is how many legs are chosen before the result of the first is known. Not knowing costs
// most at the start, when each leg teaches much; a long search can keep more cores busy.
func legsAtOnce(finished int) int {
	const atFirst, legsForOneMore = 6, 64
	return atFirst + finished/legsForOneMore
}
