package sim

import "retake/sim/geom"

const (
	// cornerForgiveness is how far a jump or a climb slips sideways to clear a ceiling's corner.
	cornerForgiveness = Unit / 4
	thrownGripShare   = 6
	landingTicks      = 6
)

// jumpState counts down coyote time and the jump buffer.
type jumpState struct {
	CoyoteTicks int32
	BufferTicks int32
	Held        int32
}

func buildCharacters(b *builder, entities []*Entity) stepFunc {
	first, jumps := b.firstBody(entities), reserveEach[jumpState](b, entities)
	characters := make([]int, len(entities))
	for i, e := range entities {
		characters[i] = CharacterOf(e)
		b.Characters[characters[i]] = first + i
	}
	return func(w *World) {
		actors := w.actors[first:][:len(characters)]
		for i, character := range characters {
			switch a, input := &actors[i], &w.controls[character]; {
			case !a.Is(Alive):
			case a.Pose != PoseIdle:
				w.stepCharacter(a, jumps.at(w, i), input)
			case !a.asleep || w.disturbed(a.Body, jumps.at(w, i), input):
				w.stepIdleCharacter(a, jumps.at(w, i), input)
			}
		}
	}
}

// stepIdleCharacter lets a character sleep after a tick that changed nothing, since the next would do the same.
// That is not so in the other poses, since a landing ends with time.
func (w *World) stepIdleCharacter(a *actor, jump *jumpState, input *Input) {
	before, jumpBefore := *a.Body, *jump
	w.stepCharacter(a, jump, input)
	a.asleep = *a.Body == before && *jump == jumpBefore
}

func (w *World) stepCharacter(a *actor, jump *jumpState, input *Input) {
	w.startOrCutJump(a.Body, jump, input.Jump)
	pushing := w.run(a, input.X)
	switch {
	case a.Is(Climbing):
		w.slipPastCorner(a, a.Speed.Y)
		w.travelVertically(a)
	case !w.resting(a.Body):
		if a.Speed.Y > 0 {
			w.slipPastCorner(a, w.Stage.physics.pulled(a.Speed.Y))
		}
		w.fall(a)
	}
	if a.Is(Alive) {
		w.setPose(a.Body, w.characterPose(a.Body, pushing))
	}
}

// disturbed reports whether a sleeping character has to be stepped again.
func (w *World) disturbed(b *Body, jump *jumpState, input *Input) bool {
	return input.X != 0 || input.Jump != (jump.Held != 0) || b.Speed.X != 0 || b.Is(Climbing) || !w.resting(b)
}

func (w *World) startOrCutJump(b *Body, s *jumpState, held bool) {
	physics := &w.Stage.physics
	s.CoyoteTicks, s.BufferTicks = max(0, s.CoyoteTicks-1), max(0, s.BufferTicks-1)
	if b.Is(Grounded | Climbing) {
		s.CoyoteTicks = physics.coyoteTicks + 1
	} else if b.Speed.Y > 0 {
		s.CoyoteTicks = 0 // A jump must not cut a spring's launch short.
	}
	if held && s.Held == 0 {
		s.BufferTicks = physics.bufferTicks + 1
	}
	s.Held = 0
	if held {
		s.Held = 1
	}

	switch {
	case s.BufferTicks > 0 && s.CoyoteTicks > 0:
		s.BufferTicks, s.CoyoteTicks = 0, 0
		b.launch(physics.jumpSpeed)
		b.Flags |= jumping
		b.Events |= Jumped
	case b.Speed.Y <= 0:
		b.Flags &^= jumping
	case b.Is(jumping) && !held:
		b.Speed.Y /= 2
		b.Flags &^= jumping
	}
}

// run reports whether the character leans on a wall or a crate.
func (w *World) run(a *actor, tilt int8) (pushing bool) {
	physics := &w.Stage.physics
	if tilt != 0 {
		a.Set(FacingLeft, tilt < 0)
	}
	if wanted := Fixed(int64(physics.runSpeed) * int64(tilt) / FullTilt); wanted != a.Speed.X {
		grip := physics.runAcceleration
		if a.Flags&(thrown|Grounded|Climbing) == thrown {
			grip = grip/thrownGripShare + 1
		}
		a.Speed.X = a.Speed.X.Toward(wanted, grip)
	}
	if a.Speed.X == 0 {
		return false
	}
	if w.moveX(a, a.Speed.X, crateClass|walkerClass) == 0 {
		a.Speed.X = 0
		return tilt != 0
	}
	if tilt == 0 || !a.Is(Grounded) {
		return false
	}
	d, _ := geom.Horizontally(a.Speed.X)
	hands := a.Box.Ahead(d, 1)
	return !a.inTheOpen(hands) && len(w.contactsIn(a, hands, crateClass)) > 0
}

func (w *World) slipPastCorner(a *actor, rise Fixed) {
	if rise <= 0 || a.inTheOpen(a.sweep(Vec{Y: rise})) {
		return
	}
	ceiling, blocked := w.obstruction(a, a.Box.Ahead(Up, rise))
	if !blocked {
		return
	}
	for _, dx := range [2]Fixed{ceiling.Max.X - a.Box.Min.X, ceiling.Min.X - a.Box.Max.X} {
		against := dx < 0 && a.Speed.X > 0 || dx > 0 && a.Speed.X < 0
		if dx.Abs() > cornerForgiveness || against {
			continue
		}
		beside := a.Box.Offset(Vec{X: dx})
		if _, blocked := w.obstruction(a, beside.Union(beside.Ahead(Up, rise))); !blocked {
			w.moveX(a, dx, 0)
			return
		}
	}
}

func (w *World) characterPose(b *Body, pushing bool) Pose {
	switch {
	case b.Is(Climbing):
		return PoseClimb
	case !b.Is(Grounded) && b.Speed.Y > 0:
		return PoseJump
	case !b.Is(Grounded):
		return PoseFall
	case b.Events&Landed != 0, b.Pose == PoseLand && w.clock.Tick-b.PoseSince < landingTicks:
		return PoseLand
	case pushing:
		return PosePush
	case b.Speed.X != 0:
		return PoseRun
	default:
		return PoseIdle
	}
}
