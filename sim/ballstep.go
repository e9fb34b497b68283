package sim

import (
	"retake/sim/ballsolver"
	"retake/sim/parallel"
)

func (w *World) prepareBalls() {
	w.Balls = w.Stage.balls.in(w)
	if w.Balls == nil {
		return
	}
	w.ballSolver = ballsolver.New(w.Stage.ballPlan, w.Balls, func() ballsolver.FindSolids {
		scratch := newSearches(w.Stage)
		return func(found []ballsolver.Solid, box Box) ([]ballsolver.Solid, int) {
			return w.solidsForBalls(&scratch, found, box)
		}
	})
}

// solidsForBalls is a ballsolver.FindSolids, for the thread that owns scratch.
func (w *World) solidsForBalls(scratch *searches, found []ballsolver.Solid, box Box) ([]ballsolver.Solid, int) {
	for _, body := range w.index.near(scratch, box.Grown(w.solidTravel), solidClass, noBody) {
		found = append(found, ballsolver.Solid{Box: w.Bodies[body].Box, Moved: w.Bodies[body].Moved})
	}
	moving := len(found)
	for _, t := range w.Stage.terrain.near(scratch, box) {
		if t.Overlaps(box) {
			found = append(found, ballsolver.Solid{Box: t.Box, OneWay: t.tag == oneWayTile, Piece: t.Min.Y > -wallReach})
		}
	}
	return found, moving
}

// Workload counts the jobs that the world could spread over threads, from when it was made.
func (w *World) Workload() parallel.Workload {
	if w.ballSolver == nil {
		return parallel.Workload{}
	}
	return w.ballSolver.Workload()
}

// RollBalls advances the balls alone, among the solids as they stand, for a
// caller that moves the bodies and the clock itself.
func (w *World) RollBalls() {
	if w.Balls != nil {
		w.reindex()
		w.rollBalls()
	}
}

func (w *World) rollBalls() []ballsolver.Blast {
	w.solidTravel = 0
	for body := 0; body < len(w.Bodies) && w.Stage.classes[body] == solidClass; body++ {
		w.solidTravel = min(max(w.solidTravel, w.Bodies[body].travel()), ballsolver.MaxSpeed)
	}
	return w.ballSolver.Step()
}

// throwBodies kills the walkers that the tick's blasts reach, and throws the crates and characters.
func (w *World) throwBodies(blasts []ballsolver.Blast) {
	for i := range blasts {
		b := &blasts[i]
		for _, body := range w.bodiesIn(b.Bounds(), looseClasses) {
			switch speed, reached := b.StrengthAt(body.Box.NearestTo(b.At)); {
			case !reached:
			case body.class == walkerClass:
				w.kill(body)
			default:
				body.throw(b.Kick(body.Box.Centre(), speed))
			}
		}
	}
}

// throw adds to a body's speed, up to a ball's fastest.
func (b *Body) throw(kick Vec) {
	speed := b.Speed.Add(kick).Clamped(max(ballsolver.MaxSpeed, b.Speed.X.Abs(), b.Speed.Y.Abs()))
	b.Speed.X = speed.X
	if kick.Y > 0 || kick.Y < 0 && !b.Is(Grounded) {
		b.launch(speed.Y)
		b.Flags |= thrown
	}
}
