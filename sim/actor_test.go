package sim_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

// roomyLevel spreads a random level out, so that bodies come and go near each other, and drops a heap of crates on it.
func roomyLevel(r *rand.Rand) *sim.Level {
	level := simtest.Level(r)
	spread := sim.Fixed(1 + r.IntN(3))
	level.Size = sim.Vec{X: level.Size.X * spread, Y: level.Size.Y * 2}
	level.Entities[0].Size.X *= spread
	for _, e := range level.Entities {
		e.At.X *= spread
	}
	side := sim.Unit / sim.Fixed(1+3*r.IntN(2)) // Small crates have more neighbours than an actor lists.
	for i := range r.IntN(2) * r.IntN(40) {
		at := sim.Vec{X: 4*sim.Unit + sim.Fixed(i%6)*side, Y: 9*sim.Unit + sim.Fixed(i/6)*side}
		crate := sim.NewEntity("heap-"+strconv.Itoa(i), sim.Crate, at)
		crate.Size = sim.Vec{X: side, Y: side}
		level.Entities = append(level.Entities, crate)
	}
	return level
}

func TestWhatAWorldRemembersChangesNothing(t *testing.T) {
	const ticks = 250
	for seed := range uint64(150) {
		r := simtest.Rand(seed)
		stage, inputs := sim.Compile(roomyLevel(r)), simtest.Controls(r, ticks)
		if seed%2 == 0 {
			inputs = simtest.Wander(r, ticks) // Its characters often stand still.
		}
		seasoned, past := stage.NewWorld(), []sim.Snapshot{stage.Start()}
		for step, controls := range inputs {
			fresh := stage.NewWorld()
			fresh.Restore(seasoned.Snapshot())
			body := r.IntN(len(stage.Bodies))
			at := seasoned.Bodies[r.IntN(len(stage.Bodies))].Box.Max
			earlier, event := past[r.IntN(len(past))], r.IntN(100)
			for _, w := range []*sim.World{seasoned, fresh} {
				switch event {
				case 0:
					w.Restore(earlier)
				case 1:
					w.Place(body, at)
				case 2:
					w.Remove(body)
				}
				w.Step(controls)
			}
			if !slices.Equal(seasoned.Snapshot(), fresh.Snapshot()) {
				t.Fatalf("seed %d, step %d: a fresh world in the same state steps differently", seed, step)
			}
			past = append(past, slices.Clone(fresh.Snapshot()))
		}
	}
}
