package sim

import "retake/sim/geom"

// touchedBox holds all that the body touched in the last tick.
func (b *Body) touchedBox() Box {
	if !b.Box.CouldSkip(b.Moved) {
		return b.Box
	}
	return b.Box.Union(b.boxBefore())
}

// boxBefore is where the last tick found the body.
func (b *Body) boxBefore() Box { return b.Box.Offset(Vec{}.Sub(b.Moved)) }

// touched reports whether the body is in a box that never moves or, if it outran its own size, went through it.
func (b *Body) touched(fixed Box) bool {
	if !b.Box.CouldSkip(b.Moved) {
		return b.Box.Overlaps(fixed)
	}
	return b.sidewaysLeg().Overlaps(fixed) || b.Box.Union(b.Box.Offset(Vec{Y: -b.Moved.Y})).Overlaps(fixed)
}

// sidewaysLeg is the first part of the last tick's way: a body moves sideways, and then up or down.
func (b *Body) sidewaysLeg() Box {
	return b.boxBefore().Union(b.Box.Offset(Vec{Y: -b.Moved.Y}))
}

// moveUpTo is the part of the last move that took the body just into a box which it touched.
func (b *Body) moveUpTo(fixed Box) Vec {
	from := b.boxBefore()
	into := func(d Direction, _ Fixed) Vec { return d.Times(from.GapTo(fixed, d) + 1) }
	switch {
	case from.Overlaps(fixed):
		return Vec{}
	case b.sidewaysLeg().Overlaps(fixed):
		return into(geom.Horizontally(b.Moved.X))
	}
	return into(geom.Vertically(b.Moved.Y)).Add(Vec{X: b.Moved.X})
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

// touchable is what a kind does to a character for each of its tiles that the character touches.
type touchable struct {
	tiles *grid
	act   func(w *World, a *actor, entity int32)
}

// onTouch returns a step that acts on every touch. A teleporter does the same for a way that it cuts short.
func (b *builder) onTouch(entities []*Entity, act func(w *World, a *actor, entity int32)) stepFunc {
	t := &touchable{b.gridOf(entities), act}
	b.touchables = append(b.touchables, t)
	return t.sense
}

// sense acts on what the characters touched in the last tick.
func (t *touchable) sense(w *World) {
	if w.nearCharacters&t.tiles.bit == 0 {
		return
	}
	for _, a := range &w.characters {
		if a != nil && a.isNear(t.tiles) {
			t.along(w, a, a.Body)
		}
	}
}

// along takes the character's last move from way.
func (t *touchable) along(w *World, a *actor, way *Body) {
	for _, tile := range t.tiles.near(&w.searches, way.touchedBox()) {
		if a.Is(Alive) && way.touched(tile.Box) {
			t.act(w, a, tile.tag)
		}
	}
}

// cutWay is the part of a fast body's move that came before a teleporter.
type cutWay struct {
	traveller *actor
	way       Body
}

// cutShort ends a body's way after a part of its move. What is from onTouch acts at once, since it may kill.
// Buttons and goals find the way in World.cutWays.
func (w *World) cutShort(a *actor, moved Vec) {
	way := Body{Box: a.boxBefore().Offset(moved), Moved: moved}
	w.cutWays = append(w.cutWays, cutWay{a, way})
	if a.class == characterClass {
		for _, t := range w.Stage.touchables {
			t.along(w, a, &way)
		}
	}
}
