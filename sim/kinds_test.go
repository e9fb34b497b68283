package sim_test

import (
	"testing"

	"retake/sim"
)

func TestAButtonDrivesAPillarWhichReturns(t *testing.T) {
	s := newScene(t, floor, blue, "{id: plate, kind: button, at: [2, 1], hold: 0.2}",
		"{id: gate, kind: pillar, at: [20, 1], size: [1, 6], move: [0, -6], when: [plate]}")
	s.want("on at tick 0", s.on("plate"))
	s.play("25")
	s.wantAt("gate", "[20, -5]")
	s.play("9 right")
	s.wantAt("blue", "[3.12, 1]") // It left the button in this tick.
	s.play("9")
	s.want("on for the ten ticks of its hold", s.on("plate"))
	s.play("1")
	s.want("off", !s.on("plate"))
	s.play("25")
	s.wantAt("gate", "[20, 1]")
}

func TestNeedsAndInvert(t *testing.T) {
	const wired = "kind: pillar, size: [1, 1], move: [0, 1], when: [held, free]"
	s := newScene(t, floor, "{id: box, kind: crate, at: [2, 1]}",
		"{id: held, kind: button, at: [2, 1]}", "{id: free, kind: button, at: [5, 1]}",
		"{id: any, at: [10, 5], "+wired+"}", "{id: all, at: [12, 5], needs: all, "+wired+"}",
		"{id: nand, at: [14, 5], needs: all, invert: true, "+wired+"}",
		"{id: waits, kind: mover, at: [16, 5], size: [1, 1], path: [[3, 0]], when: [free]}")
	s.play("20")
	s.wantAt("any", "[10, 6]")
	s.wantAt("all", "[12, 5]")
	s.wantAt("nand", "[14, 6]")
	s.wantAt("waits", "[16, 5]")
}

func TestUseTogglesALeverOncePerPress(t *testing.T) {
	s := newScene(t, floor, blue, "{id: near, kind: lever, at: [2, 1]}", "{id: far, kind: lever, at: [9, 1], on: true}")
	s.play("10 use")
	s.want("near on, far as it was", s.on("near") && s.on("far"))
	s.play("1/1 use")
	s.want("near off", !s.on("near"))
}

func TestSpikesKillCharactersForGood(t *testing.T) {
	s := newScene(t, floor, blue, "{id: bed, kind: spikes, at: [5, 1], size: [4, 0.5]}", "{id: box, kind: crate, at: [7, 3]}",
		"{id: plate, kind: button, at: [4, 1]}")
	s.play("30 right")
	place := s.at("blue")
	s.play("30 left jump")
	s.want("blue dead where it fell",
		!s.body("blue").Is(sim.Alive) && s.at("blue") == place && s.body("blue").Pose == sim.PoseDead)
	s.want("the dead to press nothing", !s.on("plate"))
	s.wantAt("box", "[7, 1]")
}

func TestASpringThrowsToItsHeight(t *testing.T) {
	for _, thing := range []string{"{id: it, kind: spawn, at: [2, 3], character: 1}", "{id: it, kind: crate, at: [2, 3]}"} {
		for _, input := range []string{"80", "13/2 jump/65"} {
			s := newScene(t, floor, thing, "{id: pad, kind: spring, at: [2, 1], height: 7}")
			peak := s.peak("it", input)
			if peak < 8.25 || peak > 8.251 {
				t.Errorf("%s with %q peaks at %v", thing, input, peak)
			}
		}
	}
}

func TestALadderIsClimbedHeldAndStoodOn(t *testing.T) {
	s := newScene(t, floor, blue, "{id: rungs, kind: ladder, at: [2, 1], size: [1, 6]}")
	s.play("25 up/20")
	s.wantAt("blue", "[2, 4]")
	s.want("a climbing pose", s.body("blue").Pose == sim.PoseClimb)
	s.play("40 up/10")
	s.wantAt("blue", "[2, 7]")
	s.want("standing on top", s.body("blue").Pose == sim.PoseIdle)
	s.play("60 down")
	s.wantAt("blue", "[2, 1]")
	s.want("off the ladder", !s.body("blue").Is(sim.Climbing))
	s.play("25 up")
	s.want("a jump off it", s.peak("blue", "16 jump up") > 7.2)
}

func TestAClimbSlipsPastACorner(t *testing.T) {
	s := newScene(t, floor, "{id: blue, kind: spawn, at: [5.95, 1], character: 1}",
		"{id: rungs, kind: ladder, at: [6, 1], size: [1, 6]}", "{id: deck, kind: platform, at: [0, 6], size: [6, 1]}")
	s.play("100 up")
	s.wantAt("blue", "[6, 7]")
}

func TestAWalkerTurnsAtWallsAndLedges(t *testing.T) {
	s := newScene(t, "{id: ledge, kind: platform, at: [5, 4], size: [6, 1]}",
		"{id: wall, kind: platform, at: [5, 5], size: [1, 1]}", "{id: it, kind: walker, at: [8, 5]}")
	least, most := s.at("it").X, s.at("it").X
	s.eachTick = func() { least, most = min(least, s.at("it").X), max(most, s.at("it").X) }
	s.play("400")
	s.want("a patrol from wall to edge", least == 6*sim.Unit && most.Float() > 10.15 && most.Float() <= 10.25)
}

func TestAWalkerKillsUnlessStomped(t *testing.T) {
	const walker = "{id: it, kind: walker, at: [4, 1], facing: left}"
	s := newScene(t, floor, blue, walker)
	s.play("40")
	s.want("blue dead", !s.body("blue").Is(sim.Alive) && s.body("it").Is(sim.Alive))

	s = newScene(t, floor, blue, walker)
	s.play("60 jump")
	s.want("the walker dead", s.body("blue").Is(sim.Alive) && !s.body("it").Is(sim.Alive))
}

func TestAnEmitterKeepsItsPaceAndWaitsWhileBlocked(t *testing.T) {
	s := newScene(t, floor, "{id: chute, kind: emitter, at: [5, 3], emits: crate, every: 1, count: 5}")
	s.play("50")
	s.want("one crate", s.body("chute#1").Is(sim.Alive) && !s.body("chute#2").Is(sim.Alive))
	s.play("1")
	s.want("two crates", s.body("chute#2").Is(sim.Alive))
	s.play("500")
	s.wantAt("chute#3", "[5, 3]")
	s.want("no fourth", !s.body("chute#4").Is(sim.Alive))
}
