package trace

import (
	"context"
	"math"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Tracks resamples the trace at 50 ticks a second, in straight lines between rows, for drawing on a stage
// and by its ids. Ask Compare for desyncs: it does not mistake those lines for positions.
func (t *Trace) Tracks(ctx context.Context, stage *sim.Stage) (map[string]timeline.Track, error) {
	if t.LastTick() > timeline.MaxTicks {
		return nil, textfile.Position{File: t.Name}.Errorf("longer than the limit of 24 hours for playing")
	}
	tracks, sizes := map[string]timeline.Track{}, t.SizesOn(stage)
	for id, onStage := range t.IDsOn(stage) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c := t.follow(id, sizes[id]); c.placed {
			tracks[onStage] = c.track()
		}
	}
	return tracks, nil
}

func (c *cursor) track() timeline.Track {
	var w timeline.TrackWriter
	inReach := func(f float64) sim.Fixed {
		const farthest = float64(2 * sim.MaxExtent)
		return sim.Fixed(math.Round(max(-farthest, min(f, farthest))))
	}
	for tick := range c.trace.LastTick() + 1 {
		seconds := float64(tick) / sim.TickRate
		for c.upcoming() <= seconds+instant {
			c.next++
		}
		at := c.at(max(c.next-1, 0))
		switch {
		case c.absent(seconds) && seconds >= c.trace.start():
			at.x = math.NaN()
		case c.inside() && c.at(c.next).finite() && !c.absent((c.secondsOf(c.next-1)+c.secondsOf(c.next))/2):
			at = c.between(seconds)
		}
		if at.finite() {
			w.Append(sim.Vec{X: inReach(at.x), Y: inReach(at.y)})
		} else {
			w.Append(timeline.Absent)
		}
	}
	return w.Track
}

// bounds is the box around all finite positions, in the steps of a sim.Fixed.
func (t *Trace) bounds() (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for id := range t.bodies {
		c := t.follow(id, sim.Vec{})
		for i := range c.len() {
			if at := c.at(i); at.finite() {
				low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
			}
		}
	}
	return low, high
}
