package sim

// Goal is the orb.
var Goal = &Kind{
	Name:    "goal",
	Help:    "The orb. Any character that touches it wins; with `when`, only while that is on.",
	Props:   []*Prop{At, variant(whenProp, inSecondFormat), variant(needsProp, inSecondFormat), unlessProp},
	Size:    Vec{X: Unit, Y: Unit},
	traits:  Winning | SignalIn,
	problem: goalProblem,
	phase:   winning,
	build:   buildGoals,
}

func inSecondFormat(p *Prop) { p.Format = secondFormat }

func buildGoals(b *builder, entities []*Entity) stepFunc {
	locks := b.circuits(entities)
	orbs := &touchable{b.gridOf(entities), func(w *World, a *actor, orb int32) {
		if locks[orb].Closed(w.Switches) {
			w.clock.GoalTick = w.clock.Tick
			a.Events |= Won
		}
	}}
	return func(w *World) {
		if w.clock.GoalTick != NoTick {
			return
		}
		orbs.sense(w)
		for i := range w.cutWays {
			if cut := &w.cutWays[i]; cut.traveller.class == characterClass {
				orbs.along(w, cut.traveller, &cut.way)
			}
		}
	}
}

func goalProblem(s *Survey, e *Entity) string {
	stage := s.start.Stage
	for _, body := range stage.Characters {
		if body != noBody && stage.Bodies[body].Box().Overlaps(e.Box()) && s.startsOn(e) {
			return "touches " + describe(stage.Bodies[body].Entity) + ", so the level is won at once"
		}
	}
	return untouchable(s, e)
}
