package sim

// Goal is the orb.
var Goal = &Kind{
	Name:    "goal",
	Help:    "The orb. Any character that touches it wins.",
	Props:   []*Prop{At},
	Size:    Vec{X: Unit, Y: Unit},
	traits:  Winning,
	problem: goalProblem,
	phase:   sensing,
	build: func(b *builder, entities []*Entity) stepFunc {
		orbs := b.gridOf(entities)
		return func(w *World) {
			if w.clock.GoalTick != NoTick {
				return
			}
			w.eachCharacterIn(orbs, func(body int) {
				w.clock.GoalTick = w.clock.Tick
				w.Bodies[body].Events |= Won
			})
		}
	},
}

func goalProblem(s *Survey, e *Entity) string {
	stage := s.start.Stage
	for _, body := range stage.Characters {
		if body != noBody && stage.Bodies[body].Box().Overlaps(e.Box()) {
			return "touches " + named(stage.Bodies[body].Entity) + ", so the level is won at once"
		}
	}
	return untouchable(s, e)
}
