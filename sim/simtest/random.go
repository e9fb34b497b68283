// Package simtest makes seeded levels and inputs for the tests of every package.
package simtest

import (
	"math/rand/v2"
	"strconv"

	"retake/sim"
)

// Rand returns a generator that a seed fixes.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Level returns a small, crowded, valid level with every character, and
// entities of any kind anywhere, inside each other too.
func Level(r *rand.Rand) *sim.Level { return LevelWith(r, sim.BuiltIn) }

// LevelWith is Level for another catalog.
func LevelWith(r *rand.Rand, kinds sim.Catalog) *sim.Level {
	level := &sim.Level{Name: "Random", Size: sim.Vec{X: 16 * sim.Unit, Y: 12 * sim.Unit}, Tuning: sim.DefaultTuning()}
	if kinds != sim.BuiltIn {
		level.Kinds, level.Shared = kinds, &sim.Shared{Tuning: level.Tuning, Kinds: kinds}
	}
	if r.IntN(4) == 0 {
		level.Tuning[sim.RunSpeed] = length(r, 2, 150)
		level.Tuning[sim.Gravity] = length(r, 10, 900)
		level.Tuning[sim.FallSpeed] = length(r, 10, 300)
	}
	floor := sim.NewEntity("floor", sim.Platform, sim.Vec{})
	floor.Size.X = level.Size.X - length(r, 0, 2)
	level.Entities = append(level.Entities, floor)
	for character, name := range sim.CharacterNames {
		spawn := Entity(r, level, name, sim.Spawn)
		level.Entities = append(level.Entities, spawn.With(sim.Character, sim.Value{Int: int32(character + 1)}))
	}
	favourites := []*sim.Kind{sim.Crate, sim.Crate, sim.Mover, sim.Pillar, sim.Button, sim.Platform}
	for i := range 6 + r.IntN(16) {
		kind := favourites[r.IntN(len(favourites))]
		other := kinds.All()[r.IntN(len(kinds.All()))]
		if r.IntN(3) == 0 && !other.Has(sim.Playable) {
			kind = other
		}
		level.Entities = append(level.Entities, Entity(r, level, kind.Name+"-"+strconv.Itoa(i), kind))
	}
	return level
}

// Entity returns an entity for the level, with a random value for every property.
func Entity(r *rand.Rand, level *sim.Level, id string, kind *sim.Kind) *sim.Entity {
	for e := sim.NewEntity(id, kind, sim.Vec{}); ; {
		for _, p := range kind.Props {
			if !p.IsArt() {
				e = e.With(p, value(r, level, p))
			}
		}
		if _, err := e.Check(); err == nil {
			return e
		}
	}
}

var awkwardTexts = []string{"", "Hello", "12", "null", " a, b: [c] # d", "two\nlines", `"\`, "héllo 🦉"}

func value(r *rand.Rand, level *sim.Level, p *sim.Prop) (v sim.Value) {
	offset := func() sim.Vec {
		return sim.Vec{X: length(r, -6, 6) * sim.Fixed(r.IntN(2)), Y: length(r, -6, 6) * sim.Fixed(r.IntN(2))}
	}
	switch p.Type {
	case sim.NumberProp:
		v.Number = min(max(p.Min, length(r, 0, 1<<r.IntN(7))), p.Max)
	case sim.IntegerProp:
		v.Int = p.Least + r.Int32N(4)
	case sim.FlagProp:
		v.Flag = r.IntN(3) == 0
	case sim.ChoiceProp:
		v.Choice = p.Choices[r.IntN(len(p.Choices))]
	case sim.TextProp:
		v.Text = awkwardTexts[r.IntN(len(awkwardTexts))]
	case sim.RefProp:
		i := r.IntN(len(level.Entities) + 1)
		if i < len(level.Entities) {
			v.Text = level.Entities[i].ID
		}
	case sim.DecimalProp:
		v.Text = []string{"0", "-2.5", "0.0001", "1250000", "1e+21"}[r.IntN(5)]
	case sim.ColourProp:
		v.Text = []string{"#ffffff", "#102030", "#a0b0c080"}[r.IntN(3)]
	case sim.PairProp:
		v.Items = []sim.Value{{Text: length(r, -6, 6).String()}, {Text: length(r, -6, 6).String()}}
	case sim.ListProp:
		for range r.IntN(3) {
			v.Items = append(v.Items, value(r, level, p.Item))
		}
	case sim.PointProp:
		v.Vec = sim.Vec{X: length(r, 0, 14), Y: sim.Unit + length(r, 0, 6)*sim.Fixed(r.IntN(2))}
	case sim.SizeProp:
		v.Vec = sim.Vec{X: max(p.Min, length(r, 0, 3)), Y: max(p.Min, length(r, 0, 2))}
	case sim.RangeProp:
		least := max(p.Min, length(r, 0, 2))
		v.Vec = sim.Vec{X: least, Y: least + length(r, 0, 2)}
	case sim.OffsetProp:
		v.Vec = offset()
	case sim.PathProp:
		for range 1 + r.IntN(3) {
			v.Path = append(v.Path, offset())
		}
	case sim.LinksProp:
		for _, e := range level.Entities {
			if e.Kind.Has(sim.SignalOut) && r.IntN(2) == 0 {
				v.Links = append(v.Links, e.ID)
			}
		}
	}
	return v
}

// length is mostly on the quarter grid, where edges meet exactly.
func length(r *rand.Rand, least, most int) sim.Fixed {
	step := sim.Unit / 4
	if r.IntN(4) == 0 {
		step = sim.Milli
	}
	return sim.Fixed(least)*sim.Unit + step*sim.Fixed(r.IntN((most-least)*int(sim.Unit/step)+1))
}

// Input returns one random input.
func Input(r *rand.Rand) sim.Input {
	tilts := []int8{
		0, -sim.FullTilt, sim.FullTilt, -sim.FullTilt, sim.FullTilt, int8(r.IntN(2*sim.FullTilt+1) - sim.FullTilt),
	}
	return sim.Input{
		X: tilts[r.IntN(len(tilts))], Y: tilts[r.IntN(len(tilts))] * int8(r.IntN(2)),
		Jump: r.IntN(3) == 0, Use: r.IntN(4) == 0,
	}
}

// Controls returns input for that many ticks, which each character changes about five times a second.
func Controls(r *rand.Rand, ticks int) []sim.Controls {
	all := make([]sim.Controls, ticks)
	var held sim.Controls
	for tick := range all {
		for character := range held {
			if r.IntN(10) == 0 {
				held[character] = Input(r)
			}
		}
		all[tick] = held
	}
	return all
}

// Wander returns the benchmarks' input: every 40 ticks each character picks
// left, right or nothing, and every 75 ticks it jumps.
func Wander(r *rand.Rand, ticks int) []sim.Controls {
	all := make([]sim.Controls, ticks)
	var held sim.Controls
	for tick := range all {
		for character := range held {
			if tick%40 == 0 {
				held[character].X = int8(r.IntN(3)-1) * sim.FullTilt
			}
			held[character].Jump = tick%75 < 25
		}
		all[tick] = held
	}
	return all
}
