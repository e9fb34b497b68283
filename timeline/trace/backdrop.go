package trace

import (
	"math"
	"slices"

	"retake/sim"
)

// Backdrop makes up a level to show traces that have none behind them: an empty room as
// large as they need, with a body for each id. Those named after the characters' colours, or
// else the first four, are characters, and the rest are crates.
func Backdrop(traces ...*Trace) *sim.Level {
	level := &sim.Level{Name: "Trace", Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning()}
	var ids []string
	starts := map[string]sim.Vec{}
	for _, t := range traces {
		known := matchIDs(t.Bodies(), ids)
		for _, id := range t.Bodies() {
			if c := t.follow(id, sim.Vec{}); known[id] == "" && c.placed {
				ids, starts[id] = append(ids, id), sim.Vec{X: withinRoom(c.at(0).x), Y: withinRoom(c.at(0).y)}
			}
		}
		_, high := t.bounds()
		level.Size = sim.Vec{X: max(level.Size.X, roomFor(high.x)), Y: max(level.Size.Y, roomFor(high.y))}
	}
	named := matchIDs(sim.CharacterNames[:], ids)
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
