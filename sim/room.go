package sim

// A body's room is a box that holds no terrain, and neither the box nor the room
// of any body that it can touch. Most of the time most bodies are in the open, and
// a move within the room needs no query. Rooms only spare work and never change
// a result, so they are no part of the state.

type room struct {
	Box
	// floor is the last tile that was found below the body.
	floor Box
}

// roomMargin is how far a new room reaches around its body, where nothing is in the way.
const roomMargin = 2 * Unit

// claimRoom gives a body the free space around it.
func (w *World) claimRoom(body int) {
	box := w.Bodies[body].Box
	space := box.Grown(roomMargin)
	if w.Stage.classes[body] != solidClass {
		tiles := w.Stage.terrain.near(&w.searches, space)
		for i := range tiles {
			if t := &tiles[i]; space.Overlaps(t.Box) {
				space = clearOf(space, t.Box, box)
				if t.Max.Y == space.Min.Y {
					w.rooms[body].floor = t.Box
				}
			}
		}
	}
	w.occupy(body, space)
}

// occupy takes a body's box out of its neighbours' rooms, and gives it what they leave of a room.
func (w *World) occupy(body int, space Box) {
	box := w.Bodies[body].Box
	for _, other := range w.index.near(&w.searches, space.Union(box), w.Stage.classes[body].contacts(), body) {
		theirs, theirBox := &w.rooms[other].Box, w.Bodies[other].Box
		if theirs.Overlaps(box) {
			*theirs = clearOf(*theirs, box, theirBox)
		}
		if taken := theirs.Union(theirBox); space.Overlaps(taken) {
			space = clearOf(space, taken, box)
		}
	}
	w.rooms[body].Box = space
	w.index.update(body, space.Union(box))
}

// noRoom holds nothing, and adds nothing to a Union with the box.
func noRoom(box Box) Box { return Box{Min: box.Min, Max: box.Min} }

// clearOf cuts an overlapping obstacle off a room, on the side where that leaves the owner most space.
func clearOf(b, obstacle, owner Box) Box {
	above, below := obstacle.Min.Y-owner.Max.Y, owner.Min.Y-obstacle.Max.Y
	after, before := obstacle.Min.X-owner.Max.X, owner.Min.X-obstacle.Max.X
	switch widest := max(above, below, after, before); {
	case widest < 0:
		return noRoom(owner)
	case widest == below:
		b.Min.Y = obstacle.Max.Y
	case widest == above:
		b.Max.Y = obstacle.Min.Y
	case widest == after:
		b.Max.X = obstacle.Min.X
	default:
		b.Min.X = obstacle.Max.X
	}
	return b
}

// carries reports whether all of a box's underside is known to rest on terrain.
func (r *room) carries(box Box) bool {
	return box.Min.Y == r.floor.Max.Y && r.floor.Min.X <= box.Min.X && box.Max.X <= r.floor.Max.X
}

// inTheOpen reports whether a box is known to hold nothing that the body could touch.
func (w *World) inTheOpen(body int, box Box) bool { return w.rooms[body].Holds(box) }
