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
}

// Problems lists the level's own first, then the entities' in their order.
func Problems(stage *sim.Stage) []Problem {
	level := stage.Level
	kinds, linked := map[*sim.Kind]bool{}, map[string]bool{}
	for _, e := range level.Entities {
		kinds[e.Kind] = true
		for _, id := range e.Links() {
			linked[id] = true
		}
	}
	var problems []Problem
	if !kinds[sim.Goal] {
		problems = append(problems, Problem{Message: "the level has no goal"})
	}
	if !kinds[sim.Spawn] {
		problems = append(problems, Problem{Message: "the level has no spawn"})
	}
	start := stage.NewWorld()
	placed := map[*sim.Entity]int{}
	for i := range start.Balls {
		if ball := &start.Balls[i]; !ball.Gone() {
			placed[stage.Pits[stage.PitOf(ball)].Entity]++
		}
	}
	buried := func(e *sim.Entity) bool {
		body, _ := stage.BodyIndex(e.ID)
		return start.Buried(body)
	}
	for _, e := range level.Entities {
		report := func(what string) {
			problems = append(problems, Problem{e, fmt.Sprintf("%s %q %s", e.Kind.Name, e.ID, what)})
		}
		switch {
		case !e.Box().Overlaps(level.Bounds()):
			report("is outside the level")
		case e.Kind.Falls() && buried(e):
			report("is inside a solid")
		}
		switch {
		case placed[e] < e.BallCount():
			report(fmt.Sprintf("has room for only %d of its %d balls between the solids", placed[e], e.BallCount()))
		case e.Kind.Switch && !linked[e.ID]:
			report("drives nothing")
		case e.Kind == sim.Pillar && len(e.Links()) == 0:
			report("has no button or lever")
		}
	}
	return problems
}
