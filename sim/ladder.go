package sim

// Ladder is climbed with the vertical axis. Its top can be stood on.
var Ladder = &Kind{
	Name:  "ladder",
	Help:  "Climbed with up and down.",
	Props: []*Prop{At, required(sizeProp(Unit, 4*Unit))},
	phase: beforeMovement,
	build: buildLadders,
}

// gripTilt keeps a stick that is mostly sideways from grabbing a ladder.
const gripTilt = FullTilt * 3 / 10

func buildLadders(b *builder, entities []*Entity) stepFunc {
	rungs := b.gridOf(entities)
	for _, e := range entities {
		b.addTerrain(e.Box(), oneWayTile)
	}
	return func(w *World) {
		for character, body := range w.Stage.Characters {
			if body != noBody && w.Bodies[body].Is(Alive) {
				w.climb(body, rungs, w.controls[character].Y)
			}
		}
	}
}

func (w *World) climb(body int, rungs *grid, tilt int8) {
	b := &w.Bodies[body]
	hands := b.Box
	if tilt < 0 {
		hands.Min.Y-- // Reaches a ladder from its top.
	}
	bounds, inReach := hands, false
	for _, ladder := range rungs.near(&w.searches, hands) {
		if !ladder.Overlaps(hands) {
			continue
		}
		if !inReach {
			bounds, inReach = ladder.Box, true
		}
		bounds = bounds.Union(ladder.Box)
	}
	atFoot := b.Is(Grounded) && tilt <= 0 && (tilt == 0 || b.Box.Min.Y <= bounds.Min.Y)
	grabs := (tilt >= gripTilt || tilt <= -gripTilt) && (!b.Is(jumping) || b.Speed.Y <= 0)
	wasClimbing := b.Is(Climbing)
	b.Set(Climbing, inReach && !atFoot && (wasClimbing || grabs))
	switch {
	case b.Is(Climbing):
		climbSpeed := w.Stage.physics.runSpeed * 3 / 4
		b.Speed.Y = min(climbSpeed.scaled(Fixed(tilt), FullTilt), bounds.Max.Y-b.Box.Min.Y)
	case wasClimbing:
		b.Speed.Y = 0
	}
}
