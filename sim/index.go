package sim

import "math/bits"

const (
	bandShift = 18 // A band of about 2.6 units.
	bandCount = 64 // Bands repeat, so a level of any size needs no more.
)

// bodyIndex finds living bodies by place. Each column and each row is a set of
// bodies, one bit each; a query intersects them. Bodies come out in index order
// whatever the history, so the index is no part of the state.
type bodyIndex struct {
	blocks []indexBlock
	// spans covers each body's box and its room.
	spans []cellRange
	// ranks holds, for each set of classes, the bodies from its first to its last.
	ranks *[allClasses + 1]rank
}

// indexBlock covers 64 bodies.
type indexBlock struct{ columns, rows [bandCount]uint64 }

// rank is a set of bodies, one bit each, from a block on.
type rank struct {
	firstBlock int
	members    []uint64
}

func rankBodies(classes []bodyClass) (ranks [allClasses + 1]rank) {
	for set := range ranks {
		r := &ranks[set]
		for body, class := range classes {
			if bodyClass(set)&class == 0 {
				continue
			}
			if r.members == nil {
				r.firstBlock = body / 64
			}
			for r.firstBlock+len(r.members) <= body/64 {
				r.members = append(r.members, 0)
			}
			r.members[body/64-r.firstBlock] |= 1 << (body % 64)
		}
	}
	return ranks
}

func newBodyIndex(s *Stage) bodyIndex {
	return bodyIndex{
		blocks: make([]indexBlock, (len(s.Bodies)+63)/64),
		spans:  make([]cellRange, len(s.Bodies)),
		ranks:  &s.ranks,
	}
}

func bandsOf(b Box) cellRange {
	return cellRange{
		int32(b.Min.X >> bandShift), int32(b.Min.Y >> bandShift),
		int32(b.Max.X >> bandShift), int32(b.Max.Y >> bandShift),
	}
}

// reindex makes the index and the rooms follow a state that was written from outside.
func (w *World) reindex() {
	clear(w.index.blocks)
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if w.rooms[i].Box = noRoom(b.Box); b.Is(Alive) {
			w.index.insert(i, b.Box)
		}
	}
}

func (x *bodyIndex) insert(body int, b Box) {
	x.spans[body] = bandsOf(b)
	x.toggle(body)
}

func (x *bodyIndex) remove(body int) { x.toggle(body) }

func (x *bodyIndex) update(body int, b Box) {
	if bandsOf(b) != x.spans[body] {
		x.remove(body)
		x.insert(body, b)
	}
}

func (x *bodyIndex) toggle(body int) {
	block, bit, span := &x.blocks[body>>6], uint64(1)<<(body&63), x.spans[body]
	for band := span.left; band <= min(span.right, span.left+bandCount-1); band++ {
		block.columns[band&(bandCount-1)] ^= bit
	}
	for band := span.bottom; band <= min(span.top, span.bottom+bandCount-1); band++ {
		block.rows[band&(bandCount-1)] ^= bit
	}
}

func unionOfBands(bands *[bandCount]uint64, first, last int32) uint64 {
	set := bands[first&(bandCount-1)] | bands[last&(bandCount-1)]
	for band := first + 1; band < last; band++ {
		set |= bands[band&(bandCount-1)]
	}
	return set
}

// near returns at least the living bodies of those classes whose box or room
// overlaps the box, except one. The result holds until the next query.
func (x *bodyIndex) near(scratch *searches, b Box, classes bodyClass, except int) []int32 {
	found, span, r := scratch.bodies[:0], bandsOf(b), &x.ranks[classes&allClasses]
	for n, set := range r.members {
		i := r.firstBlock + n
		block := &x.blocks[i]
		set &= unionOfBands(&block.columns, span.left, span.right) & unionOfBands(&block.rows, span.bottom, span.top)
		if i == except>>6 {
			set &^= 1 << (except & 63)
		}
		for ; set != 0; set &= set - 1 {
			found = append(found, int32(i*64+bits.TrailingZeros64(set)))
		}
	}
	return found
}

// bodiesIn returns the living bodies of those classes that overlap the box,
// except one. The result holds until the next query.
func (w *World) bodiesIn(b Box, classes bodyClass, except int) []int32 {
	near := w.index.near(&w.searches, b, classes, except)
	found := near[:0]
	for _, body := range near {
		if w.Bodies[body].Box.Overlaps(b) {
			found = append(found, body)
		}
	}
	return found
}
