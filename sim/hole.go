package sim

import "iter"

// slideToHole shortens a body's slide, so that it does not skip a hole. Gravity acts only after a move,
// and a crate fits a hole of its own width at just one point of it.
func (w *World) slideToHole(body int, d direction, distance Fixed, pusher bodyClass) Fixed {
	b := &w.Bodies[body]
	if d != left && d != right || !b.Is(Grounded) {
		return distance
	}
	switch brink := w.footingEnd(body, d, distance, 0); {
	case brink == distance:
		return distance
	case brink > 0 && pusher == characterClass: // Released replays depend on this stop at any edge of the terrain.
		return brink
	case w.Stage.classes[body] != crateClass || w.standsOnConvoy(body):
		return distance
	}
	// The far edge of the first hole that the crate fits stops it as a wall would.
	if hole := w.footingEnd(body, d, distance, allClasses); hole < distance {
		for edge := range w.supports(body, b.Box.Offset(d.Times(hole)).Ahead(d, distance-hole), allClasses) {
			distance = min(distance, b.Box.GapTo(edge, d))
		}
	}
	return distance
}

// standsOnConvoy reports whether the push that moves a body moves its footing at least as far.
func (w *World) standsOnConvoy(body int) bool {
	ground, places := w.Bodies[body].Ground, w.convoy.places
	return ground != noBody && places[ground].pushed && places[ground].slack <= places[body].slack
}

// footingEnd is how far, up to limit, a body slides with terrain or a body of those classes under it.
func (w *World) footingEnd(body int, d direction, limit Fixed, classes bodyClass) Fixed {
	for slid := Fixed(0); slid < limit; {
		box, supported := w.Bodies[body].Box.Offset(d.Times(slid)), Fixed(0)
		if floor := w.rooms[body].floor; box.StandsOn(floor) { // Spares a query for most slides.
			slid -= box.GapTo(floor, d.Opposite())
			continue
		}
		for support := range w.supports(body, box, classes) {
			supported = max(supported, -box.GapTo(support, d.Opposite()))
		}
		if supported == 0 {
			return slid
		}
		slid += supported
	}
	return limit
}

// supports yields the terrain, and the other bodies of those classes, that a box stands on.
func (w *World) supports(body int, box Box, classes bodyClass) iter.Seq[Box] {
	return func(yield func(Box) bool) {
		below := box.Ahead(down, 1)
		for _, t := range w.Stage.terrain.near(&w.searches, below) {
			if !box.StandsOn(t.Box) {
				continue
			}
			w.rooms[body].floor = t.Box
			if !yield(t.Box) {
				return
			}
		}
		if classes == 0 {
			return
		}
		for _, other := range w.bodiesIn(below, classes, body) {
			if under := w.Bodies[other].Box; box.StandsOn(under) && !yield(under) {
				return
			}
		}
	}
}
