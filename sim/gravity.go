package sim

// findGround picks what a body stands on: whatever has most of its underside,
// and terrain on a tie.
func (w *World) findGround(body int) {
	b := &w.Bodies[body]
	b.Ground = noBody
	switch room := &w.rooms[body]; {
	case room.carries(b.Box):
		b.Flags |= Grounded | settled
		return
	case room.Min.Y < b.Box.Min.Y && room.Holds(b.Box):
		b.Flags &^= Grounded | settled
		return
	}
	widest := w.terrainFooting(b.Box)
	if widest < b.Box.Size().X {
		for _, other := range w.bodiesIn(b.Box.Ahead(down, 1), w.Stage.classes[body].contacts(), body) {
			under := w.Bodies[other].Box
			width := min(b.Box.Max.X, under.Max.X) - max(b.Box.Min.X, under.Min.X)
			if b.Box.StandsOn(under) && width > widest {
				widest, b.Ground = width, other
			}
		}
	}
	b.Set(Grounded|settled, widest > 0)
}

// resting reports whether gravity has nothing to do for a body this tick.
func (w *World) resting(b *Body) bool {
	if !b.Is(settled) || b.Speed.Y != 0 {
		return false
	}
	return b.Ground == noBody || w.Bodies[b.Ground].Is(Alive) && b.Box.StandsOn(w.Bodies[b.Ground].Box)
}

// fall applies gravity and moves a loose body vertically.
func (w *World) fall(body int) {
	b := &w.Bodies[body]
	if b.Is(Grounded) && b.Speed.Y == 0 {
		w.findGround(body)
		if b.Is(Grounded) {
			return
		}
	}
	b.Speed.Y = w.Stage.physics.pulled(b.Speed.Y)
	w.travelVertically(body)
}

func (p *physics) pulled(speed Fixed) Fixed { return max(speed-p.gravity, -p.fallSpeed) }

func (w *World) travelVertically(body int) {
	b := &w.Bodies[body]
	wasGrounded := b.Is(Grounded)
	b.Flags &^= Grounded | settled
	b.Ground = noBody
	var lifts bodyClass
	if b.Speed.Y > 0 {
		lifts = looseClasses
	}
	moved := w.moveY(body, b.Speed.Y, lifts)
	if b.Speed.Y <= 0 {
		w.findGround(body)
	}
	passingLedge := b.Is(Climbing) && moved == b.Speed.Y
	if moved != b.Speed.Y || b.Is(Grounded) && !passingLedge {
		b.Speed.Y = 0
	}
	if b.Is(Grounded) && !wasGrounded {
		b.Events |= Landed
		b.Flags &^= thrown
	}
	if b.Box.Max.Y <= 0 && !b.leavingFast() {
		w.Remove(body)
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
