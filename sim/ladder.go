package sim

// Ladder is climbed with the vertical axis. Its top can be stood on.
var Ladder = &Kind{
	Name:    "ladder",
	Help:    "Climbed with up and down.",
	Props:   []*Prop{At, required(sizeProp(Unit, 4*Unit))},
	traits:  Climbable,
	problem: untouchable,
	phase:   beforeMovement,
	build:   buildLadders,
}

const (
	// gripTilt keeps a stick that is mostly sideways from grabbing a ladder.
	gripTilt = FullTilt * 3 / 10
	// hatchReach is how far a climber that a ceiling has stopped looks to each side for an opening.
	hatchReach = Unit
)

func buildLadders(b *builder, entities []*Entity) stepFunc {
	rungs := b.gridOf(entities)
	for _, ledge := range ledgesOf(entities) {
		ledge = trimLedge(ledge, rungs)
		if !ledge.Empty() {
			b.addTerrain(ledge, oneWayTile)
		}
	}
	return func(w *World) {
		for character, a := range &w.characters {
			if a != nil && (a.isNear(rungs) || a.Is(Climbing)) {
				w.climb(a, rungs, w.controls[character])
			}
		}
	}
}

// trimLedge cuts off the ends of a ladder's top that lie inside other ladders.
func trimLedge(ledge Box, rungs *grid) Box {
	for !ledge.Empty() {
		if cover, found := rungs.at(Vec{X: ledge.Min.X, Y: ledge.Max.Y}); found {
			ledge.Min.X = cover.Max.X
		} else if cover, found := rungs.at(Vec{X: ledge.Max.X - 1, Y: ledge.Max.Y}); found {
			ledge.Max.X = cover.Min.X
		} else {
			break
		}
	}
	return ledge
}

func (w *World) climb(a *actor, rungs *grid, input Input) {
	tilt := input.Y
	hands := a.Box
	if tilt < 0 {
		hands.Min.Y-- // Reaches a ladder from its top.
	}
	held, inReach := rungs.boundsIn(&w.searches, hands)
	atFoot := a.Is(Grounded) && tilt <= 0 && (tilt == 0 || a.Box.Min.Y <= held.Min.Y)
	grabs := (tilt >= gripTilt || tilt <= -gripTilt) && (!a.Is(jumping) || a.Speed.Y <= 0)
	wasClimbing := a.Is(Climbing)
	a.Set(Climbing, inReach && !atFoot && (wasClimbing || grabs))
	switch {
	case a.Is(Climbing):
		climbSpeed := w.Stage.physics.runSpeed * 3 / 4
		a.Speed.Y = w.roomToClimb(a.Box, rungs, held, climbSpeed.Scaled(Fixed(tilt), FullTilt))
		if a.Speed.Y > 0 {
			w.slipToHatch(a, rungs, input.X)
		}
	case wasClimbing:
		a.Speed.Y = 0
	}
}

// roomToClimb is how far, up to step, the held pieces of a ladder and those that go on from them lead up.
func (w *World) roomToClimb(box Box, rungs *grid, held Box, step Fixed) Fixed {
	box.Max.Y = held.Max.Y
	for box.Size().Y < step {
		more, found := rungs.boundsIn(&w.searches, box.Ahead(Up, 1))
		if !found {
			return box.Size().Y
		}
		box.Max.Y = more.Max.Y
	}
	return step
}

// slipToHatch moves a climber whose head is at a ceiling toward the nearest opening on its ladder.
// A crate is no ceiling, since the climber lifts it.
func (w *World) slipToHatch(a *actor, rungs *grid, steering int8) {
	if _, blocked := w.obstacleIn(a, a.Box.Ahead(Up, 1), solidClass); !blocked {
		return
	}
	nearest, slip := hatchReach+1, Fixed(0)
	for _, d := range [...]Direction{Right, Left} {
		distance := w.distanceOut(a, a.Box.Union(a.Box.Ahead(Up, 1)), d, nearest)
		dx := d.Times(distance).X
		if distance == nearest || dx < 0 && steering > 0 || dx > 0 && steering < 0 {
			continue
		}
		_, walled := w.obstruction(a, a.Box.Ahead(d, distance))
		if _, onLadder := rungs.boundsIn(&w.searches, a.Box.Offset(Vec{X: dx})); onLadder && !walled {
			nearest, slip = distance, dx
		}
	}
	w.moveX(a, Fixed(0).Toward(slip, a.Speed.Y), 0)
}
