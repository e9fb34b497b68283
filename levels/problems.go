package levels

import (
	"fmt"

	"retake/sim"
)

// Problem is a likely mistake in a level that still plays.
type Problem struct {
	// Entity is the culprit, or nil for the level as a whole.
	Entity  *sim.Entity
	Message string
	// Image is the path of the image that is at fault, if one is.
	Image string
}

// Problems lists the level's own first, then the entities' in their order.
func Problems(stage *sim.Stage) []Problem {
	level := stage.Level
	var problems []Problem
	for _, essential := range [...]sim.Traits{sim.Winning, sim.Playable} {
		if !level.Has(essential) {
			problems = append(problems, Problem{Message: "the level has no " + level.Kinds.First(essential).Name})
		}
	}
	for _, m := range level.Materials {
		if m.Like.Missing != nil {
			problems = append(problems, Problem{Message: "some cells cannot be played: " + m.Like.Missing.Reason})
		}
	}
	if !level.Terrain.Bounds().In(sim.CellsUnder(level.Bounds())) {
		problems = append(problems, Problem{Message: "some of the terrain is outside the level"})
	}
	survey := stage.Survey()
	for _, e := range level.Entities {
		report := func(what string) {
			problems = append(problems, Problem{Entity: e, Message: fmt.Sprintf("%s %q %s", e.Kind.Name, e.ID, what)})
		}
		if e.Kind.Missing != nil {
			report("cannot be played: " + e.Kind.Missing.Reason)
		} else if !e.Box().Overlaps(level.Bounds()) {
			report("is outside the level")
		} else if problem := survey.Problem(e); problem != "" {
			report(problem)
		}
		if index, isSwitch := stage.SwitchIndex(e.ID); isSwitch && !stage.Wired[index] && !e.Kind.Has(sim.Standalone) {
			report("drives nothing")
		}
	}
	return problems
}
