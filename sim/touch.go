package sim

import "slices"

// touchedBox holds all that the body touched in the last tick.
func (b *Body) touchedBox() Box {
	if !b.Box.CouldSkip(b.Moved) {
		return b.Box
	}
	return b.Box.Union(b.Box.Offset(Vec{}.Sub(b.Moved)))
}

// touched reports whether the body is in a box that never moves or, if it outran its own size, went through it.
func (b *Body) touched(fixed Box) bool {
	if !b.Box.CouldSkip(b.Moved) {
		return b.Box.Overlaps(fixed)
	}
	return b.sidewaysLeg().Overlaps(fixed) || b.Box.Union(b.Box.Offset(Vec{Y: -b.Moved.Y})).Overlaps(fixed)
}

// sidewaysLeg is the first part of the last tick's way: a body moves sideways, and then up or down.
func (b *Body) sidewaysLeg() Box {
	return b.Box.Offset(Vec{}.Sub(b.Moved)).Union(b.Box.Offset(Vec{Y: -b.Moved.Y}))
}

// met is touched for something that moves too. Both count as having gone straight, at an even speed.
func (b *Body) met(other *Body) bool {
	moved := b.Moved.Sub(other.Moved)
	if !b.Box.CouldSkip(moved) {
		return b.Box.Overlaps(other.Box)
	}
	if !b.Box.Union(b.Box.Offset(Vec{}.Sub(moved))).Overlaps(other.Box) {
		return false
	}
	// Seen along the move, the boxes must overlap too. All lengths are doubled, to keep the centres whole.
	apart := b.Box.Min.Sub(other.Box.Min).Add(b.Box.Max.Sub(other.Box.Max))
	span := b.Box.Size().Add(other.Box.Size())
	aside := int64(apart.X)*int64(moved.Y) - int64(apart.Y)*int64(moved.X)
	return max(aside, -aside) < int64(span.X)*int64(moved.Y.Abs())+int64(span.Y)*int64(moved.X.Abs())
}

// travel is the longer side of the last tick's move.
func (b *Body) travel() Fixed { return max(b.Moved.X.Abs(), b.Moved.Y.Abs()) }

// eachCharacterIn visits the living characters that touched a tile in the last tick.
func (w *World) eachCharacterIn(g *grid, visit func(body int)) {
	for _, body := range w.Stage.Characters {
		if body == noBody || !w.Bodies[body].Is(Alive) {
			continue
		}
		b := &w.Bodies[body]
		if g.bounds.Overlaps(b.Box.Grown(b.Moved.X.Abs()+b.Moved.Y.Abs())) && w.touchedAny(b, g) {
			visit(body)
		}
	}
}

func (w *World) touchedAny(b *Body, g *grid) bool {
	return slices.ContainsFunc(g.near(&w.searches, b.touchedBox()), func(t tile) bool { return b.touched(t.Box) })
}
