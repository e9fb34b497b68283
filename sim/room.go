package sim

// A body's room is a box around it that holds no terrain, and neither the box nor the room of any neighbour.
// A move within the room needs no query. A room is empty, or else it holds the body and its riders' feet.

// inTheOpen reports whether a box is known to hold nothing that the body could touch.
func (a *actor) inTheOpen(box Box) bool { return a.room.Holds(box) }

// fitsAcross reports whether a move sideways stays within the room.
func (a *actor) fitsAcross(dx Fixed) bool {
	return a.room.Min.X <= a.Box.Min.X+dx && a.Box.Max.X+dx <= a.room.Max.X
}

// fitsUpright is fitsAcross for a move up or down.
func (a *actor) fitsUpright(dy Fixed) bool {
	return a.room.Min.Y <= a.Box.Min.Y+dy && a.Box.Max.Y+dy < a.room.Max.Y
}

func (a *actor) setRoom(room Box) {
	a.room = Box{}
	if room.Holds(a.sweep(Vec{})) {
		a.room = room
	}
}

// claimRoom gives a body the free space around it. Where a neighbour's room is, each gets half the gap.
func (w *World) claimRoom(a *actor) {
	space := a.clearing.Intersection(a.area)
	for _, other := range w.nearby(a, a.area) {
		if space.Overlaps(other.room) || a.Box.Overlaps(other.room) {
			half := a.Box.Grown(max(0, separation(a.Box, other.Box)/2))
			other.setRoom(clearOf(other.room, half, other.Box))
		}
		if space.Overlaps(other.room) {
			space = clearOf(space, other.room, a.Box)
		}
		if space.Overlaps(other.Box) {
			space = clearOf(space, other.Box, a.Box)
		}
	}
	a.setRoom(space)
}

// intrude is for a body that has left its room. It loses that, and its neighbours' rooms make way for it.
func (w *World) intrude(a *actor) {
	box := a.Box
	a.room = Box{}
	for _, other := range w.nearby(a, box) {
		if other.room.Overlaps(box) {
			other.setRoom(clearOf(other.room, box, other.Box))
		}
	}
}

// claimClearing takes what the tiles leave of a space around a box.
func (a *actor) claimClearing(space Box, tiles []tile, box Box) {
	for i := range tiles {
		if t := &tiles[i]; space.Overlaps(t.Box) {
			space = clearOf(space, t.Box, box)
		}
	}
	a.clearing = space
}

// separation is the widest gap between two boxes along an axis. It is negative where they overlap.
func separation(a, b Box) Fixed {
	return max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)
}

// clearOf cuts an obstacle off a space, on the side where that leaves the owner most.
func clearOf(space, obstacle, owner Box) Box {
	switch separation(obstacle, owner) {
	case owner.Min.Y - obstacle.Max.Y:
		space.Min.Y = max(space.Min.Y, obstacle.Max.Y)
	case obstacle.Min.Y - owner.Max.Y:
		space.Max.Y = min(space.Max.Y, obstacle.Min.Y)
	case obstacle.Min.X - owner.Max.X:
		space.Max.X = min(space.Max.X, obstacle.Min.X)
	default:
		space.Min.X = max(space.Min.X, obstacle.Max.X)
	}
	return space
}
