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
	rooms    []room
	convoy   convoy
	searches searches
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
		Stage:    s,
		words:    make(Snapshot, s.snapshotWords),
		index:    newBodyIndex(s),
		rooms:    make([]room, len(s.Bodies)),
		convoy:   newConvoy(len(s.Bodies)),
		searches: newSearches(s),
	}
	w.clock = &s.clock.in(w)[0]
	w.Bodies = s.bodies.in(w)
	w.Switches = s.switches.in(w)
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
	b := &w.Bodies[body]
	if !b.Is(Alive) {
		w.revive(body)
	}
	w.displace(body, at.Sub(b.Box.Min))
	b.Moved = Vec{}
	if w.isLoose(body) {
		w.free(body)
		w.findGround(body)
	}
	for _, follow := range w.Stage.onPlace {
		follow(w, body)
	}
}

// Remove takes a living body out of the world.
func (w *World) Remove(body int) {
	b := &w.Bodies[body]
	w.index.remove(body)
	b.Flags &= FacingLeft
	b.Speed, b.Ground = Vec{}, noBody
	b.Events |= Died
	w.strikePose(b, PoseDead)
}

func (w *World) revive(body int) {
	b := &w.Bodies[body]
	b.Flags |= Alive
	b.Events |= Appeared
	b.Pose, b.PoseSince = PoseIdle, w.clock.Tick
	w.index.insert(body, b.Box)
	w.occupy(body, noRoom(b.Box))
}

func (w *World) isLoose(body int) bool {
	return w.Stage.classes[body]&looseClasses != 0 && w.Bodies[body].Is(Alive)
}

func (w *World) displace(body int, by Vec) {
	b := &w.Bodies[body]
	b.shift(by)
	if !w.inTheOpen(body, b.Box) {
		w.occupy(body, noRoom(b.Box))
	}
}

// shift leaves it to the caller to keep the body's room true.
func (b *Body) shift(by Vec) {
	b.Box = b.Box.Offset(by)
	b.Moved = b.Moved.Add(by)
	b.Flags &^= settled
}
