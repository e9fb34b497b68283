package main

import (
	"fmt"
	"slices"
	"strings"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

const (
	fiveMinutes = 5 * 60 * sim.TickRate
	hour        = 60 * 60 * sim.TickRate
	puzzlePath  = "timeline/testdata/puzzle.yaml"
)

// sketch is a level's text, under construction.
type sketch struct{ strings.Builder }

func newSketch(width, height int, tuning string) *sketch {
	s := &sketch{}
	fmt.Fprintf(s, "size: [%d, %d]\ntuning: {%s}\nentities:\n", width, height, tuning)
	s.add("platform, at: [0, 0], size: [%d, 1]", width)
	return s
}

// add takes an entity from its kind on.
func (s *sketch) add(format string, values ...int) {
	args := []any{s.Len()}
	for _, value := range values {
		args = append(args, value)
	}
	fmt.Fprintf(s, "  - {id: e%d, kind: "+format+"}\n", args...)
}

func (s *sketch) addCharacters(spacing, y int) {
	for character := range sim.MaxCharacters {
		s.add("spawn, at: [%d, %d], character: %d", 2+character*spacing, y, character+1)
	}
}

// stage panics for a sketch that is wrong, since they are all written here.
func (s *sketch) stage() *sim.Stage { return mustCompile([]byte(s.String())) }

func mustCompile(text []byte) *sim.Stage {
	file, err := levels.Parse(textfile.Position{File: "scene"}, text)
	if err != nil {
		panic(err)
	}
	return sim.Compile(file.Level)
}

// ballBox is the ball scene: a closed box of that width, and balls with every default.
func ballBox(width, count int) *sim.Stage {
	s := newSketch(width, 125, "gravity: 30")
	s.add("platform, at: [0, 121], size: [%d, 1]", width)
	s.add("balls, at: [0, 1], size: [%d, 120], count: %d", width, count)
	s.add("spawn, at: [2, 122], character: 1")
	return s.stage()
}

func siege() *sim.Stage {
	stress := levels.Stress()
	return mustCompile(
		stress[slices.IndexFunc(stress, func(s levels.Shipped) bool { return s.Name == "the-siege" })].Level,
	)
}

func puzzle() (*sim.Stage, error) {
	file, err := new(levels.Options).Load(puzzlePath)
	if err != nil {
		return nil, err
	}
	return sim.Compile(file.Level), nil
}

// amongStatics adds 10,000 platforms in a grid that begins just over the characters' reach.
func amongStatics(level *sim.Level) *sim.Level {
	larger := level.WithEntities(slices.Clone(level.Entities))
	larger.Size.Y = 420 * sim.Unit
	for i := range 10_000 {
		e := sim.NewEntity(
			fmt.Sprint("static-", i), sim.Platform,
			sim.Vec{X: sim.Fixed(i%50*2) * sim.Unit, Y: sim.Fixed(16+i/50*2) * sim.Unit},
		)
		e.Size = sim.Vec{X: sim.Unit, Y: sim.Unit / 2}
		larger.Entities = append(larger.Entities, e)
	}
	return larger
}

func wandering(ticks int) timeline.Cast {
	return replaytest.CastOf(simtest.Wander(simtest.Rand(1), ticks))
}
