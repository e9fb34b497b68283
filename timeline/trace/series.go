package trace

import (
	"cmp"
	"slices"
	"sort"
)

// blocks is a list that grows without being copied. A block leaves out the repeats at its end, so that
// a value which seldom changes takes little room.
type blocks[T comparable] struct {
	blocks [][]T
	count  int
}

const blockSize = 1 << 10

func (b *blocks[T]) add(next T) {
	place := b.count % blockSize
	b.count++
	if place == 0 {
		b.blocks = append(b.blocks, []T{next})
		return
	}
	last := &b.blocks[len(b.blocks)-1]
	previous := (*last)[len(*last)-1]
	if next == previous {
		return
	}
	if len(*last) == 1 && len(b.blocks) > 1 {
		*last = slices.Grow(*last, blockSize-1)
	}
	for len(*last) < place {
		*last = append(*last, previous)
	}
	*last = append(*last, next)
}

func (b *blocks[T]) get(i int) T {
	block := b.blocks[uint(i)/blockSize]
	return block[min(int(uint(i)%blockSize), len(block)-1)]
}

// series is one body's rows, by column.
type series struct {
	steps blocks[int64]
	cells []blocks[value]
	// placed is set if any row has a position.
	placed bool
	// stride is the most steps that the body usually goes unlogged, and steady says that it hardly varies.
	stride int64
	steady bool
}

func (s *series) len() int { return s.steps.count }

func (s *series) add(step int64, row []value) {
	for len(s.cells) < len(row) {
		var late blocks[value]
		for range s.len() {
			late.add(blank)
		}
		s.cells = append(s.cells, late)
	}
	s.steps.add(step)
	for column, v := range row {
		s.cells[column].add(v)
	}
	s.placed = s.placed || row[xColumn] != blank
}

func (s *series) cell(column, row int) value {
	if column >= len(s.cells) {
		return blank
	}
	return s.cells[column].get(row)
}

// raw is a row's position in the log's own numbers.
func (s *series) raw(row int) point {
	return point{s.cells[xColumn].get(row).float(), s.cells[yColumn].get(row).float()}
}

// copyRow adds another's row, as wide as the scratch space.
func (s *series) copyRow(from *series, row int, scratch []value) {
	for column := range scratch {
		scratch[column] = from.cell(column, row)
	}
	s.add(from.steps.get(row), scratch)
}

// rowAt finds the first row that is not before a step.
func (s *series) rowAt(step int64) (row int, exact bool) {
	return sort.Find(s.len(), func(i int) int { return cmp.Compare(step, s.steps.get(i)) })
}

func (s *series) isSettled() bool {
	for i := range s.len() {
		if i > 0 && s.steps.get(i) <= s.steps.get(i-1) || s.placed && s.cells[xColumn].get(i) == blank {
			return false
		}
	}
	return true
}

// settle leaves one row a step, in order: the last that has a position. It counts the rows that it
// drops though they tell something else, and fails at a step with two positions.
func (s *series) settle(l *log) (dropped int, conflict int64, ok bool) {
	defer s.measureStride()
	if s.isSettled() {
		return 0, 0, true
	}
	var order []int
	for i := range s.len() {
		if s.placed && s.cell(xColumn, i) == blank {
			dropped++
		} else {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(s.steps.get(i), s.steps.get(j)) })
	settled, scratch := series{}, make([]value, len(s.cells))
	for n, i := range order {
		if n+1 == len(order) || s.steps.get(order[n+1]) != s.steps.get(i) {
			settled.copyRow(s, i, scratch)
			continue
		}
		switch column := s.firstDifference(l, i, order[n+1]); {
		case column < 0:
		case column <= yColumn || !s.placed:
			return 0, s.steps.get(i), false
		default:
			dropped++
		}
	}
	*s = settled
	return dropped, 0, true
}

// firstDifference returns the first column, clocks aside, in which two rows differ, or -1.
func (s *series) firstDifference(l *log, i, j int) int {
	for column := range s.cells {
		if !l.columns[column].clock && !equal(l, s.cell(column, i), l, s.cell(column, j)) {
			return column
		}
	}
	return -1
}

func (s *series) measureStride() {
	const mostSampled = 1 << 11
	var gaps []int64
	for i := 1; i < s.len(); i += s.len()/mostSampled + 1 {
		gaps = append(gaps, s.steps.get(i)-s.steps.get(i-1))
	}
	s.stride, s.steady = 1, true
	if last := len(gaps) - 1; last >= 0 {
		slices.Sort(gaps)
		s.stride = gaps[last*9/10]
		s.steady = s.stride == gaps[last/10]
	}
}

// meets reports whether two settled series share a step.
func (s *series) meets(o *series) bool {
	for i := range s.len() {
		if _, found := o.rowAt(s.steps.get(i)); found {
			return true
		}
	}
	return false
}
