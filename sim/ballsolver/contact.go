package ballsolver

import (
	"slices"

	"retake/sim/geom"
)

// contact keeps two balls apart for a pass. All balls weigh the same.
type contact struct {
	pair
	// normal points from a to b, and gap is the space between them, as the pass begins.
	normal normal
	gap    Fixed
}

// Contacts are taken in turn from some distant parts of a list of pairs. Neighbours
// then hardly ever share a ball, so the CPU can work on them side by side.
const parts = 8

type contacts struct {
	list []contact
	// closing parallels list. It is how fast the gap shrinks at first, in units a substep.
	closing []Fixed
}

func newContacts(balls int) contacts {
	count := usualContacts*balls + parts*pairLists
	return contacts{make([]contact, 0, count), make([]Fixed, 0, count)}
}

func (c *contacts) prepare(s *strip) {
	c.list = c.list[:0]
	spare := len(s.discs)
	s.discs = append(s.discs, disc{})
	for _, pairs := range s.pairs {
		c.interleave(pairs, int32(spare))
	}
	c.closing = resized(c.closing, len(c.list))
	measure(c.list, c.closing, s.discs)
	s.discs = s.discs[:spare]
}

// interleave takes a pair from each part in turn. It pads with contacts of a spare ball with itself.
func (c *contacts) interleave(pairs []pair, spare int32) {
	first, rounds := len(c.list), (len(pairs)+parts-1)/parts
	c.list = slices.Grow(c.list, rounds*parts)[:first+rounds*parts]
	list := c.list[first:]
	for place := range parts {
		part := pairs[min(place*rounds, len(pairs)):min((place+1)*rounds, len(pairs))]
		for i, p := range part {
			list[i*parts+place].pair = p
		}
		for i := len(part); i < rounds; i++ {
			list[i*parts+place].pair = pair{spare, spare}
		}
	}
}

func measurePortably(list []contact, closing []Fixed, discs []disc) {
	closing = closing[:len(list)]
	for i := range list {
		k := &list[i]
		a, b := &discs[k.a], &discs[k.b]
		apart := Vec{X: b.at.X - a.at.X | 1, Y: b.at.Y - a.at.Y} // Never nothing, which has no direction.
		squared := apart.LengthSquared()
		inverse := inverseRoot(squared)
		n := inverse.normal(apart)
		// Undoing all of a deep overlap at once would shoot the balls apart.
		k.normal, k.gap = n, max(inverse.length(squared)-a.radius-b.radius, -a.radius)
		closing[i] = n.of(a.speed.Sub(b.speed))
	}
}

// separatePortably moves the balls of each overlapping pair apart by half of the overlap each.
func separatePortably(list []contact, moved []Vec) {
	for i := range list {
		k := &list[i]
		a, b := &moved[k.a], &moved[k.b]
		push := k.normal.times(min(k.gap+k.normal.of(b.Sub(*a)), 0) >> 1)
		*a, *b = a.Add(push), b.Sub(push)
	}
}

// gentlestBounce is in units a tick. Anything slower comes to rest.
const gentlestBounce = geom.Unit / geom.TickRate

// rebound gives each pair that has collided the parting speed that the livelier ball's bounce asks for.
func (c *contacts) rebound(s *strip) {
	gentlest := gentlestBounce / s.plan.steps
	for i, closing := range c.closing {
		if closing <= gentlest {
			continue
		}
		k := &c.list[i]
		if k.gap >= closing*s.plan.substeps {
			continue
		}
		// Balls that were pressed together already would get their spring's push and a bounce on top.
		var wanted Fixed
		if k.gap >= 0 {
			wanted = share(closing, max(s.group(k.a).Bounce, s.group(k.b).Bounce))
		}
		change := k.normal.times((wanted - k.normal.of(s.speed(k.b).Sub(s.speed(k.a)))) >> 1)
		s.accelerate(k.b, change)
		s.accelerate(k.a, Vec{}.Sub(change))
	}
}

// share returns f times a fraction of Unit.
func share(f, fraction Fixed) Fixed { return Fixed(int64(f) * int64(fraction) / int64(geom.Unit)) }
