package sim

// findGround picks what a body stands on: whatever has most of its underside,
// and terrain on a tie.
func (w *World) findGround(a *actor) {
	a.Ground = noBody
	if a.onFloor(a.Box) {
		a.Flags |= Grounded | settled
		return
	}
	below := a.Box.Ahead(Down, 1)
	if a.inTheOpen(below) {
		a.Flags &^= Grounded | settled
		return
	}
	widest := w.terrainFooting(a, a.Box)
	if widest < a.Box.Size().X {
		for _, other := range w.contactsIn(a, below, allClasses) {
			under := other.Box
			width := min(a.Box.Max.X, under.Max.X) - max(a.Box.Min.X, under.Min.X)
			if a.Box.StandsOn(under) && width > widest {
				widest, a.Ground = width, other.index
			}
		}
	}
	a.Set(Grounded|settled, widest > 0)
}

// resting reports whether gravity has nothing to do for a body this tick.
func (w *World) resting(b *Body) bool {
	if !b.Is(settled) || b.Speed.Y != 0 {
		return false
	}
	return b.Ground == noBody || w.Bodies[b.Ground].Is(Alive) && b.Box.StandsOn(w.Bodies[b.Ground].Box)
}

// fall applies gravity and moves a loose body vertically.
func (w *World) fall(a *actor) {
	if a.Is(Grounded) && a.Speed.Y == 0 {
		w.findGround(a)
		if a.Is(Grounded) {
			return
		}
	}
	a.Speed.Y = w.Stage.physics.pulled(a.Speed.Y)
	w.travelVertically(a)
}

func (p *physics) pulled(speed Fixed) Fixed { return max(speed-p.gravity, -p.fallSpeed) }

func (w *World) travelVertically(a *actor) {
	wasGrounded := a.Is(Grounded)
	a.Flags &^= Grounded | settled
	a.Ground = noBody
	var lifts bodyClass
	if a.Speed.Y > 0 {
		lifts = looseClasses
	}
	moved := w.moveY(a, a.Speed.Y, lifts)
	if a.Speed.Y <= 0 {
		w.findGround(a)
	}
	passingLedge := a.Is(Climbing) && moved == a.Speed.Y
	if moved != a.Speed.Y || a.Is(Grounded) && !passingLedge {
		a.Speed.Y = 0
	}
	if a.Is(Grounded) && !wasGrounded {
		a.Events |= Landed
		a.Flags &^= thrown
	}
	if a.Box.Max.Y <= 0 && !a.leavingFast() {
		w.kill(a)
	}
}

// leavingFast keeps a body that shot out of the bottom for one more tick, so that what it passed can sense it.
func (b *Body) leavingFast() bool {
	return b.Box.CouldSkip(b.Moved) && b.Box.Max.Y-b.Moved.Y > 0 && !b.Is(Grounded)
}

// launch throws a body upward, whether or not jump is held.
func (b *Body) launch(speed Fixed) {
	b.Speed.Y, b.Ground = speed, noBody
	b.Flags &^= Grounded | Climbing | jumping | settled
}
