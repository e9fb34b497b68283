package sim

import "slices"

// Each living body has an area, a box with a margin around it. The index is asked only when a body leaves its
// area. Until then, all that it can meet are the fixtures there and its neighbours, whose areas overlap its own.

const (
	areaMargin = 4 * Unit
	// crateMargin is small, so that a crate in a heap has few neighbours.
	crateMargin = Unit / 4
	// leadTicks is for how long an area allows for a body going on as it does.
	leadTicks = 16
	// mostNeighbours is also a mask, which spares a bounds check.
	mostNeighbours = 15
)

// neighbours is a set of bodies in the order of their indices.
type neighbours struct {
	count uint8
	// crowded marks a set that has overflowed. It is then empty, and the index answers for it.
	crowded bool
	bodies  [mostNeighbours]*actor
}

func (n *neighbours) all() []*actor { return n.bodies[:n.count&mostNeighbours] }

func (n *neighbours) add(body *actor) {
	if n.crowded || n.count == mostNeighbours {
		n.count, n.crowded = 0, true
		return
	}
	at := n.count
	for ; at > 0 && n.bodies[at-1].index > body.index; at-- {
		n.bodies[at] = n.bodies[at-1]
	}
	n.bodies[at] = body
	n.count++
}

func (n *neighbours) drop(body *actor) {
	if at := slices.Index(n.all(), body); at >= 0 {
		copy(n.bodies[at:], n.all()[at+1:])
		n.count--
	}
}

// reindex makes the actors follow a state that was written from outside.
func (w *World) reindex() {
	w.cutWays = w.cutWays[:0]
	for i := range w.actors {
		a := &w.actors[i]
		a.room = Box{}
		a.wake()
		switch {
		case !a.Is(Alive):
			w.leaveArea(a)
		case !a.area.Holds(a.Box.Union(a.boxBefore())):
			w.renewArea(a, Vec{})
		}
	}
}

// outgrewArea reports whether a body, or what it feels at its edges, is outside its area.
func (a *actor) outgrewArea() bool { return !a.area.Holds(a.Box.Grown(1)) }

// renewArea gives a body an area around where it is, with space to go on with the move that it has made.
func (w *World) renewArea(a *actor, move Vec) {
	w.leaveArea(a)
	if !a.Is(Alive) { // A solid that was removed goes on along its rail.
		return
	}
	margin := areaMargin
	if a.class == crateClass {
		margin = crateMargin
	}
	lead := move.Clamped(min(areaMargin, 4*margin) / leadTicks)
	ahead := a.Box.Offset(move.Add(Vec{X: lead.X * leadTicks, Y: lead.Y * leadTicks}))
	a.area = ahead.Union(a.Box).Union(a.boxBefore()).Grown(margin)

	for _, other := range w.indexed(a.area, a.class.contacts(), a.index) {
		a.neighbours.add(other)
		other.neighbours.add(a)
	}
	w.index.toggle(a.index, a.area)
	if a.class != solidClass {
		w.findFixtures(a)
	}
}

func (w *World) findFixtures(a *actor) {
	reach := a.area.Grown(1) // Feet feel what they stand on.
	for _, fixtures := range w.Stage.fixtures {
		if fixtures.overlaps(reach) {
			a.fixtures |= fixtures.bit
		}
	}
	if a.class == characterClass {
		w.nearCharacters = 0
		for _, character := range &w.characters {
			if character != nil {
				w.nearCharacters |= character.fixtures
			}
		}
	}
}

func (w *World) leaveArea(a *actor) {
	if a.area.Empty() {
		return
	}
	for _, other := range w.nearby(a, a.area) {
		other.neighbours.drop(a)
	}
	w.index.toggle(a.index, a.area)
	a.area, a.room, a.fixtures = Box{}, Box{}, 0
	a.neighbours.count, a.neighbours.crowded = 0, false
}

// indexed returns the bodies of those classes whose areas overlap a box, except one.
func (w *World) indexed(box Box, classes bodyClass, except int32) []*actor {
	found := w.candidates[:0]
	for _, index := range w.index.near(&w.searches, box, classes, except) {
		if a := &w.actors[index]; a.area.Overlaps(box) {
			found = append(found, a)
		}
	}
	return found
}

// knowsAllIn reports whether a body can touch only its neighbours in a box.
func (a *actor) knowsAllIn(box Box) bool { return !a.neighbours.crowded && a.area.Holds(box) }

// nearby returns at least the bodies that a body can touch and whose areas overlap the box.
func (w *World) nearby(a *actor, box Box) []*actor {
	if !a.knowsAllIn(box) {
		return w.indexed(box, a.class.contacts(), a.index)
	}
	return a.neighbours.all()
}

// contactsIn returns the living bodies of those classes that a body would touch in a box.
// The result holds until the next query.
func (w *World) contactsIn(a *actor, box Box, classes bodyClass) []*actor {
	if !a.knowsAllIn(box) { // Asked here too, so that the usual case costs no call.
		return w.overlapping(w.nearby(a, box), box, classes)
	}
	return w.overlapping(a.neighbours.all(), box, classes)
}

// bodiesIn is contactsIn through the index, so it also finds bodies that are nobody's neighbours.
func (w *World) bodiesIn(box Box, classes bodyClass) []*actor {
	return w.overlapping(w.indexed(box, classes, noBody), box, classes)
}

func (w *World) overlapping(bodies []*actor, box Box, classes bodyClass) []*actor {
	count := 0
	for _, a := range bodies {
		if a.Box.Overlaps(box) && a.class&classes != 0 {
			w.contacts[count] = a
			count++
		}
	}
	return w.contacts[:count]
}
