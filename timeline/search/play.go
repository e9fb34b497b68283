package search

import (
	"context"

	"retake/sim"
	"retake/timeline"
)

// Grace is how long after its last input a changed run may still win, in ticks.
const Grace = sim.TickRate

// Play steps a world until it has won or is at a tick, and reports whether it has won.
// It gives up when the context ends, or when goOn, unless nil, refuses a new state.
func Play(ctx context.Context, w *sim.World, cast *timeline.Cast, to int, goOn func() bool) bool {
	for w.Tick() < to && w.GoalTick() == sim.NoTick {
		controls, until := cast.At(w.Tick())
		for w.Tick() < min(until, to) && w.GoalTick() == sim.NoTick {
			w.Step(controls)
			if goOn != nil && !goOn() || Interrupted(ctx, w) {
				return false
			}
		}
	}
	return w.GoalTick() != sim.NoTick
}

// Interrupted looks at the context every few ticks, which is cheap enough for any loop.
func Interrupted(ctx context.Context, w *sim.World) bool { return w.Tick()%16 == 0 && ctx.Err() != nil }
