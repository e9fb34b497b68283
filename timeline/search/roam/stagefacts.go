package roam

import (
	"math"
	"slices"

	"retake/sim"
	"retake/timeline/search"
)

// stageFacts is what a roamer knows of a stage without playing it.
type stageFacts struct {
	ladders, levers []sim.Box
	gravity         float64
	// riseTicks is how long a full jump rises.
	riseTicks, coyoteTicks int32
	// sight is how far away a body can matter to the next move.
	sight sim.Fixed
	// runSpeed is in units a tick.
	runSpeed sim.Fixed
	// layerHeight is how far a long flight goes up or down between two chances to steer anew.
	layerHeight sim.Fixed
	// seenAnywhere marks the bodies that matter at any distance: characters, and movers that can be parked.
	seenAnywhere []bool
	// waitTicks is the longest that a world can stand still and then go on by itself. holdTicks is
	// the same for the switches that stay on after they are left, or answer late.
	holdTicks, waitTicks int
}

const longestPause = 60 * sim.Unit

func newStageFacts(stage *sim.Stage) stageFacts {
	tuning := stage.Level.Tuning
	s := stageFacts{gravity: tuning[sim.Gravity].Float(), coyoteTicks: int32(ticksOf(tuning[sim.CoyoteTime]))}
	riseSeconds := math.Sqrt(2 * tuning[sim.JumpHeight].Float() / s.gravity)
	s.riseTicks = int32(riseSeconds*sim.TickRate) + 1
	jumpLength := 2 * riseSeconds * tuning[sim.RunSpeed].Float()
	s.sight = sim.Fixed(min(max(jumpLength, tuning[sim.JumpHeight].Float(), 2), 100) * float64(sim.Unit))
	s.runSpeed = tuning[sim.RunSpeed].PerTick()
	s.layerHeight = max(tuning[sim.JumpHeight], sim.Unit)
	for e := range stage.EntitiesAndPieces() {
		if e.Kind.Has(sim.Climbable) {
			s.ladders = append(s.ladders, e.Box())
		}
		if e.Kind.Has(sim.Usable) {
			s.levers = append(s.levers, e.Box())
		}
		if wait := ticksOf(e.LongestWait()); e.Kind.Has(sim.Momentary | sim.Computed) {
			s.holdTicks = max(s.holdTicks, wait)
		} else {
			s.waitTicks = max(s.waitTicks, wait)
		}
	}
	for _, info := range stage.Bodies {
		s.seenAnywhere = append(s.seenAnywhere,
			info.Kind.Has(sim.Playable) || info.Kind.Has(sim.Parking) && len(info.Links()) > 0)
	}
	return s
}

func ticksOf(seconds sim.Fixed) int {
	return int(min(seconds, longestPause) / (sim.Unit / sim.TickRate))
}

func touches(boxes []sim.Box, box sim.Box) bool { return slices.ContainsFunc(boxes, box.Overlaps) }

// ticksToTop is how long a body goes on rising.
func (s *stageFacts) ticksToTop(b *sim.Body) int32 {
	return int32(max(0, b.Speed.Y.Float()) * sim.TickRate * sim.TickRate / s.gravity)
}

// surroundings is the key of the other bodies, as far as they matter to one.
func (s *stageFacts) surroundings(w *sim.World, body int) (k search.Key) {
	view := w.Bodies[body].Box.Grown(s.sight)
	for i := range w.Bodies {
		switch b := &w.Bodies[i]; {
		case i == body || !b.Is(sim.Alive):
		case b.Box.Overlaps(view):
			k = k.With(i).At(b.Box.Min, sim.Unit).With(3*sign(b.Moved.X) + sign(b.Moved.Y))
		case s.seenAnywhere[i]:
			k = k.With(i).At(b.Box.Min, 3*sim.Unit)
		}
	}
	return k
}

// patience is how many still ticks show that nothing more will happen.
func (s *stageFacts) patience(w *sim.World) int {
	ticks := s.waitTicks
	if search.Switches(w) != 0 {
		ticks = max(ticks, s.holdTicks)
	}
	return ticks + 3
}

// isStill reports whether the last tick moved no body and changed no logic.
func isStill(w *sim.World) bool {
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Moved != (sim.Vec{}) || b.Events&sim.Teleported != 0 {
			return false
		}
	}
	for i, s := range w.Switches {
		if int(s.Since) == w.Tick() && w.Stage.Decisive[i] && w.Stage.Switches[i].Kind.Has(sim.Computed) {
			return false
		}
	}
	return true
}

func flying(w *sim.World) (t CharacterSet) {
	for character, body := range w.Stage.Characters {
		if body >= 0 && w.Bodies[body].Is(sim.Alive) && !w.Bodies[body].Is(sim.Grounded|sim.Climbing) {
			t = t.With(character)
		}
	}
	return t
}

func sign(f sim.Fixed) int { return int(min(max(f, -1), 1)) }
