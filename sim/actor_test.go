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

func TestACrowdKeepsOutOfCrates(t *testing.T) {
	s := newScene(t, floor, blue, "{id: stirrer, kind: mover, at: [3, 1], size: [2, 1], path: [[30, 0]], speed: 9}",
		"{id: a, kind: emitter, at: [10, 4], every: 0.02, count: 400}",
		"{id: b, kind: emitter, at: [30, 9], every: 0.02, count: 400}",
		"{id: c, kind: emitter, at: [20, 9], emits: crate, every: 0.3, count: 20}")
	s.play("300") // It checks every tick for overlaps, by brute force.
	s.want("a crowd", s.body("a#100").Is(sim.Alive) && s.body("c#10").Is(sim.Alive))
}

// In each case a character has long stood still, and one thing alone is to wake it.
func TestASleepingCharacterWakes(t *testing.T) {
	const rungs = "{id: rungs, kind: ladder, at: [2, 1], size: [1, 6]}"
	const bomb = "{id: bomb, kind: balls, at: [0, 1], size: [1.6, 1.6], count: 1, radius: 0.8, fuse: [0.5, 0.5]}"
	for name, c := range map[string]struct {
		tuning, script string
		entities       []string
		pose           sim.Pose
	}{
		"to run":                      {"{}", "24/1 right", []string{floor}, sim.PoseRun},
		"to jump":                     {"{}", "24/1 jump", []string{floor}, sim.PoseJump},
		"to a level blast":            {"{}", "26", []string{floor, bomb}, sim.PoseRun},
		"to a climb too slow to move": {"{run_speed: 0.001}", "24/1 y=0.5", []string{floor, rungs}, sim.PoseClimb},
	} {
		t.Run(name, func(t *testing.T) {
			s := tunedScene(t, c.tuning, append(c.entities, blue)...)
			s.eachTick = func() { s.want("it idle until then", s.Tick() > 24 || s.body("blue").Pose == sim.PoseIdle) }
			s.play(c.script)
			s.want("the pose "+c.pose.String(), s.body("blue").Pose == c.pose)
		})
	}
}

func TestASleepingCharacterNoticesThatJumpIsLetGo(t *testing.T) {
	s := newScene(t, floor, blue)
	s.play("100 jump/1/1 jump")
	s.want("a second jump", s.body("blue").Events&sim.Jumped != 0)
}

func TestASleepingCharacterFallsWhenItsGroundIsRemoved(t *testing.T) {
	s := newScene(t, floor, "{id: box, kind: crate, at: [2, 1]}", "{id: blue, kind: spawn, at: [2, 2], character: 1}")
	s.play("25")
	box, _ := s.Stage.BodyIndex("box")
	s.Remove(box)
	s.play("25")
	s.wantAt("blue", "[2, 1]")
}
