package sim

import "retake/sim/geom"

// convoy is the set of bodies that one move displaces: the mover, what it
// pushes, and what rides on those. All of them move at once, so no result
// depends on who goes first.
type convoy struct {
	members []int32
	// places parallels the bodies, and is zero outside the members.
	places []convoyPlace
}

type convoyPlace struct {
	joined, pushed bool
	// slack is how far the mover travels before its push arrives here.
	slack Fixed
	// least is what the push forces; distance is what the body will move.
	least, distance Fixed
	// carrier is the member that takes this one along, once it has closed the carrierGap.
	carrier    int32
	carrierGap Fixed
}

func newConvoy(bodies int) convoy {
	return convoy{members: make([]int32, 0, bodies), places: make([]convoyPlace, bodies)}
}

func (c *convoy) join(body int32) *convoyPlace {
	place := &c.places[body]
	if !place.joined {
		place.joined, place.carrier = true, noBody
		c.members = append(c.members, body)
	}
	return place
}

func (c *convoy) disband() {
	for _, body := range c.members {
		c.places[body] = convoyPlace{}
	}
	c.members = c.members[:0]
}

// move sweeps a body, pushing the given classes and carrying riders, and
// returns how far it got.
func (w *World) move(body int, d direction, distance Fixed, pushes bodyClass) Fixed {
	distance = w.terrainGap(body, d, distance)
	if distance == 0 {
		return 0
	}
	b := &w.Bodies[body]
	if len(w.bodiesIn(b.sweep(d.Times(distance)), w.Stage.classes[body].contacts(), body)) == 0 {
		b.shift(d.Times(distance))
		w.claimRoom(body)
		return distance
	}

	distance = w.gatherPushed(body, d, distance, pushes)
	if distance > 0 {
		w.gatherRiders(d, distance)
		for _, member := range w.convoy.members {
			if share := w.convoy.places[member].distance; share > 0 {
				w.displace(int(member), d.Times(share))
			}
		}
	}
	w.convoy.disband()
	return distance
}

// sweep is what a move passes through, and where its riders' feet are.
func (b *Body) sweep(by Vec) Box {
	return Box{
		Min: Vec{X: b.Box.Min.X + min(by.X, 0), Y: b.Box.Min.Y + min(by.Y, 0)},
		Max: Vec{X: b.Box.Max.X + max(by.X, 0), Y: b.Box.Max.Y + max(by.Y, 0) + 1},
	}
}

// glide makes a move that stays within the body's room, and reports whether it did.
func (w *World) glide(body int, by Vec) bool {
	b := &w.Bodies[body]
	if !w.inTheOpen(body, b.sweep(by)) {
		return false
	}
	b.shift(by)
	return true
}

// moveX is move with a sign.
func (w *World) moveX(body int, dx Fixed, pushes bodyClass) Fixed {
	if dx == 0 || w.glide(body, Vec{X: dx}) {
		return dx
	}
	d, distance := geom.Horizontally(dx)
	return d.Times(w.move(body, d, distance, pushes)).X
}

func (w *World) moveY(body int, dy Fixed, pushes bodyClass) Fixed {
	if dy == 0 || w.glide(body, Vec{Y: dy}) {
		return dy
	}
	d, distance := geom.Vertically(dy)
	return d.Times(w.move(body, d, distance, pushes)).Y
}

// reach is how far move would get for a moving solid.
func (w *World) reach(solid int, d direction, distance Fixed) Fixed {
	distance = w.gatherPushed(solid, d, distance, looseClasses)
	w.convoy.disband()
	return distance
}

// stoppers are the classes that stop a body which is not being forced.
func (w *World) stoppers(body int, d direction) bodyClass {
	if d == down && !w.Bodies[body].Is(Climbing) {
		return w.Stage.classes[body].contacts()
	}
	return w.Stage.classes[body].obstacles()
}

// gatherPushed enrols the mover and every body that its push reaches, and
// returns how far that chain can go. A body's slack is its shortest chain of
// gaps from the mover, so passes repeat until no slack shrinks.
func (w *World) gatherPushed(mover int, d direction, distance Fixed, pushes bodyClass) Fixed {
	c := &w.convoy
	c.join(int32(mover)).pushed = true
	for again := true; again; {
		again = false
		for n := 0; n < len(c.members); n++ { //nolint:intrange // The members grow meanwhile.
			body := int(c.members[n])
			slack, box := c.places[body].slack, w.Bodies[body].Box
			if slack >= distance {
				continue
			}
			stoppers := w.stoppers(body, d)
			if body != mover {
				stoppers = w.Stage.classes[body].obstacles()
				distance = slack + w.terrainGap(body, d, distance-slack)
				distance = slack + w.slideToHole(body, d, distance-slack, w.Stage.classes[mover])
			}
			for _, other := range w.bodiesIn(box.Ahead(d, distance-slack), stoppers, body) {
				gap := box.GapTo(w.Bodies[other].Box, d)
				switch place := &c.places[other]; {
				case gap < 0: // Characters that already overlap.
				case w.Stage.classes[other]&pushes == 0:
					distance = min(distance, slack+gap)
				case !place.pushed || slack+gap < place.slack:
					again = again || place.pushed
					c.join(other)
					place.pushed, place.slack = true, slack+gap
				}
			}
		}
	}
	return distance
}

// gatherRiders enrols what stands on the convoy, and gives each member its
// distance: as much of its carrier's as it has room for.
func (w *World) gatherRiders(d direction, distance Fixed) {
	c := &w.convoy
	for _, body := range c.members {
		place := &c.places[body]
		place.least = max(0, distance-place.slack)
		place.distance = place.least
	}
	for n := 0; n < len(c.members); n++ { //nolint:intrange // The members grow meanwhile.
		body := c.members[n]
		box, class := w.Bodies[body].Box, w.Stage.classes[body]
		headroom := Fixed(1)
		if d == up {
			headroom = distance
		}
		for _, other := range w.bodiesIn(box.Ahead(up, headroom), class.contacts(), int(body)) {
			rider := &w.Bodies[other]
			gap := box.GapTo(rider.Box, up)
			rides := gap == 0 && rider.Ground == body
			// A rising head catches a falling character, which would else pass through it.
			caught := d == up && gap >= 0 && class&w.Stage.classes[other] == characterClass &&
				!rider.Is(Grounded|Climbing) && rider.Speed.Y <= 0
			if rides || caught {
				place := c.join(other)
				place.carrier, place.carrierGap = body, gap
				place.distance = max(place.least, w.terrainGap(int(other), d, distance))
			}
		}
	}
	for again := true; again; {
		again = false
		for _, body := range c.members {
			place := &c.places[body]
			if place.distance == place.least {
				continue
			}
			if room := max(place.least, w.roomToRide(body, d)); room < place.distance {
				place.distance, again = room, true
			}
		}
	}
}

func (w *World) roomToRide(rider int32, d direction) Fixed {
	places, box := w.convoy.places, w.Bodies[rider].Box
	place := &places[rider]
	room := max(0, min(place.distance, places[place.carrier].distance-place.carrierGap))
	for _, other := range w.bodiesIn(box.Ahead(d, room), w.stoppers(int(rider), d), int(rider)) {
		if gap := box.GapTo(w.Bodies[other].Box, d); gap >= 0 {
			room = min(room, gap+places[other].distance)
		}
	}
	return room
}
