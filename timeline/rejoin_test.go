package timeline_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

var editSeeds = flag.Uint64("edit-seeds", 100, "how many levels TestAnyEditGivesAStraightRun edits")

// roomyLevel has space that nothing gets to, and a little terrain.
func roomyLevel(r *rand.Rand) *sim.Level {
	level := simtest.Level(r)
	level.Size = sim.Vec{X: 28 * sim.Unit, Y: 20 * sim.Unit}
	floor := sim.Run{Length: 28, Cell: '#'}
	return level.WithTerrain(level.Terrain.With(floor))
}

// editedAnywhere changes, moves, adds, removes or paints one thing.
func editedAnywhere(r *rand.Rand, level *sim.Level) *sim.Level {
	chosen := level.Entities[r.IntN(len(level.Entities))]
	replace := func(with *sim.Entity) *sim.Level {
		return level.Map(func(e *sim.Entity) *sim.Entity {
			if e == chosen {
				return with
			}
			return e
		})
	}
	offset := sim.Vec{X: sim.Fixed(r.IntN(48)) * sim.Unit / 4, Y: sim.Fixed(r.IntN(40)) * sim.Unit / 4}
	switch kinds := sim.BuiltIn.All(); r.IntN(8) {
	case 0:
		return replace(simtest.Edited(r, level, chosen))
	case 1:
		return replace(chosen.Moved(sim.Vec{X: offset.X/8 - sim.Unit/2, Y: offset.Y / 8}))
	case 2:
		if !chosen.Kind.Has(sim.Playable) {
			return replace(nil).WithoutLooseEnds()
		}
	case 3, 4:
		cells := sim.Run{X: r.IntN(25), Y: r.IntN(12), Length: 1 + r.IntN(3), Cell: sim.Cell("#=^H"[r.IntN(4)])}
		return level.WithTerrain(level.Terrain.With(cells))
	default:
		if kind := kinds[r.IntN(len(kinds))]; !kind.Has(sim.Playable) {
			added := simtest.Entity(r, level, fmt.Sprint("added-", r.Uint32()), kind).Moved(offset)
			return level.WithEntities(append(slices.Clip(level.Entities), added))
		}
	}
	return level
}

func TestAnyEditGivesAStraightRun(t *testing.T) {
	const ticks = 360
	var filled, simulated int
	for seed := range *editSeeds {
		r := simtest.Rand(seed)
		versions, cast := []*sim.Level{roomyLevel(r)}, replaytest.CastOf(simtest.Controls(r, ticks))
		stage := sim.Compile(versions[0])
		line := timeline.New(stage, cast, budgetFor(stage, 8+r.IntN(60)))
		line.Fill(ticks)
		for range 12 {
			level := editedAnywhere(r, versions[len(versions)-1])
			switch from, character := r.IntN(ticks), r.IntN(sim.MaxCharacters); r.IntN(6) {
			case 0:
				level = versions[r.IntN(len(versions))]
			case 1:
				level = line.Stage().Authored
				cast[character] = cast[character].Changed(from, from+5, func(in *sim.Input) { in.Use, in.Y = !in.Use, 0 })
			}
			if level != line.Stage().Authored {
				versions = append(versions, level)
				line.SetStage(sim.Compile(level))
			}
			line.SetCast(cast)
			to, before := min(ticks, r.IntN(3*ticks)), line.Filled() // Some edits come in the midst of filling.
			filled += max(0, to-before)
			simulated += line.TicksSimulatedIn(func() { line.Fill(to) })
			wantAStraightRun(t, seed, line)
		}
	}
	if skipped := filled - simulated; skipped < filled/10 {
		t.Errorf("only %d of %d ticks were taken from earlier runs, so this shows little", skipped, filled)
	}
}

func wantAStraightRun(t *testing.T, seed uint64, line *timeline.Timeline) {
	t.Helper()
	fresh := timeline.New(line.Stage(), *line.Cast(), 0)
	for tick := 0; tick <= line.Filled(); tick += line.Checkpoints().Spacing {
		if !slices.Equal(line.Seek(tick).Snapshot(), fresh.Seek(tick).Snapshot()) {
			t.Fatalf("seed %d: tick %d differs", seed, tick)
		}
	}
	fresh.Fill(line.Filled())
	wantSameHistory(t, line, fresh)
}

const hall = `
size: [100, 20]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [100, 1]}
  - {id: blue, kind: spawn, at: [1, 1], character: 1}
  - {id: lift, kind: mover, at: [5, 15], size: [3, 1], path: [[4, 0]]}
  - {id: bump, kind: platform, at: [50, 12], size: [1, 0.5]}
  - {id: plate, kind: button, at: [70, 12]}
`

func TestOnlyWhatAnEditReachesIsSimulated(t *testing.T) {
	const ticks, gap = 3000, 12
	// To the right wall, a leap there, back to the left wall, and a rest.
	inputs := timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, 800).Append(sim.Input{Jump: true}, 200).
		Append(sim.Input{X: -sim.FullTilt}, 800).Append(sim.Input{}, ticks-1800)
	for _, c := range []struct {
		name, old, edited string
		least, most       int
	}{
		{"a name", "entities:", "name: Hall\nentities:", 0, 0},
		{"out of reach", "[50, 12]", "[40, 13]", gap, gap},
		{"a switch out of reach", "[70, 12]", "[20, 13]", gap, gap},
		{"passed, but not touched", "[50, 12]", "[50, 2.5]", 2 * gap, 14 * gap},
		{"hit in the leap, and then forgotten", "[50, 12]", "[99, 3]", 200, 500},
		{"in the way for good", "[50, 12]", "[50, 1]", 1000, 1900},
		{"a mover", "[5, 15]", "[6, 15]", ticks, ticks},
	} {
		t.Run(c.name, func(t *testing.T) {
			line := timeline.New(replaytest.Stage(t, hall), timeline.Cast{inputs}, timeline.DefaultBudget)
			line.Fill(ticks)
			line.SetStage(replaytest.Stage(t, hall, c.old, c.edited))
			if got := line.TicksSimulatedIn(func() { line.Fill(ticks) }); got < c.least || got > c.most {
				t.Errorf("%d ticks were simulated", got)
			}
			wantAStraightRun(t, 0, line)
		})
	}
}

func TestAnEditOfInputsIsSimulatedUntilItLeavesNoTrace(t *testing.T) {
	const ticks = 3000
	inputs := timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, 800).Append(sim.Input{X: -sim.FullTilt}, ticks-800)
	line := timeline.New(replaytest.Stage(t, hall), timeline.Cast{inputs}, timeline.DefaultBudget)
	line.Fill(ticks)
	line.SetCast(timeline.Cast{inputs.Changed(100, 110, func(in *sim.Input) { in.Jump = true })})
	if got := line.TicksSimulatedIn(func() { line.Fill(ticks) }); got > 800 {
		t.Errorf("%d ticks were simulated", got)
	}
	wantAStraightRun(t, 0, line)
}

func TestAnEditThatMattersFromAfarIsNotSkipped(t *testing.T) {
	const ticks, stone = 600, "  - {id: stone, kind: platform, at: [80, 10], size: [3, 3]}\n"
	const plate = "  - {id: trip, kind: button, at: [20, 1]}\n"
	for name, c := range map[string]struct{ lasting, removed string }{
		"a teleporter's exit": {`
  - {id: door, kind: teleporter, at: [20, 1], to: exit}
  - {id: exit, kind: marker, at: [81, 11]}
`, stone},
		"an emitter's mouth": {plate + "  - {id: nest, kind: emitter, at: [81, 11], when: [trip]}\n", stone},
		"where balls roll":   {"  - {id: rain, kind: balls, at: [80, 17], size: [3, 2], count: 5}\n", stone},
		"a buried body's way out": {`
  - {id: box, kind: crate, at: [70, 11]}
  - {id: rock, kind: platform, at: [40, 4], size: [40, 16]}
  - {id: under, kind: platform, at: [40, 1], size: [40, 3]}
`, stone},
	} {
		t.Run(name, func(t *testing.T) {
			cast := timeline.Cast{timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, ticks)}
			line := timeline.New(replaytest.Stage(t, hall+c.lasting+c.removed), cast, timeline.DefaultBudget)
			before := slices.Clone(line.Seek(ticks).Snapshot())
			line.SetStage(replaytest.Stage(t, hall+c.lasting))
			if slices.Equal(before, line.Seek(ticks).Snapshot()) {
				t.Fatal("the edit changes nothing")
			}
			wantAStraightRun(t, 0, line)
		})
	}
}
