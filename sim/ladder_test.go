package sim_test

import (
	"fmt"
	"testing"

	"retake/sim"
)

func TestLaddersHaveNoSeams(t *testing.T) {
	for name, upper := range map[string]string{
		"stacked":     "at: [2, 3], size: [1, 4]",
		"overlapping": "at: [2, 2.5], size: [1, 4.5]",
		"wider":       "at: [1, 3], size: [3, 4]",
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, floor, blue, "{id: low, kind: ladder, at: [2, 1], size: [1, 2]}",
				"{id: high, kind: ladder, "+upper+"}")
			s.play("20 jump/40")
			s.wantAt("blue", "[2, 1]")
			s.play("50 up/5")
			s.wantAt("blue", "[2, 7]")
			s.play("50 down")
			s.wantAt("blue", "[2, 1]")
		})
	}
}

func TestWhatIsLeftOfALaddersTopIsStoodOn(t *testing.T) {
	s := newScene(t, floor, "{id: low, kind: ladder, at: [2, 1], size: [5, 2]}",
		"{id: high, kind: ladder, at: [4, 3], size: [1, 4]}",
		"{id: west, kind: crate, at: [2, 4]}", "{id: middle, kind: crate, at: [4, 4]}",
		"{id: east, kind: crate, at: [6, 4]}")
	s.play("40")
	s.wantAt("west", "[2, 3]")
	s.wantAt("middle", "[4, 1]")
	s.wantAt("east", "[6, 3]")
}

func TestOneWaysJoinOnlyWhereTheyAbut(t *testing.T) {
	for _, c := range []struct{ other, want string }{
		{"kind: platform, at: [2, 3], size: [1, 4], one_way: true", "[2, 1]"},
		{"kind: platform, at: [2, 1], size: [1, 6], one_way: true", "[2, 3]"},
		{"kind: ladder, at: [2, 3], size: [1, 4]", "[2, 3]"},
	} {
		s := newScene(t, floor, blue, "{id: low, kind: platform, at: [2, 2], size: [1, 1], one_way: true}",
			"{id: high, "+c.other+"}")
		s.play("20 jump/40")
		s.wantAt("blue", c.want)
	}
}

func TestABlockedClimberSlipsToTheHatch(t *testing.T) {
	const rungs = "{id: rungs, kind: ladder, at: [5, 1], size: [1, 8]}"
	const west = "{id: west, kind: platform, at: [0, 8], size: [5, 1]}"
	const east = "{id: east, kind: platform, at: [6, 8], size: [5, 1]}"
	climber := func(x float64) string { return fmt.Sprintf("{id: blue, kind: spawn, at: [%v, 1], character: 1}", x) }
	for x, want := range map[float64]string{4.7: "[5, 9]", 4.251: "[5, 9]", 5.999: "[5.25, 9]"} {
		s := newScene(t, floor, rungs, west, east, climber(x))
		s.play("50 up")
		s.wantAt("blue", fmt.Sprintf("[%v, 7]", x))
		s.play("40 up")
		s.wantAt("blue", want)
	}

	s := newScene(t, floor, rungs, climber(5.2), "{id: lid, kind: platform, at: [4, 8], size: [2, 1]}")
	s.play("90 up")
	s.wantAt("blue", "[5.2, 7]") // The only opening is off the ladder.
	s.want("a hold on the ladder", s.body("blue").Is(sim.Climbing))

	s = newScene(t, floor, rungs, climber(5), "{id: hat, kind: crate, at: [5.4, 2]}")
	s.play("25 up")
	s.wantAt("blue", "[5, 4]")
	s.wantAt("hat", "[5.4, 5]")
}
