package timeline

import (
	"context"
	"slices"

	"retake/sim"
)

// Cast holds every character's inputs.
type Cast [sim.MaxCharacters]Inputs

// Len is the length of the longest take.
func (c *Cast) Len() int {
	longest := 0
	for _, in := range c {
		longest = max(longest, in.Len())
	}
	return longest
}

// Equal compares by content.
func (c *Cast) Equal(o *Cast) bool { return slices.EqualFunc(c[:], o[:], Inputs.Equal) }

// At returns the controls that lead from a tick to the next, and the tick at which they change.
func (c *Cast) At(tick int) (controls sim.Controls, until int) {
	ahead := c.from(tick)
	return ahead.next(tick)
}

// from leaves out the runs that end by a tick.
func (c *Cast) from(tick int) (ahead Cast) {
	for character, in := range c {
		ahead[character] = in[in.IndexAt(tick):]
	}
	return ahead
}

// next is At for a cast whose first runs hold the tick, or have just ended. It drops those that have.
func (c *Cast) next(tick int) (controls sim.Controls, until int) {
	until = never
	for character := range c {
		in := &c[character]
		if len(*in) > 0 && (*in)[0].End <= tick {
			*in = (*in)[1:]
		}
		if len(*in) > 0 {
			controls[character], until = (*in)[0].Input, min(until, (*in)[0].End)
		}
	}
	return controls, until
}

// Play steps a world up to a tick, and calls after, if it is not nil, on each new state.
func (c *Cast) Play(w *sim.World, to int, after func()) {
	ahead := c.from(w.Tick())
	for w.Tick() < to {
		controls, until := ahead.next(w.Tick())
		for range min(until, to) - w.Tick() {
			w.Step(controls)
			if after != nil {
				after()
			}
		}
	}
}

// InChunks cuts a long simulation into pieces, so that it can be cancelled.
// It calls advance with ever later ticks after from, the last of which is to.
func InChunks(ctx context.Context, from, to int, advance func(tick int)) error {
	const chunkTicks = 128
	for tick := from; tick < to && ctx.Err() == nil; {
		tick = min(tick+chunkTicks, to)
		advance(tick)
	}
	return ctx.Err()
}
