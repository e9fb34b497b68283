// Package reach finds where one character can get, given the other takes.
package reach

import (
	"cmp"
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

// defaultSteps is few enough ticks to play after every edit. A small level takes about a third of them.
const defaultSteps = 1_000_000

// scout is one trip, and the cells that it touched.
type scout struct {
	roamer *roam.Roamer
	trip   roam.Trip
	area   *area
}

// Of returns the half-unit cells that a character can touch, as boxes that never overlap. Cells that take a very
// exact jump, or more than the budget, are missing. It searches with the other characters playing their takes: from
// tick 0, and from a few moments of the character's own take, since the others may rely on its start.
// A budget with no Work has defaultSteps, within search.DefaultWork. Only a cancelled context is an error.
func Of(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, character int, options search.Options,
) ([]sim.Box, error) {
	reached, body := newArea(stage.Level.Size), stage.Characters[character]
	if body < 0 {
		return nil, ctx.Err()
	}
	options.Budget.Work = cmp.Or(options.Budget.Work, min(defaultSteps*search.Weight(stage), search.DefaultWork))
	meter := options.Start(stage, "finding the reach")
	limited, cancel := meter.Limit(ctx)
	defer cancel()

	cast := recording.Cast()
	starts := reached.followTake(limited, stage, cast, character, meter)
	// The first trip has two shares. Most of a share is for new ground only.
	share, begun := meter.StepsLeft()/(len(starts)+1), 0
	search.Pipeline[*scout]{
		NewSlot: func() *scout { return &scout{area: newArea(stage.Level.Size)} },
		Begin: func(s *scout) bool {
			if begun == len(starts) {
				return false
			}
			steps := share
			if begun == 0 {
				steps *= 2
			}
			s.trip = roam.Trip{
				From: starts[begun], Character: character, Cast: cast, Allow: s.area.marker(body), PastGoal: true,
				Steps: steps / 4, FrontierSteps: steps - steps/4, Seed: options.Seed + uint64(begun),
			}
			begun++
			return true
		},
		Work: func(ctx context.Context, s *scout) {
			s.roamer = roam.New(stage)
			s.roamer.Roam(ctx, s.trip)
		},
		Finish: func(s *scout) bool {
			reached.absorb(s.area)
			meter.Add(s.roamer.Steps())
			return true
		},
	}.Run(limited, options.Workers)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return reached.boxes(), nil
}

func (a *area) marker(body int) func(*sim.World) bool {
	return func(w *sim.World) bool {
		if b := &w.Bodies[body]; b.Is(sim.Alive) {
			a.mark(b.Box)
		}
		return true
	}
}

// followTake marks what the character's own take touches, however exact it is, and returns the states to search from.
func (a *area) followTake(
	ctx context.Context, stage *sim.Stage, cast timeline.Cast, character int, meter *search.Meter,
) []sim.Snapshot {
	const moments = 3
	w, mark, most := stage.NewWorld(), a.marker(stage.Characters[character]), meter.StepsLeft()/4
	mark(w)
	starts := []sim.Snapshot{stage.Start()}
	end := min(search.Trimmed(cast[character]).Len(), most)
	for moment := 1; moment <= moments && end > 0; moment++ {
		search.Play(ctx, w, &cast, end*moment/moments, func() bool { return mark(w) })
		starts = append(starts, slices.Clone(w.Snapshot()))
	}
	search.Play(ctx, w, &cast, min(cast.Len(), most), func() bool { return mark(w) })
	meter.Add(w.Tick())
	return starts
}
