package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"retake/sim"
	"retake/sim/simtest"
)

// editedScene is a level to record on, and an edit of it.
type editedScene struct {
	name  string
	stage *sim.Stage
	ticks int
	edit  func(*sim.Level) *sim.Level
}

// scenesForRelease counts the first scenes, which are all that 0.1.0 finishes within a few seconds.
const scenesForRelease = 4

func editedScenes(puzzle *sim.Stage) []editedScene {
	const (
		short, minute = 500, 60 * sim.TickRate
		mover         = "mover, at: [%d, %d], size: [3, 1], path: [[4, 0]]"
		slanting      = "mover, at: [%d, %d], size: [3, 1], path: [[4, 1]]"
	)
	random, retime := simtest.Rand(1), each(retimed)
	shifted := func(ids ...string) func(*sim.Level) *sim.Level { return each(only(moved(sim.Vec{X: sim.Unit}), ids)) }
	return []editedScene{
		{"The puzzle's hour, a ledge moved", puzzle, hour, shifted("ledge-22")},
		{"The same, three ledges moved", puzzle, hour, shifted("ledge-22", "ledge-30", "ledge-35")},
		{"The same, nearly everything nudged", puzzle, hour, each(nudged(random))},
		{"300 movers retimed", inRows(300, 12, mover).stage(), short, retime},
		{"1,000 of them", inRows(1000, 12, mover).stage(), short, retime},
		{"10,000 of them", inRows(10_000, 12, mover).stage(), short, retime},
		{"1,000 on a slant, for 20 minutes", inRows(1000, 12, slanting).stage(), 20 * minute, retime},
		{"1,000 on one lever", onOneLever(inRows(1000, 12, mover+", when: [lever]")).stage(), short, retime},
		{"1,000 that each carry a crate", ridden(inRows(1000, 12, mover), 12).stage(), short, retime},
		{"The same, with teleporters and balls", farReaching(ridden(inRows(1000, 12, mover), 12)).stage(), short, retime},
		{
			"1,000 with crates, the characters among them, and gravity changed",
			ridden(inRows(1000, 2, mover), 2).stage(), minute,
			func(level *sim.Level) *sim.Level { return retime(level).WithTuning(int(sim.Gravity), 45*sim.Unit) },
		},
		{"1,000 crates one unit apart, their shelves lowered", shelves(2, 50), short, each(lowered)},
		{"The same, side by side", shelves(1, 50), short, each(lowered)},
		{"One unit apart, the characters among them", shelves(2, 4), short, each(lowered)},
		{"100 rooms of random entities, nearly everything nudged", randomRooms(random, 100), minute, each(nudged(random))},
	}
}

// inRows has that many of an entity, in rows of 100 from a height up.
func inRows(count, y int, entity string) *sketch {
	s := newSketch(1010, 520, "")
	s.addCharacters(1, 1)
	for i := range count {
		s.add(entity, i%100*10, y+i/100*5)
	}
	return s
}

// ridden puts a crate on each of inRows' first 1,000.
func ridden(s *sketch, y int) *sketch {
	for i := range 1000 {
		s.add("crate, at: [%d, %d]", i%100*10+1, y+1+i/100*5)
	}
	return s
}

func onOneLever(s *sketch) *sketch {
	s.WriteString("  - {id: lever, kind: lever, at: [3, 1], on: true}\n")
	return s
}

func farReaching(s *sketch) *sketch {
	s.WriteString("  - {id: west, kind: teleporter, at: [7, 1], to: east}\n")
	s.WriteString("  - {id: east, kind: teleporter, at: [900, 1], to: west}\n")
	s.add("balls, at: [300, 1], size: [6, 4], count: 20")
	return s
}

func shelves(pitch, firstX int) *sim.Stage {
	s := newSketch(2100, 20, "")
	s.addCharacters(1, 10)
	for i := range 1000 {
		s.add("platform, at: [%d, 5], size: [1, 1]", firstX+pitch*i)
		s.add("crate, at: [%d, 8]", firstX+pitch*i)
	}
	return s.stage()
}

// randomRooms is a row of the tests' random levels. The characters are those of the first.
func randomRooms(random *rand.Rand, count int) *sim.Stage {
	const pitch = 32
	level := newSketch(count*pitch, 16, "").stage().Level
	for room := range count {
		prefix := fmt.Sprint("room-", room, "-")
		for _, e := range simtest.Level(random).Entities {
			if room == 0 || !e.Kind.Has(sim.Playable) && e.BallCount() == 0 {
				e = moved(sim.Vec{X: sim.Fixed(room*pitch) * sim.Unit})(e).WithID(prefix + e.ID)
				level = level.WithEntities(append(level.Entities, e.Retargeted(func(_ *sim.Prop, id string) string {
					if id == "" {
						return ""
					}
					return prefix + id
				})))
			}
		}
	}
	return sim.Compile(level.WithoutLooseEnds())
}

func each(edit func(*sim.Entity) *sim.Entity) func(*sim.Level) *sim.Level {
	return func(level *sim.Level) *sim.Level { return level.Map(edit) }
}

func moved(by sim.Vec) func(*sim.Entity) *sim.Entity {
	return func(e *sim.Entity) *sim.Entity { return e.With(sim.At, sim.Value{Vec: e.At.Add(by)}) }
}

func only(edit func(*sim.Entity) *sim.Entity, ids []string) func(*sim.Entity) *sim.Entity {
	return func(e *sim.Entity) *sim.Entity {
		if !slices.Contains(ids, e.ID) {
			return e
		}
		return edit(e)
	}
}

// nudged spares the characters and the floors.
func nudged(random *rand.Rand) func(*sim.Entity) *sim.Entity {
	return func(e *sim.Entity) *sim.Entity {
		if e.At.Y == 0 || e.Kind.Has(sim.Playable) {
			return e
		}
		return moved(sim.Vec{X: sim.Milli * sim.Fixed(1+random.IntN(50))})(e)
	}
}

func retimed(e *sim.Entity) *sim.Entity {
	if !e.Kind.Has(sim.MovingSolid) {
		return e
	}
	return e.With(e.Kind.Prop("speed"), sim.Value{Number: 3 * sim.Unit})
}

func lowered(e *sim.Entity) *sim.Entity {
	if e.At.Y != 5*sim.Unit {
		return e
	}
	return moved(sim.Vec{Y: -sim.Unit})(e)
}
