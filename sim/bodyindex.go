package sim

import "math/bits"

const (
	bandShift = 18 // A band of about 2.6 units.
	bandCount = 64 // Bands repeat, so a level of any size needs no more.
	fewBlocks = 4  // So many are quicker to read than their summary.
)

// bodyIndex finds living bodies by their areas. Each column and each row is a set of
// bodies, one bit each; a query intersects them. Bodies come out in index order
// whatever the history, so the index is no part of the state.
type bodyIndex struct {
	blocks []indexBlock
	// summaries has a bit for each block, set where that has any. A crowd's query reads only the blocks that matter.
	summaries []indexBlock
	// sets holds the bodies of each set of classes.
	sets *[allClasses + 1]bodySet
}

// indexBlock covers 64 bodies.
type indexBlock struct{ columns, rows [bandCount]uint64 }

// bodySet is a set of bodies, one bit each, from a block on.
type bodySet struct {
	firstBlock int
	members    []uint64
}

func bodySetsOf(classes []bodyClass) (sets [allClasses + 1]bodySet) {
	for set := range sets {
		r := &sets[set]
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
	return sets
}

func newBodyIndex(s *Stage) bodyIndex {
	x := bodyIndex{
		blocks: make([]indexBlock, (len(s.Bodies)+63)/64),
		sets:   &s.classSets,
	}
	if len(x.blocks) > fewBlocks {
		x.summaries = make([]indexBlock, (len(x.blocks)+63)/64)
	}
	return x
}

func bandsOf(b Box) cellRange {
	return cellRange{
		int32(b.Min.X >> bandShift), int32(b.Min.Y >> bandShift),
		int32(b.Max.X >> bandShift), int32(b.Max.Y >> bandShift),
	}
}

// toggle puts a body in the index or, given the same area again, takes it out.
func (x *bodyIndex) toggle(body int32, area Box) {
	span := bandsOf(area)
	block, bit := &x.blocks[body>>6], uint64(1)<<(body&63)
	toggleBands(&block.columns, span.left, span.right, bit)
	toggleBands(&block.rows, span.bottom, span.top, bit)
	if x.summaries != nil {
		summary, bit := &x.summaries[body>>12], uint64(1)<<(body>>6&63)
		summariseBands(&summary.columns, &block.columns, span.left, span.right, bit)
		summariseBands(&summary.rows, &block.rows, span.bottom, span.top, bit)
	}
}

func toggleBands(bands *[bandCount]uint64, first, last int32, bit uint64) {
	for band := first; band <= min(last, first+bandCount-1); band++ {
		bands[band&(bandCount-1)] ^= bit
	}
}

func summariseBands(summary, bands *[bandCount]uint64, first, last int32, bit uint64) {
	for band := first; band <= min(last, first+bandCount-1); band++ {
		summary[band&(bandCount-1)] &^= bit
		if bands[band&(bandCount-1)] != 0 {
			summary[band&(bandCount-1)] |= bit
		}
	}
}

func unionOfBands(bands *[bandCount]uint64, first, last int32) uint64 {
	set := bands[first&(bandCount-1)] | bands[last&(bandCount-1)]
	for band := first + 1; band < last; band++ {
		set |= bands[band&(bandCount-1)]
	}
	return set
}

// nextBlock returns the first block, from one on, that may have a body in the span.
func (x *bodyIndex) nextBlock(from int, span cellRange) int {
	for ; from < len(x.blocks); from = from&^63 + 64 {
		summary := &x.summaries[from>>6]
		set := unionOfBands(&summary.columns, span.left, span.right) & unionOfBands(&summary.rows, span.bottom, span.top)
		set >>= from & 63
		if set != 0 {
			return from + bits.TrailingZeros64(set)
		}
	}
	return from
}

// near returns at least the living bodies of those classes whose area
// overlaps the box, except one. The result holds until the next query.
func (x *bodyIndex) near(scratch *searches, b Box, classes bodyClass, except int32) []int32 {
	found, span, r := scratch.bodies[:0], bandsOf(b), &x.sets[classes&allClasses]
	for n := 0; n < len(r.members); n++ {
		i := r.firstBlock + n
		if len(r.members) > fewBlocks {
			i = x.nextBlock(i, span)
			if i-r.firstBlock >= len(r.members) {
				break
			}
			n = i - r.firstBlock
		}
		block, set := &x.blocks[i], r.members[n]
		set &= unionOfBands(&block.columns, span.left, span.right) & unionOfBands(&block.rows, span.bottom, span.top)
		if i == int(except>>6) {
			set &^= 1 << (except & 63)
		}
		for ; set != 0; set &= set - 1 {
			found = append(found, int32(i*64+bits.TrailingZeros64(set)))
		}
	}
	return found
}
