package sim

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
