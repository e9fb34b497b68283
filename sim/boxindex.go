package sim

import "iter"

// BoxIndex finds boxes by place. It belongs to one goroutine at a time.
type BoxIndex struct {
	grid    grid
	scratch searches
}

// NewBoxIndex is quickest for boxes within a level of that size.
func NewBoxIndex(levelSize Vec, boxes []Box) *BoxIndex {
	tiles := make([]tile, len(boxes))
	for i, box := range boxes {
		tiles[i] = tile{box, int32(i)}
	}
	return &BoxIndex{grid: newGrid(levelSize, tiles)}
}

// Overlapping yields the indices of the boxes that overlap one, in no order and perhaps repeated.
func (x *BoxIndex) Overlapping(box Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, t := range x.grid.near(&x.scratch, box) {
			if t.Overlaps(box) && !yield(int(t.tag)) {
				return
			}
		}
	}
}
