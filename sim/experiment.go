package sim

import (
	"slices"
	"sort"
)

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

// StandIn returns a switch in an entity's place, as for Stage.Tampered to set. It follows no other switch.
func StandIn(e *Entity, startsOn bool) *Entity {
	standIn := NewEntity(e.ID, Lever, e.At).With(leverOn, Value{Flag: startsOn})
	standIn.Size = e.Size
	return standIn
}
