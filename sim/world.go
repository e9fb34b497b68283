// Package sim holds the rules of the world. It uses integers only, so every
// machine computes the same bits, and it does no I/O.
package sim

import "retake/sim/ballsolver"

// RulesVersion rises whenever the same level and inputs give another result.
const RulesVersion = 2

// NoTick stands for a moment that has not come.
const NoTick = -1

type clock struct {
	Tick     int32
	GoalTick int32
}

// World is a Stage at one tick. It belongs to one goroutine at a time.
type World struct {
	Stage *Stage
	// Bodies, Switches and Balls are views of the state.
	Bodies   []Body
	Switches []Switch
	Balls    []Ball

	words Snapshot
	clock *clock

	// Nothing below outlives a tick, or else it follows from the state.
	controls Controls
	index    bodyIndex
	// actors parallels Bodies, and characters parallels Stage.Characters.
	actors     []actor
	characters [MaxCharacters]*actor
	// nearCharacters has at least the bits of all characters' fixtures.
	nearCharacters uint16
	convoy         convoy
	// candidates holds the result of indexed, and contacts that of contactsIn.
	candidates, contacts []*actor
	searches             searches
	cutWays              []cutWay
	// ballSolver is nil where there are no balls.
	ballSolver *ballsolver.Solver
	// solidTravel is the furthest that a solid moved in this tick, as far as balls notice.
	solidTravel Fixed
}

// NewWorld returns the stage at tick 0.
func (s *Stage) NewWorld() *World {
	w := s.newWorld()
	w.Restore(s.start)
	return w
}

func (s *Stage) newWorld() *World {
	w := &World{
		Stage:      s,
		words:      make(Snapshot, s.snapshotWords),
		index:      newBodyIndex(s),
		convoy:     make(convoy, 0, len(s.Bodies)),
		candidates: make([]*actor, 0, len(s.Bodies)),
		contacts:   make([]*actor, len(s.Bodies)),
		searches:   newSearches(s),
	}
	w.clock = &s.clock.in(w)[0]
	w.Bodies = s.bodies.in(w)
	w.Switches = s.switches.in(w)
	if s.Teleports() {
		w.cutWays = make([]cutWay, 0, len(s.Bodies))
	}
	w.prepareActors()
	w.prepareBalls()
	return w
}

// Tick is the number of inputs that the world has taken.
func (w *World) Tick() int { return int(w.clock.Tick) }

// GoalTick is the first tick at which a character touched a goal, or NoTick.
func (w *World) GoalTick() int { return int(w.clock.GoalTick) }

// SetClock is for a caller that moves the bodies itself, in place of Step.
func (w *World) SetClock(tick, goalTick int) { *w.clock = clock{int32(tick), int32(goalTick)} }

// Place puts a body somewhere from outside the rules, alive, and as near as it fits.
func (w *World) Place(body int, at Vec) {
	a := &w.actors[body]
	if !a.Is(Alive) {
		w.revive(a)
	}
	a.wake()
	w.put(a, at)
	if a.isLoose() {
		w.free(a)
		w.findGround(a)
	}
	for _, follow := range w.Stage.onPlace {
		follow(w, body)
	}
}

// Remove takes a living body out of the world.
func (w *World) Remove(body int) { w.kill(&w.actors[body]) }

func (w *World) kill(a *actor) {
	w.leaveArea(a)
	a.Flags &= FacingLeft
	a.Speed, a.Ground = Vec{}, noBody
	a.Events |= Died
	w.setPose(a.Body, PoseDead)
}

func (w *World) revive(a *actor) {
	a.Flags |= Alive
	a.Events |= Appeared
	a.Pose, a.PoseSince = PoseIdle, w.clock.Tick
	w.renewArea(a, Vec{})
	w.intrude(a)
}
