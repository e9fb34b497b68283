package sim

import (
	"slices"
	"sort"
)

type stepFunc func(*World)

// system is what one kind does in a tick.
type system struct {
	kind *Kind
	step stepFunc
}

// Step advances one tick, running the kinds in the order of their phases.
func (w *World) Step(controls Controls) { w.StepWatched(controls, nil) }

// StepWatched is Step for a profiler: it calls done, unless that is nil, with
// each system's index in Stage.Systems as the system ends.
func (w *World) StepWatched(controls Controls, done func(system int)) {
	w.controls = controls
	w.clock.Tick++
	bodies := w.Bodies
	for i := range bodies {
		bodies[i].Moved, bodies[i].Events = Vec{}, 0
	}
	if w.clock.Tick == 1 {
		w.freeBuriedBodies()
	}
	for i, s := range w.Stage.systems {
		s.step(w)
		if done != nil {
			done(i)
		}
	}
}

// Systems lists the kinds that have work to do in a tick, in the order in which they do it.
func (s *Stage) Systems() []*Kind {
	kinds := make([]*Kind, len(s.systems))
	for i, system := range s.systems {
		kinds[i] = system.kind
	}
	return kinds
}

// Without returns a stage for an experiment, on which those systems do not run.
// Its snapshots fit the intact stage's worlds, and the other way round.
func (s *Stage) Without(off ...*Kind) *Stage {
	experiment := *s
	experiment.intact = s.Intact()
	experiment.systems = slices.DeleteFunc(slices.Clone(s.systems),
		func(x system) bool { return slices.Contains(off, x.kind) })
	return &experiment
}

// Tampered returns a stage for an experiment, on which tamper may change the switches
// in each tick, after they have sensed and before anything sees them.
func (s *Stage) Tampered(tamper func(*World)) *Stage {
	experiment := s.Without()
	at := sort.Search(len(s.systems), func(i int) bool { return s.systems[i].kind.phase > sensing })
	experiment.systems = slices.Insert(experiment.systems, at, system{&Kind{Name: "tampering", phase: sensing}, tamper})
	return experiment
}

// Intact returns the stage with every system on: itself, unless it came from Without.
func (s *Stage) Intact() *Stage {
	if s.intact != nil {
		return s.intact
	}
	return s
}
