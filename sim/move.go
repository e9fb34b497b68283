package sim

import (
	"slices"

	"retake/sim/geom"
)

// convoy is the set of bodies that one move displaces: the mover, what it
// pushes, and what rides on those. All of them move at once, so no result
// depends on who goes first.
type convoy []*actor

// convoyPlace is zero outside the convoy.
type convoyPlace struct {
	joined, pushed bool
	// slack is how far the mover travels before its push arrives here.
	slack Fixed
	// least is what the push forces; distance is what the body will move.
	least, distance Fixed
	// carrier is the member that takes this one along, once it has closed the carrierGap.
	carrier    *actor
	carrierGap Fixed
}

func (w *World) enrol(a *actor) {
	if !a.joined {
		a.joined = true
		w.convoy = append(w.convoy, a)
	}
}

// disband ends a convoy, and moves each member by its distance.
func (w *World) disband(d Direction) {
	for _, a := range w.convoy {
		if a.distance > 0 {
			w.displace(a, d.Times(a.distance))
		}
		a.convoyPlace = convoyPlace{}
	}
	w.convoy = w.convoy[:0]
}

// move sweeps a body, pushing the given classes and carrying riders, and
// returns how far it got.
func (w *World) move(a *actor, d Direction, distance Fixed, pushes bodyClass) Fixed {
	distance = w.terrainGap(a, d, distance)
	if distance == 0 {
		return 0
	}
	if by := d.Times(distance); len(w.contactsIn(a, a.sweep(by), allClasses)) == 0 {
		a.shift(by)
		if a.outgrewArea() {
			w.renewArea(a, by)
		}
		w.claimRoom(a)
		return distance
	}

	distance = w.gatherPushed(a, d, distance, pushes)
	if distance > 0 {
		w.gatherRiders(d, distance)
	}
	w.disband(d)
	return distance
}

// sweep is what a move passes through, and where its riders' feet are.
func (b *Body) sweep(by Vec) Box {
	return Box{
		Min: Vec{X: b.Box.Min.X + min(by.X, 0), Y: b.Box.Min.Y + min(by.Y, 0)},
		Max: Vec{X: b.Box.Max.X + max(by.X, 0), Y: b.Box.Max.Y + max(by.Y, 0) + 1},
	}
}

// moveX is move with a sign.
func (w *World) moveX(a *actor, dx Fixed, pushes bodyClass) Fixed {
	if dx == 0 {
		return 0
	}
	if a.fitsAcross(dx) {
		a.shift(Vec{X: dx})
		return dx
	}
	d, distance := geom.Horizontally(dx)
	return d.Times(w.move(a, d, distance, pushes)).X
}

func (w *World) moveY(a *actor, dy Fixed, pushes bodyClass) Fixed {
	if dy == 0 {
		return 0
	}
	if a.fitsUpright(dy) {
		a.shift(Vec{Y: dy})
		return dy
	}
	d, distance := geom.Vertically(dy)
	return d.Times(w.move(a, d, distance, pushes)).Y
}

// reach is how far move would get for a moving solid.
func (w *World) reach(solid *actor, d Direction, distance Fixed) Fixed {
	distance = w.gatherPushed(solid, d, distance, looseClasses)
	w.disband(d) // No member has a distance yet.
	return distance
}

// stoppers are the classes that stop a body which is not being forced.
func (a *actor) stoppers(d Direction) bodyClass {
	if d == Down && !a.Is(Climbing) {
		return a.class.contacts()
	}
	return a.class.obstacles()
}

// gatherPushed enrols the mover and every body that its push reaches, and
// returns how far that chain can go. A body's slack is its shortest chain of
// gaps from the mover, so passes repeat until no slack shrinks.
func (w *World) gatherPushed(mover *actor, d Direction, distance Fixed, pushes bodyClass) Fixed {
	w.enrol(mover)
	mover.pushed = true
	for again := true; again; {
		again = false
		for n := 0; n < len(w.convoy); n++ { //nolint:intrange // The members grow meanwhile.
			a := w.convoy[n]
			slack := a.slack
			if slack >= distance {
				continue
			}
			stoppers := a.stoppers(d)
			if a != mover {
				stoppers = a.class.obstacles()
				distance = slack + w.terrainGap(a, d, distance-slack)
				distance = slack + w.slideToHole(a, d, distance-slack, mover.class)
			}
			for _, other := range w.contactsIn(a, a.Box.Ahead(d, distance-slack), stoppers) {
				switch gap := a.Box.GapTo(other.Box, d); {
				case gap < 0: // Characters that already overlap.
				case other.class&pushes == 0:
					distance = min(distance, slack+gap)
				case !other.pushed || slack+gap < other.slack:
					again = again || other.pushed
					w.enrol(other)
					other.pushed, other.slack = true, slack+gap
				}
			}
		}
	}
	return distance
}

// gatherRiders enrols what stands on the convoy, and gives each member its
// distance: as much of its carrier's as it has room for.
func (w *World) gatherRiders(d Direction, distance Fixed) {
	for _, a := range w.convoy {
		a.least = max(0, distance-a.slack)
		a.distance = a.least
	}
	headroom, anyCarried := Fixed(1), false
	if d == Up {
		headroom = distance
	}
	for n := 0; n < len(w.convoy); n++ { //nolint:intrange // The members grow meanwhile.
		a := w.convoy[n]
		for _, rider := range w.contactsIn(a, a.Box.Ahead(Up, headroom), allClasses) {
			gap := a.Box.GapTo(rider.Box, Up)
			rides := gap == 0 && rider.Ground == a.index
			// A rising head catches a falling character, which would else pass through it.
			caught := d == Up && gap >= 0 && a.class&rider.class == characterClass &&
				!rider.Is(Grounded|Climbing) && rider.Speed.Y <= 0
			if (rides || caught) && rider.least < distance {
				w.enrol(rider)
				rider.carrier, rider.carrierGap = a, gap
				rider.distance = max(rider.least, w.terrainGap(rider, d, distance))
				anyCarried = true
			}
		}
	}
	if anyCarried {
		w.holdBackRiders(d)
	}
}

// holdBackRiders shortens the riders' distances until each has room. The order changes nothing but the
// number of passes: they alternate, since a jam spreads up a stack but backwards along a row.
func (w *World) holdBackRiders(d Direction) {
	for again := true; again; slices.Reverse(w.convoy) {
		again = false
		for _, a := range w.convoy {
			if a.distance == a.least {
				continue
			}
			if room := max(a.least, w.roomToRide(a, d)); room < a.distance {
				a.distance, again = room, true
			}
		}
	}
}

func (w *World) roomToRide(rider *actor, d Direction) Fixed {
	room := max(0, min(rider.distance, rider.carrier.distance-rider.carrierGap))
	for _, other := range w.contactsIn(rider, rider.Box.Ahead(d, room), rider.stoppers(d)) {
		if gap := rider.Box.GapTo(other.Box, d); gap >= 0 {
			room = min(room, gap+other.distance)
		}
	}
	return room
}

// put takes a body somewhere with no move: nothing lies on its way, and it is not drawn between the two places.
func (w *World) put(a *actor, at Vec) {
	a.shift(at.Sub(a.Box.Min))
	a.Moved = Vec{}
	w.renewArea(a, Vec{})
	w.intrude(a)
}

func (w *World) displace(a *actor, by Vec) {
	a.shift(by)
	if a.fitsAcross(0) && a.fitsUpright(0) {
		return
	}
	if a.outgrewArea() {
		w.renewArea(a, by)
	}
	w.intrude(a)
}

// shift leaves it to the caller to keep the body's area and room true.
func (b *Body) shift(by Vec) {
	b.Box = b.Box.Offset(by)
	b.Moved = b.Moved.Add(by)
	b.Flags &^= settled
}
