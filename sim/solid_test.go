package sim_test

import (
	"fmt"
	"testing"

	"retake/sim"
)

func TestRidersAreCarriedExactly(t *testing.T) {
	for _, path := range []string{"[[9, 0]]", "[[0, 7]]", "[[0, -7]]", "[[7, 3], [-2.5, -4.111]]"} {
		for _, speed := range []float64{0.7, 12, 300} {
			s := newScene(t,
				fmt.Sprintf("{id: deck, kind: mover, at: [10, 9], size: [5, 0.5], path: %s, speed: %v}", path, speed),
				"{id: blue, kind: spawn, at: [10.25, 9.5], character: 1}",
				"{id: orange, kind: spawn, at: [10, 10.5], character: 2}",
				"{id: low, kind: crate, at: [11, 9.5]}", "{id: next, kind: crate, at: [12, 9.5]}",
				"{id: high, kind: crate, at: [11.7, 10.5]}")
			s.eachTick = func() {
				for i, info := range s.Stage.Bodies {
					s.want(info.ID+" to move with the deck", s.Bodies[i].Moved == s.body("deck").Moved)
				}
				s.want("no stall", !s.body("deck").Is(sim.Stalled) && s.body("deck").Moved != sim.Vec{})
			}
			s.play("200")
		}
	}
}

func TestASolidPushesFromEverySideAndStallsFlush(t *testing.T) {
	for _, c := range []struct{ side, pillar, wantPillar, wantBlue string }{
		{"left", "at: [5, 5], size: [1, 1], move: [20, 0]", "[13.25, 5]", "[14.25, 5]"},
		{"right", "at: [13, 5], size: [1, 1], move: [-20, 0]", "[4.75, 5]", "[4, 5]"},
		{"below", "at: [10, 1], size: [1, 1], move: [0, 20]", "[10, 10]", "[10, 11]"},
		{"above", "at: [10, 10], size: [1, 1], move: [0, -20]", "[10, 6]", "[10, 5]"},
	} {
		for _, speed := range []int{5, 4000} {
			t.Run(fmt.Sprint(c.side, speed), func(t *testing.T) {
				s := newScene(t,
					"{id: floor, kind: platform, at: [3, 4], size: [13, 1]}", "{id: roof, kind: platform, at: [3, 12], size: [13, 1]}",
					"{id: west, kind: platform, at: [3, 4], size: [1, 9]}", "{id: east, kind: platform, at: [15, 4], size: [1, 9]}",
					"{id: blue, kind: spawn, at: [10, 5], character: 1}",
					fmt.Sprintf("{id: ram, kind: pillar, %s, speed: %d, %s}", c.pillar, speed, always))
				s.play("150")
				s.wantAt("ram", c.wantPillar)
				s.wantAt("blue", c.wantBlue)
				s.want("a stall", s.body("ram").Is(sim.Stalled))
			})
		}
	}
}

func TestAStalledSolidGoesOnWhenFreed(t *testing.T) {
	s := newScene(t, floor, blue, "{id: press, kind: pillar, at: [2, 5], size: [1, 1], move: [0, -4], "+always+"}")
	s.play("50")
	s.wantAt("press", "[2, 2]")
	s.play("30 right")
	s.wantAt("press", "[2, 1]")
}

func TestABlockedDiagonalSolidStaysOnItsLine(t *testing.T) {
	s := newScene(t, floor, "{id: box, kind: crate, at: [5, 1], size: [9, 1]}",
		"{id: press, kind: pillar, at: [3, 6], size: [1, 1], move: [5, -5], "+always+"}")
	s.play("100")
	s.want("the corner of the line at the crate's top",
		s.at("press").Sub(sim.Vec{X: 7 * sim.Unit, Y: 2 * sim.Unit}).Length() < 5)
	s.wantAt("box", "[5, 1]")
}

func TestARiderScrapedOffByAWallDoesNotStallItsSolid(t *testing.T) {
	s := newScene(t, floor, "{id: wall, kind: platform, at: [8, 4], size: [1, 5]}",
		"{id: deck, kind: pillar, at: [3, 3], size: [3, 1], move: [20, 0], speed: 5, "+always+"}",
		"{id: blue, kind: spawn, at: [4, 4], character: 1}")
	s.eachTick = func() { s.want("full speed", s.body("deck").Moved.X.Float() == 0.1) }
	s.play("150")
	s.wantAt("blue", "[7.25, 1]")
}

func TestAPillarSinksIntoTheFloorAndLeavesItsRiderThere(t *testing.T) {
	s := newScene(t, floor, "{id: gate, kind: pillar, at: [2, 1], size: [1, 3], move: [0, -6], "+always+"}",
		"{id: blue, kind: spawn, at: [2, 4], character: 1}")
	s.play("40")
	s.wantAt("gate", "[2, -5]")
	s.wantAt("blue", "[2, 1]")
}

func TestAMoverGoesToAndFro(t *testing.T) {
	s := newScene(t, "{id: deck, kind: mover, at: [5, 5], size: [1, 1], path: [[4, 0], [4, 0], [4, 2]]}")
	for _, leg := range []struct{ ticks, want string }{{"100", "[9, 5]"}, {"50", "[9, 7]"}, {"75", "[8, 5]"}, {"75", "[5, 5]"}, {"25", "[6, 5]"}} {
		s.play(leg.ticks)
		s.wantAt("deck", leg.want)
	}
}

func TestAPlacedSolidGoesOnFromThere(t *testing.T) {
	s := newScene(t, "{id: deck, kind: mover, at: [5, 5], size: [1, 1], path: [[4, 0], [4, 4]]}")
	s.Place(0, sim.Vec{X: 9 * sim.Unit, Y: 6 * sim.Unit})
	s.play("25")
	s.wantAt("deck", "[9, 7]")
}

func TestCratesArePushedInRowsAndCarryTheirStacks(t *testing.T) {
	s := newScene(t, floor, blue, "{id: wall, kind: platform, at: [12, 1], size: [1, 1]}",
		"{id: near, kind: crate, at: [4, 1]}", "{id: far, kind: crate, at: [7, 1]}", "{id: top, kind: crate, at: [4.25, 9]}")
	s.play("50")
	s.wantAt("top", "[4.25, 2]")
	s.play("100 right")
	s.wantAt("far", "[11, 1]")
	s.wantAt("near", "[10, 1]")
	s.wantAt("top", "[10.25, 2]")
	s.wantAt("blue", "[9.25, 1]")
	s.want("a pushing pose", s.body("blue").Pose == sim.PosePush)
}

func TestACrateDropsIntoAHoleOfItsOwnWidth(t *testing.T) {
	s := newScene(t, floor, "{id: west, kind: platform, at: [0, 1], size: [8, 1]}",
		"{id: east, kind: platform, at: [9, 1], size: [31, 1]}", "{id: blue, kind: spawn, at: [2, 2], character: 1}",
		"{id: box, kind: crate, at: [4, 2]}")
	s.play("100 right")
	s.wantAt("box", "[8, 1]")
	s.want("blue across", s.at("blue").X > 10*sim.Unit)
}

func TestACrateRidesOnAHead(t *testing.T) {
	s := newScene(t, floor, blue, "{id: hat, kind: crate, at: [2, 2]}")
	s.eachTick = func() { s.wantAt("hat", s.at("blue").Add(sim.Vec{Y: sim.Unit}).String()) }
	s.play("20 right/40 right jump")
}

func TestOneWayPlatformsHoldOnlyFromAbove(t *testing.T) {
	s := newScene(t, floor, blue, "{id: shelf, kind: platform, at: [1, 1.5], size: [9, 2], one_way: true}")
	s.play("20 right/10")
	s.wantAt("blue", "[5.2, 1]")
	s.play("50 jump")
	s.wantAt("blue", "[5.2, 3.5]")
}
