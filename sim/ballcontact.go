package sim

import (
	"slices"
	"unsafe"
)

// contact keeps two balls apart for a tick. All balls weigh the same.
type contact struct {
	pair
	// normal points from a to b, and gap is the space between them, as the tick begins.
	normal normal
	gap    Fixed
}

// impact is a contact that closes fast enough to bounce.
type impact struct {
	contact int32
	// closing is in units a substep.
	closing Fixed
}

const batchSize = 4

// batch takes a contact from each of four distant parts of a list of pairs. They
// hardly ever share a ball, so the CPU can work on them side by side.
type batch [batchSize]contact

type contacts struct {
	batches []batch
	impacts []impact
}

func newContacts(balls int) contacts {
	return contacts{make([]batch, 0, usualContacts*balls/batchSize+pairLists), make([]impact, 0, usualContacts*balls+batchSize*pairLists)}
}

// gentlestBounce is in units a tick. Anything slower comes to rest.
const gentlestBounce = Unit / TickRate

func (c *contacts) prepare(s *strip) {
	c.batches = c.batches[:0]
	for _, pairs := range s.pairs {
		c.deal(pairs, int32(len(s.discs)))
	}
	measure(c.batches, s.discs[:len(s.discs)+1])
	c.findImpacts(s.before, Fixed(s.plan.substeps))
}

// deal fills the last batches up with contacts of a spare ball with itself.
func (c *contacts) deal(pairs []pair, spare int32) {
	first, count := len(c.batches), (len(pairs)+batchSize-1)/batchSize
	c.batches = slices.Grow(c.batches, count)[:first+count]
	batches := c.batches[first:]
	for place := range batchSize {
		part := pairs[min(place*count, len(pairs)):]
		for i := range batches {
			if i < len(part) {
				batches[i][place].pair = part[i]
			} else {
				batches[i][place].pair = pair{spare, spare}
			}
		}
	}
}

func flatten(batches []batch) []contact {
	return unsafe.Slice((*contact)(unsafe.Pointer(unsafe.SliceData(batches))), len(batches)*batchSize)
}

func measure(batches []batch, discs []disc) {
	list := flatten(batches)
	for i := range list {
		k := &list[i]
		a, b := &discs[k.a], &discs[k.b]
		apart := Vec{b.at.X - a.at.X | 1, b.at.Y - a.at.Y} // Never nothing, which has no direction.
		squared := apart.squared()
		inverse := inverseRoot(squared)
		k.normal = inverse.normal(apart)
		// Undoing all of a deep overlap at once would shoot the balls apart.
		k.gap = max(inverse.length(squared)-a.radius-b.radius, -a.radius)
	}
}

func (c *contacts) findImpacts(before []Vec, substeps Fixed) {
	list := flatten(c.batches)
	impacts, found, gentlest := resized(c.impacts, len(list)), 0, gentlestBounce/substeps
	for i := range list {
		k := &list[i]
		closing := k.normal.of(before[k.b].Sub(before[k.a]))
		impacts[found] = impact{int32(i), closing}
		found += int(uint32((gentlest-closing)&(k.gap-closing*substeps)) >> 31) // When both are negative.
	}
	c.impacts = impacts[:found]
}

// separatePortably moves the balls of each overlapping pair apart by half of the overlap each.
func separatePortably(batches []batch, moved []Vec) {
	list := flatten(batches)
	for i := range list {
		k := &list[i]
		a, b := &moved[k.a], &moved[k.b]
		push := k.normal.times(min(k.gap+k.normal.of(b.Sub(*a)), 0) >> 1)
		*a, *b = a.Add(push), b.Sub(push)
	}
}

// rebound gives each impact the parting speed that the livelier ball's bounce asks for.
func (c *contacts) rebound(s *strip) {
	for _, hit := range c.impacts {
		k := &c.batches[hit.contact/batchSize][hit.contact%batchSize]
		wanted := hit.closing.share(max(s.pit(k.a).bounce, s.pit(k.b).bounce))
		change := k.normal.times((wanted - k.normal.of(s.speed(k.b).Sub(s.speed(k.a)))) >> 1)
		s.hasten(k.b, change)
		s.hasten(k.a, Vec{}.Sub(change))
	}
}

// share returns f times a fraction of Unit.
func (f Fixed) share(fraction Fixed) Fixed { return Fixed(int64(f) * int64(fraction) / int64(Unit)) }
