package trace

import (
	"context"
	"maps"
	"math"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// IDsOn maps the trace's ids to those of a stage's bodies. One with no name is the character that starts nearest.
func (t *Trace) IDsOn(stage *sim.Stage) map[string]string {
	if stage == nil {
		return nil
	}
	var ids []string
	starts := map[string]point{}
	for _, body := range stage.Bodies {
		ids = append(ids, body.ID)
		if body.Kind.Has(sim.Playable) {
			starts[body.ID] = pointOf(body.At)
		}
	}
	if t.unnamed && len(starts) > 0 && !slices.Contains(ids, onlyBody) {
		return map[string]string{onlyBody: t.nearest(starts)}
	}
	return MatchIDs(t.Bodies(), ids)
}

// nearest picks the place at which a log's only body starts. It is empty for none.
func (t *Trace) nearest(starts map[string]point) (nearest string) {
	c := t.follow(onlyBody, sim.Vec{})
	for _, id := range slices.Sorted(maps.Keys(starts)) {
		if nearest == "" || starts[id].minus(c.at(0)).length() < starts[nearest].minus(c.at(0)).length() {
			nearest = id
		}
	}
	return nearest
}

func isCharacter(stage *sim.Stage, id string) bool {
	body, found := stage.BodyIndex(id)
	return found && stage.Bodies[body].Kind.Has(sim.Playable)
}

// SizesOn has the sizes that a stage gives the trace's bodies, by the trace's ids.
func (t *Trace) SizesOn(stage *sim.Stage) map[string]sim.Vec {
	sizes := map[string]sim.Vec{}
	for id, onStage := range t.IDsOn(stage) {
		body, _ := stage.BodyIndex(onStage)
		sizes[id] = stage.Bodies[body].Size
	}
	return sizes
}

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

// Backdrop makes up a level to show traces that have none behind them: an empty room as
// large as they need, with a body for each id. Those named after the characters' colours, or
// else the first four, are characters, and the rest are crates.
func Backdrop(traces ...*Trace) *sim.Level {
	level := &sim.Level{Name: "Trace", Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning()}
	var ids []string
	starts := map[string]sim.Vec{}
	for _, t := range traces {
		known := MatchIDs(t.Bodies(), ids)
		for _, id := range t.Bodies() {
			if c := t.follow(id, sim.Vec{}); known[id] == "" && c.placed {
				ids, starts[id] = append(ids, id), sim.Vec{X: withinRoom(c.at(0).x), Y: withinRoom(c.at(0).y)}
			}
		}
		_, high := t.bounds()
		level.Size = sim.Vec{X: max(level.Size.X, roomFor(high.x)), Y: max(level.Size.Y, roomFor(high.y))}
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
			spawn := sim.NewEntity(id, level.Kinds.First(sim.Playable), starts[id])
			level.Entities = append(level.Entities, spawn.With(sim.Character, sim.Value{Int: int32(character + 1)}))
		}
	}
	for _, id := range ids {
		level.Entities = append(level.Entities, sim.NewEntity(id, level.Kinds.First(sim.Pushable), starts[id]))
	}
	return level
}

func roomFor(coordinate float64) sim.Fixed {
	const margin = 3
	return sim.Fixed(min(max(math.Ceil(coordinate/float64(sim.Unit))+margin, 0), sim.MaxExtent.Float())) * sim.Unit
}

func withinRoom(coordinate float64) sim.Fixed {
	if !(coordinate > 0) {
		return 0
	}
	return sim.Fixed(min(coordinate, float64(sim.MaxExtent-sim.Unit))) / sim.Milli * sim.Milli
}
