package sim

import "retake/sim/ballsolver"

// Leeway bounds how far, within a tick, bodies that push and carry each other can get from where the tick found and
// left them, and how far ahead they can look. Each acts once in a tick, so at most their strides add up. Those of
// solids do not: one may push what another carries, but a third only pushes it further if it is faster.
type Leeway struct {
	strides      Vec
	fastestSolid Fixed
}

// LeewayOf is what an entity adds as a moving solid.
func LeewayOf(e *Entity) Leeway {
	if !e.Kind.Has(MovingSolid) {
		return Leeway{}
	}
	return Leeway{fastestSolid: e.ownSpeed().PerTick() + 1}
}

// Plus is the leeway of two sets of bodies together.
func (l Leeway) Plus(o Leeway) Leeway {
	return Leeway{l.strides.Add(o.strides).Clamped(MaxExtent), max(l.fastestSolid, o.fastestSolid)}
}

// Around widens the box of a body. Its slack is the least sum of gaps that a push has to close on its way there.
func (l Leeway) Around(b Box, slack Vec) Box {
	by := l.strides.Add(Vec{X: 2 * l.fastestSolid, Y: 2 * l.fastestSolid}).Sub(slack)
	by = Vec{X: max(by.X, 0), Y: max(by.Y, 0) + 1} // Even at rest, it feels what it stands on.
	return Box{Min: b.Min.Sub(by), Max: b.Max.Add(by)}
}

// leastStride is how far a character can move itself in a tick in which nothing has thrown it.
func (p *physics) leastStride() Vec { return Vec{X: p.runSpeed, Y: max(p.runSpeed, p.jumpSpeed)} }

// longestSlip is how much further a character gets sideways by slipping past a corner and toward a hatch.
func (p *physics) longestSlip() Fixed { return cornerForgiveness + p.runSpeed }

// longestFall bounds how far gravity takes a body in a tick.
func (p *physics) longestFall() Fixed { return p.fallSpeed + p.gravity }

// leeway is that of all the stage's bodies together, however they come to be thrown.
func (s *Stage) leeway() (sum Leeway) {
	var highest, walking Fixed
	for _, e := range s.Level.Entities {
		if e.Kind.Has(Launcher) {
			highest = max(highest, e.Get(springHeight).Number)
		}
	}
	p, thrown := &s.physics, s.physics.launchSpeed(highest)
	if len(s.BallGroups) > 0 {
		thrown = max(thrown, ballsolver.MaxSpeed)
	}
	for _, body := range s.Bodies {
		if body.Kind.class() == walkerClass {
			walking = max(walking, body.ownSpeed().PerTick(), thrown)
		}
	}
	// Walkers push and carry only through crates, so there is at most one for each crate, and one more.
	walker := Leeway{strides: Vec{X: walking, Y: min(walking, thrown)}}
	own := p.leastStride()
	character := Leeway{strides: Vec{
		X: max(own.X, thrown) + p.longestSlip(),
		Y: max(own.Y, thrown, p.launchSpeed(stompBounceHeight)),
	}}
	for _, body := range s.Bodies {
		switch body.Kind.class() {
		case characterClass:
			sum = sum.Plus(character)
		case crateClass:
			sum = sum.Plus(walker).Plus(Leeway{strides: Vec{X: thrown, Y: thrown}})
		default:
			sum = sum.Plus(LeewayOf(body.Entity))
		}
	}
	// A character also looks for a hatch, and the way of a body that falls to its death is in no track.
	return sum.Plus(walker).Plus(Leeway{strides: Vec{X: hatchReach, Y: p.longestFall()}})
}
