package sim_test

import (
	"testing"

	"retake/sim"
)

const (
	west = "{id: west, kind: teleporter, at: [6, 1], to: east}"
	east = "{id: east, kind: teleporter, at: [30, 1], to: west}"
)

// teleports plays, and counts a body's teleports.
func (s *scene) teleports(id string, scripts ...string) (count int) {
	s.t.Helper()
	s.eachTick = func() {
		if b := s.body(id); b.Events&sim.Teleported != 0 {
			count++
			s.want("no move to draw", b.Moved == sim.Vec{})
		}
	}
	s.play(scripts...)
	s.eachTick = nil
	return count
}

func TestAPairSendsABodyBackOnlyOnceItHasLeft(t *testing.T) {
	s := newScene(t, floor, blue, west, east, "{id: coin, kind: pickup, at: [15, 1]}",
		"{id: sharp, kind: spikes, at: [18, 1], size: [2, 1]}")
	s.want("one teleport", s.teleports("blue", "23 right") == 1)
	s.wantAt("blue", "[30.125, 1]")
	s.want("it to keep its speed and footing", s.body("blue").Speed.X > 0 && s.body("blue").Is(sim.Grounded))
	s.want("it to stay, with nothing touched on the way", s.teleports("blue", "100") == 0 && !s.on("coin"))
	s.want("a way back", s.teleports("blue", "15 right/25 left/9") == 1)
	s.want("it in the west", s.at("blue").X.Float() < 7)
}

func TestATeleporterWaitsForPowerAndForRoom(t *testing.T) {
	s := newScene(t, floor, blue, "{id: orange, kind: spawn, at: [20, 1], character: 2}",
		"{id: handle, kind: lever, at: [20, 1]}", "{id: exit, kind: marker, at: [30, 1]}",
		"{id: door, kind: teleporter, at: [2, 1], to: exit, when: [handle]}",
		"{id: plug, kind: pillar, at: [30, 1], size: [1, 1], move: [0, 2], speed: 1, when: [handle]}")
	s.want("none while it is off or blocked", s.teleports("blue", "60", "20/1 use") == 0)
	s.want("one after that", s.teleports("blue", "20") == 1)
	s.wantAt("blue", "[30.125, 1]")
}

func TestACrateGoesThroughWithoutItsRiderAndAWalkerDoesNot(t *testing.T) {
	s := newScene(t, floor, "{id: west, kind: teleporter, at: [6, 1], size: [1, 0.5], to: exit}",
		"{id: exit, kind: marker, at: [30, 4]}", "{id: box, kind: crate, at: [4, 1]}",
		"{id: orange, kind: spawn, at: [4, 2], character: 2}", blue)
	s.want("the crate to go", s.teleports("box", "17 right/20 left/20") == 1)
	s.wantAt("box", "[30, 1]")
	s.want("the rider to stay behind", s.at("orange").X.Float() < 6 && s.body("orange").Is(sim.Grounded))

	s = newScene(t, floor, west, east, "{id: guard, kind: walker, at: [4, 1]}")
	s.want("the walker to pass", s.teleports("guard", "100") == 0 && s.at("guard").X.Float() > 8)
}

func TestAFastBodyTakesTheFirstTeleporterAndTouchesNothingBeyond(t *testing.T) {
	for sharp, survives := range map[string]bool{"[7, 1]": true, "[5, 1]": false} {
		s := tunedScene(t, "{run_speed: 2500}", floor, blue, "{id: exit, kind: marker, at: [30, 10]}",
			"{id: thin, kind: teleporter, at: [6, 1], size: [0.01, 1], to: exit}",
			"{id: next, kind: teleporter, at: [9, 1], to: blue}", "{id: sharp, kind: spikes, size: [0.1, 1], at: "+sharp+"}",
			"{id: before, kind: pickup, at: [4, 1]}", "{id: beyond, kind: pickup, at: [7, 1]}")
		s.play("1 right")
		s.want("a death only before it", s.body("blue").Is(sim.Alive) == survives)
		if survives {
			s.wantAt("blue", "[30.125, 10]")
			s.want("only the pickup before it", s.on("before") && !s.on("beyond"))
		}
	}
}

func TestABodyPlacedInATeleporterStays(t *testing.T) {
	s := newScene(t, floor, blue, west, east)
	s.Place(s.Stage.Characters[0], sim.Vec{X: 30 * sim.Unit, Y: sim.Unit})
	s.want("no teleport", s.teleports("blue", "20") == 0)
}

func TestAFastBodyWinsAndPressesOnItsWayToATeleporter(t *testing.T) {
	for at, touched := range map[string]bool{"[4, 1]": true, "[7, 1]": false} {
		s := tunedScene(t, "{run_speed: 2500}", floor, blue, "{id: exit, kind: marker, at: [30, 10]}",
			"{id: thin, kind: teleporter, at: [6, 1], size: [0.01, 1], to: exit}",
			"{id: plate, kind: button, at: "+at+"}", "{id: orb, kind: goal, when: [plate], at: "+at+"}")
		s.want("a teleport", s.teleports("blue", "1 right") == 1)
		s.want("a press only before it", s.on("plate") == touched)
		s.want("a win only before it", (s.GoalTick() == 1) == touched)
		s.play("1")
		s.want("the button left", !s.on("plate"))
	}
}
