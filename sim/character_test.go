package sim_test

import (
	"fmt"
	"testing"

	"retake/sim"
)

func TestRunSpeedIsReachedAndLostInATenthOfASecond(t *testing.T) {
	s := newScene(t, floor, blue)
	s.play("4 right")
	s.want("less than full speed", s.body("blue").Moved.X.Float() < 0.16)
	s.play("1 right")
	s.want("full speed", s.body("blue").Moved.X.Float() == 0.16)
	s.play("4")
	s.want("still sliding", s.body("blue").Moved.X > 0)
	s.play("1")
	s.want("a stop", s.body("blue").Moved.X == 0)
	s.play("10 x=0.5")
	s.want("half speed", s.body("blue").Moved.X.Float() == 0.08)
}

func TestJumpHeightFollowsTuning(t *testing.T) {
	for _, gravity := range []int{7, 30, 60, 500} {
		for _, height := range []float64{0.5, 3.25, 10} {
			s := tunedScene(t, fmt.Sprintf("{gravity: %d, jump_height: %v}", gravity, height), floor, blue)
			got := s.peak("blue", "300 jump") - 1
			if got < height || got > height+0.001 {
				t.Errorf("gravity %d: jumped %v, want %v", gravity, got, height)
			}
			s.wantAt("blue", "[2, 1]") // Holding jump does not jump again.
		}
	}
}

func TestReleasingJumpShortensIt(t *testing.T) {
	previous := 1.0
	for _, held := range []int{1, 4, 8, 16} {
		peak := newScene(t, floor, blue).peak("blue", fmt.Sprintf("%d jump/50", held))
		if peak <= previous {
			t.Errorf("holding %d ticks peaks at %v, no higher than %v", held, peak, previous)
		}
		previous = peak
	}
}

func TestCoyoteTimeIsFiveTicks(t *testing.T) {
	for late := range 7 {
		s := newScene(t, "{id: ledge, kind: platform, at: [0, 9], size: [4, 1]}",
			"{id: blue, kind: spawn, at: [2, 10], character: 1}")
		for s.body("blue").Is(sim.Grounded) {
			s.play("1 right")
		}
		s.play(fmt.Sprintf("%d/1 jump", late))
		if jumped := s.body("blue").Events&sim.Jumped != 0; jumped != (late < 5) {
			t.Errorf("%d ticks late: jumped is %t", late, jumped)
		}
	}
}

func TestJumpBufferIsFiveTicks(t *testing.T) {
	const dropped = "{id: blue, kind: spawn, at: [2, 6], character: 1}"
	s := newScene(t, floor, dropped)
	for !s.body("blue").Is(sim.Grounded) {
		s.play("1")
	}
	for early := range 8 {
		buffered := newScene(t, floor, dropped)
		buffered.play(fmt.Sprintf("%d/%d jump", s.Tick()-early, early+1))
		if jumped := buffered.body("blue").Events&sim.Jumped != 0; jumped != (early <= 5) {
			t.Errorf("%d ticks early: jumped is %t", early, jumped)
		}
	}
}

func TestAJumpSlipsPastACornerButNotPastACeiling(t *testing.T) {
	s := newScene(t, floor, blue, "{id: roof, kind: platform, at: [2.55, 3], size: [4, 1]}")
	s.want("a full jump", s.peak("blue", "50 jump") >= 4.25)
	s.wantAt("blue", "[1.8, 1]")

	s = newScene(t, floor, blue, "{id: roof, kind: platform, at: [2.4, 3], size: [4, 1]}")
	s.want("a bump", s.peak("blue", "50 jump") == 2)
	s.wantAt("blue", "[2, 1]")
}

func TestAbuttingSolidsActAsOne(t *testing.T) {
	pieces := []string{blue}
	for i := range 120 {
		pieces = append(pieces,
			fmt.Sprintf("{id: floor-%d, kind: platform, at: [%.3f, 0], size: [0.333, 1]}", i, float64(i)*0.333),
			fmt.Sprintf("{id: wall-%d, kind: platform, at: [30, %.3f], size: [1, 0.111]}", i, 1+float64(i)*0.111))
	}
	tiled := newScene(t, pieces...)
	whole := newScene(t, floor, blue, "{id: wall, kind: platform, at: [30, 1], size: [1, 13]}")
	for _, run := range []string{"200 right", "9 right jump", "9 right jump", "40 right"} {
		tiled.play(run)
		whole.play(run)
		tiled.wantAt("blue", whole.at("blue").String())
	}
	tiled.wantAt("blue", "[29.25, 1]")
}

func TestNothingTunnelsAtAnySpeed(t *testing.T) {
	s := tunedScene(t, "{run_speed: 9000, gravity: 10000, fall_speed: 9000}",
		"{id: film, kind: platform, at: [0, 0], size: [40, 0.001]}",
		"{id: pane, kind: platform, at: [30, 0], size: [0.001, 20]}",
		"{id: orb, kind: goal, at: [15, 0]}",
		"{id: blue, kind: spawn, at: [2, 18], character: 1}")
	s.play("10/3 right")
	s.wantAt("blue", "[29.25, 0.001]")
	s.want("the orb touched in passing", s.GoalTick() == 11)
}

func TestEdgesAreWallsAndTheBottomIsOpen(t *testing.T) {
	s := tunedScene(t, "{jump_height: 40}", floor, blue)
	s.play("50 left")
	s.wantAt("blue", "[0, 1]")
	s.play("300 right")
	s.wantAt("blue", "[39.25, 1]")
	s.want("a ceiling", s.peak("blue", "100 jump") == 19)

	s = newScene(t, blue)
	s.play("30")
	s.want("blue gone", !s.body("blue").Is(sim.Alive))
}

func TestCharactersPassThroughAndRideEachOther(t *testing.T) {
	s := newScene(t, floor, blue, "{id: orange, kind: spawn, at: [4, 1], character: 2}")
	s.play("30 right/10")
	s.wantAt("blue", "[6.8, 1]")
	s.wantAt("orange", "[4, 1]")

	for _, lower := range []int{1, 2} { // Either may step first.
		s = newScene(t, floor,
			fmt.Sprintf("{id: lower, kind: spawn, at: [2, 1], character: %d}", lower),
			fmt.Sprintf("{id: upper, kind: spawn, at: [2.25, 5], character: %d}", 3-lower))
		s.play("40")
		s.eachTick = func() { s.wantAt("upper", s.at("lower").Add(sim.Vec{X: sim.Unit / 4, Y: sim.Unit}).String()) }
		scripts := make([]string, 2)
		scripts[lower-1] = "30 right/40 right jump/20 left"
		s.play(scripts...)
	}
}

func TestARiderNeverHoldsItsCarrierBack(t *testing.T) {
	const run, roof = "30 right/20 jump/30 right", "{id: roof, kind: platform, at: [5, 2.5], size: [9, 1]}"
	alone := newScene(t, floor, blue, roof)
	ridden := newScene(t, floor, blue, roof, "{id: orange, kind: spawn, at: [2, 2], character: 2}")
	alone.play(run)
	ridden.play(run)
	ridden.wantAt("blue", alone.at("blue").String())
}

func TestARisingHeadCatchesAFallingCharacter(t *testing.T) {
	for height := 3; height < 9; height++ {
		s := newScene(t, floor, blue, fmt.Sprintf("{id: orange, kind: spawn, at: [2, %d], character: 2}", height))
		s.play("80 jump")
		s.wantAt("orange", "[2, 2]")
	}
}

func TestTheFirstTouchOfAGoalWins(t *testing.T) {
	s := newScene(t, floor, blue, "{id: orb, kind: goal, at: [4.03, 1]}")
	s.play("10 right")
	s.want("no win while the edges only meet", s.GoalTick() == sim.NoTick && s.at("blue").X.Float() == 3.28)
	s.play("50 right")
	s.want("a win at tick 11", s.GoalTick() == 11)
}

func TestABuriedBodyTakesTheShortestWayOut(t *testing.T) {
	s := newScene(t, floor, "{id: blue, kind: spawn, at: [2, 0.6], character: 1}", "{id: box, kind: crate, at: [-3, 1]}")
	s.wantAt("blue", "[2, 0.6]")
	s.play("1")
	s.wantAt("blue", "[2, 1]")
	s.wantAt("box", "[0, 1]")
}
