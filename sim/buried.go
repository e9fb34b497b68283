package sim

// buried reports whether a character, crate or walker is inside something solid.
// That can only be so at tick 0.
func (w *World) buried(a *actor) bool {
	if !a.isLoose() {
		return false
	}
	_, found := w.obstruction(a, a.Box)
	return found
}

// freeBuriedBodies goes backwards, so that characters and upper crates give way.
func (w *World) freeBuriedBodies() {
	for body := len(w.Bodies) - 1; body >= 0; body-- {
		if a := &w.actors[body]; a.isLoose() {
			w.free(a)
		}
	}
}

// free takes a buried body the shortest straight way out, or removes it if there is none.
func (w *World) free(a *actor) {
	if !w.buried(a) {
		return
	}
	const nowhere = 4 * MaxExtent
	box, bounds := a.Box, w.Stage.Level.Bounds()
	shortest, way := nowhere, Up
	for d := Up; d <= Down; d++ {
		limit := min(shortest, -box.GapTo(bounds, d.Opposite())) // Beyond that it has left the level.
		if distance := w.distanceOut(a, box, d, limit); distance < limit {
			shortest, way = distance, d
		}
	}
	if shortest == nowhere {
		w.kill(a)
		return
	}
	w.put(a, box.Min.Add(way.Times(shortest)))
	w.findGround(a)
}

// distanceOut is how far, up to limit, a box has to go until nothing in it obstructs the body.
func (w *World) distanceOut(a *actor, box Box, d Direction, limit Fixed) Fixed {
	for distance := Fixed(0); distance < limit; {
		obstacle, blocked := w.obstruction(a, box.Offset(d.Times(distance)))
		if !blocked {
			return distance
		}
		distance = -box.GapTo(obstacle, d.Opposite())
	}
	return limit
}
