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
	blocks  []indexBlock
	spans   []cellRange
	classes []bodyClass
	// blocksFor is, for each set of classes, how many blocks hold any of them.
	blocksFor [allClasses + 1]int
	found     []int32
}

// indexBlock covers 64 bodies.
type indexBlock struct{ columns, rows [bandCount]uint64 }

func newBodyIndex(classes []bodyClass) bodyIndex {
	x := bodyIndex{
		blocks:  make([]indexBlock, (len(classes)+63)/64),
		spans:   make([]cellRange, len(classes)),
		classes: classes,
		found:   make([]int32, 0, len(classes)),
	}
	for body, class := range classes {
		for set := range x.blocksFor {
			if bodyClass(set)&class != 0 {
				x.blocksFor[set] = body/64 + 1
			}
		}
	}
	return x
}

func bandsOf(b Box) cellRange {
	return cellRange{
		int32(b.Min.X >> bandShift), int32(b.Min.Y >> bandShift),
		int32(b.Max.X >> bandShift), int32(b.Max.Y >> bandShift),
	}
}

func (x *bodyIndex) rebuild(bodies []Body) {
	clear(x.blocks)
	for i := range bodies {
		if bodies[i].Is(Alive) {
			x.insert(i, bodies[i].Box)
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
	block, bit, span := &x.blocks[body/64], uint64(1)<<(body%64), x.spans[body]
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

// bodiesIn returns the living bodies of those classes that overlap the box,
// except one. The result holds until the next call.
func (w *World) bodiesIn(b Box, classes bodyClass, except int) []int32 {
	x := &w.index
	found, span := x.found[:0], bandsOf(b)
	for i := range x.blocks[:x.blocksFor[classes&allClasses]] {
		block := &x.blocks[i]
		set := unionOfBands(&block.columns, span.left, span.right) & unionOfBands(&block.rows, span.bottom, span.top)
		if i == except>>6 {
			set &^= 1 << (except & 63)
		}
		for ; set != 0; set &= set - 1 {
			body := i*64 + bits.TrailingZeros64(set)
			if w.Bodies[body].Box.Overlaps(b) && x.classes[body]&classes != 0 {
				found = append(found, int32(body))
			}
		}
	}
	return found
}
