package sim

import "iter"

// slideToHole shortens a body's slide, so that it does not skip a hole. Gravity acts only after a move,
// and a crate fits a hole of its own width at just one point of it.
func (w *World) slideToHole(a *actor, d Direction, distance Fixed, pusher bodyClass) Fixed {
	if d != Left && d != Right || !a.Is(Grounded) {
		return distance
	}
	switch brink := w.footingEnd(a, d, distance, 0); {
	case brink == distance:
		return distance
	case brink > 0 && pusher == characterClass: // Released replays depend on this stop at any edge of the terrain.
		return brink
	case a.class != crateClass || w.standsOnConvoy(a):
		return distance
	}
	// The far edge of the first hole that the crate fits stops it as a wall would.
	if hole := w.footingEnd(a, d, distance, allClasses); hole < distance {
		for edge := range w.supports(a, a.Box.Offset(d.Times(hole)).Ahead(d, distance-hole), allClasses) {
			distance = min(distance, a.Box.GapTo(edge, d))
		}
	}
	return distance
}

// standsOnConvoy reports whether the push that moves a body moves its footing at least as far.
func (w *World) standsOnConvoy(a *actor) bool {
	if a.Ground == noBody {
		return false
	}
	ground := &w.actors[a.Ground]
	return ground.pushed && ground.slack <= a.slack
}

// footingEnd is how far, up to limit, a body slides with terrain or a body of those classes under it.
func (w *World) footingEnd(a *actor, d Direction, limit Fixed, classes bodyClass) Fixed {
	for slid := Fixed(0); slid < limit; {
		box, supported := a.Box.Offset(d.Times(slid)), Fixed(0)
		if box.StandsOn(a.floor) { // Spares a query for most slides.
			slid -= box.GapTo(a.floor, d.Opposite())
			continue
		}
		for support := range w.supports(a, box, classes) {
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
func (w *World) supports(a *actor, box Box, classes bodyClass) iter.Seq[Box] {
	return func(yield func(Box) bool) {
		below := box.Ahead(Down, 1)
		for _, t := range w.Stage.terrain.near(&w.searches, below) {
			if !box.StandsOn(t.Box) {
				continue
			}
			a.floor = t.Box
			if !yield(t.Box) {
				return
			}
		}
		if classes == 0 {
			return
		}
		for _, other := range w.contactsIn(a, below, classes) {
			if box.StandsOn(other.Box) && !yield(other.Box) {
				return
			}
		}
	}
}
