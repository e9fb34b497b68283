package sim_test

import (
	"fmt"
	"testing"

	"retake/sim"
)

func TestNoWalkerPassesThroughACharacter(t *testing.T) {
	for _, walkerSpeed := range []int{3, 36, 37, 100, 777, 10000} {
		for _, runSpeed := range []int{8, 37, 300} {
			for _, input := range []string{"600", "600 left"} {
				for x := 15.0; x < 17; x += 0.2 {
					s := tunedScene(t, fmt.Sprintf("{run_speed: %d}", runSpeed), floor,
						fmt.Sprintf("{id: blue, kind: spawn, at: [%.1f, 1], character: 1}", x),
						fmt.Sprintf("{id: it, kind: walker, at: [2, 1], speed: %d}", walkerSpeed))
					s.eachTick = func() {
						s.want(fmt.Sprintf("blue dead, or still ahead, at speeds %d and %d", runSpeed, walkerSpeed),
							!s.body("blue").Is(sim.Alive) || s.at("it").X < s.at("blue").X)
					}
					s.play(input)
					s.want("blue dead", !s.body("blue").Is(sim.Alive))
				}
			}
		}
	}
}

func TestAWalkerThatIsNeverMetDoesNoHarm(t *testing.T) {
	for name, entities := range map[string][]string{
		"passing below": {
			floor, "{id: shelf, kind: platform, at: [9, 1.5], size: [3, 0.25], one_way: true}",
			"{id: blue, kind: spawn, at: [10, 1.75], character: 1}", "{id: it, kind: walker, at: [2, 1], speed: 300}",
		},
		"on the same fast deck": {
			"{id: deck, kind: mover, at: [1, 1], size: [5, 1], path: [[30, 0]], speed: 300}",
			"{id: blue, kind: spawn, at: [4, 2], character: 1}", "{id: it, kind: walker, at: [1, 2], speed: 0.001}",
		},
		"across a gap": {
			"{id: west, kind: platform, at: [0, 0], size: [9, 1]}",
			"{id: east, kind: platform, at: [10, 0], size: [30, 1]}",
			"{id: blue, kind: spawn, at: [20, 1], character: 1}", "{id: it, kind: walker, at: [2, 1], speed: 300}",
		},
	} {
		s := newScene(t, entities...)
		s.play("100")
		s.want("blue alive with a walker "+name, s.body("blue").Is(sim.Alive))
	}
}

func TestAFastFallStompsAWalker(t *testing.T) {
	s := tunedScene(t, "{gravity: 10000, fall_speed: 1000}", floor,
		"{id: blue, kind: spawn, at: [2, 18], character: 1}", "{id: it, kind: walker, at: [2, 1], speed: 0.001}")
	s.play("5")
	s.want("the walker dead", s.body("blue").Is(sim.Alive) && !s.body("it").Is(sim.Alive))
}

func TestAFastCharacterTouchesWhatItPasses(t *testing.T) {
	for thing, touched := range map[string]func(*scene) bool{
		"kind: goal":                     func(s *scene) bool { return s.GoalTick() != sim.NoTick },
		"kind: spikes, size: [0.1, 0.1]": func(s *scene) bool { return !s.body("blue").Is(sim.Alive) },
		"kind: button, hold: 9":          func(s *scene) bool { return s.on("it") },
		"kind: spring":                   func(s *scene) bool { return s.at("blue").Y > sim.Unit },
	} {
		for x := 10; x < 20; x++ {
			s := tunedScene(t, "{run_speed: 400}", floor, blue, fmt.Sprintf("{id: it, at: [%d, 1], %s}", x, thing))
			s.play("9 right")
			s.want(fmt.Sprintf("a touch of %s at %d", thing, x), touched(s))
		}
	}
}

func TestAFastCharacterTouchesNothingBesideItsWay(t *testing.T) {
	// The first tick goes 4 right and then 4 down, around the orb.
	s := tunedScene(t, "{run_speed: 1000, gravity: 10000, fall_speed: 200}",
		"{id: blue, kind: spawn, at: [2, 10], character: 1}", "{id: orb, kind: goal, at: [2, 6]}")
	s.play("1 right")
	s.wantAt("blue", "[6, 6]")
	s.want("no win", s.GoalTick() == sim.NoTick)
}

func TestAGoalCountsOnAFastWayOutOfTheLevel(t *testing.T) {
	s := tunedScene(t, "{gravity: 10000, fall_speed: 1000}",
		"{id: blue, kind: spawn, at: [2, 9], character: 1}", "{id: orb, kind: goal, at: [2, 1]}")
	s.play("3")
	s.want("a win, and blue gone", s.GoalTick() == 2 && !s.body("blue").Is(sim.Alive))
}

func TestTheFastestRunDoesNotOverflow(t *testing.T) {
	s := tunedScene(t, "{run_speed: 10000}", floor, blue)
	s.Step(sim.Controls{{X: 127}})
	s.wantAt("blue", "[39.25, 1]")
}
