package trace

import (
	"context"
	"fmt"
	"math"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Tracks resamples the trace at 50 ticks a second, in straight lines between samples, for
// drawing. Ask Compare for desyncs: it does not mistake those lines for positions.
func (t *Trace) Tracks(ctx context.Context) (map[string]timeline.Track, error) {
	if t.LastTick() > timeline.MaxTicks {
		return nil, textfile.Position{File: t.Name}.Errorf("longer than the limit of 24 hours for playing")
	}
	tracks := make(map[string]timeline.Track, len(t.bodies))
	for _, id := range t.Bodies() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		track, err := (&cursor{trace: t, series: t.bodies[id]}).track()
		if err != nil {
			return nil, textfile.Position{File: t.Name}.Errorf("%q %w", id, err)
		}
		tracks[id] = track
	}
	return tracks, nil
}

func (c *cursor) track() (timeline.Track, error) {
	var w timeline.TrackWriter
	for tick := range c.trace.LastTick() + 1 {
		seconds := float64(tick) / sim.TickRate
		for c.upcoming() <= seconds+instant {
			c.next++
		}
		var at point
		switch {
		case c.next > 0 && c.next < c.count:
			at = c.between(seconds)
		case c.overdue(seconds):
			w.Append(timeline.Absent)
			continue
		default:
			at = c.get(max(c.next-1, 0)).at()
		}
		if farthest := float64(2 * sim.MaxExtent); math.Abs(at.x) > farthest || math.Abs(at.y) > farthest {
			return w.Track, fmt.Errorf("is far outside any level at tick %d; set the scale if the trace is in pixels", tick)
		}
		w.Append(sim.Vec{X: sim.Fixed(math.Round(at.x)), Y: sim.Fixed(math.Round(at.y))})
	}
	return w.Track, nil
}

// Backdrop makes up a level to show traces that have none behind them: an empty room as
// large as they need, with a body for each id. Those named after the characters' colours, or
// else the first four, are characters, and the rest are crates.
func Backdrop(traces ...*Trace) *sim.Level {
	level := &sim.Level{Name: "Trace", Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning()}
	var ids []string
	for _, t := range traces {
		known := MatchIDs(t.Bodies(), ids)
		ids = append(ids, slices.DeleteFunc(t.Bodies(), func(id string) bool { return known[id] != "" })...)
		for _, body := range t.bodies {
			for i := range body.count {
				at := body.get(i).at()
				level.Size = sim.Vec{X: max(level.Size.X, roomFor(at.x)), Y: max(level.Size.Y, roomFor(at.y))}
			}
		}
	}
	named := MatchIDs(sim.CharacterNames[:], ids)
	for _, id := range named {
		ids = slices.DeleteFunc(ids, func(other string) bool { return other == id })
	}
	for character, name := range sim.CharacterNames {
		id := named[name]
		if id == "" && len(named) == 0 && len(ids) > 0 {
			id, ids = ids[0], ids[1:]
		}
		if id != "" {
			spawn := sim.NewEntity(id, level.Kinds.First(sim.Playable), sim.Vec{})
			level.Entities = append(level.Entities, spawn.With(sim.Character, sim.Value{Int: int32(character + 1)}))
		}
	}
	for _, id := range ids {
		level.Entities = append(level.Entities, sim.NewEntity(id, level.Kinds.First(sim.Pushable), sim.Vec{}))
	}
	return level
}

func roomFor(coordinate float64) sim.Fixed {
	const margin = 3
	return sim.Fixed(min(max(math.Ceil(coordinate/float64(sim.Unit))+margin, 0), sim.MaxExtent.Float())) * sim.Unit
}
