package reach

import "retake/sim"

const cellSize = sim.Unit / 2

// area holds the cells that a character's body has been seen to touch.
type area struct {
	columns, rows int
	// cells has a bit for each cell, and nil for an empty row.
	cells [][]uint64
}

func newArea(size sim.Vec) *area {
	a := &area{columns: cellOf(size.X-1) + 1, rows: cellOf(size.Y-1) + 1}
	a.cells = make([][]uint64, a.rows)
	return a
}

// absorb leaves the other area empty.
func (a *area) absorb(other *area) {
	for row, words := range other.cells {
		if words == nil {
			continue
		}
		for i, word := range a.cells[row] {
			words[i] |= word
		}
		a.cells[row], other.cells[row] = words, nil
	}
}

func cellOf(f sim.Fixed) int { return int(f / cellSize) }

func (a *area) mark(b sim.Box) {
	if b.Max.Y <= 0 {
		return
	}
	first, last := max(0, cellOf(b.Min.X)), min(cellOf(b.Max.X-1), a.columns-1)
	for row := max(0, cellOf(b.Min.Y)); row <= min(cellOf(b.Max.Y-1), a.rows-1); row++ {
		if a.cells[row] == nil {
			a.cells[row] = make([]uint64, (a.columns+63)/64)
		}
		for column := first; column <= last; column++ {
			a.cells[row][column/64] |= 1 << (column % 64)
		}
	}
}

func (a *area) has(column, row int) bool {
	return column < a.columns && row < a.rows && a.cells[row] != nil && a.cells[row][column/64]>>(column%64)&1 != 0
}

// boxes returns each row's runs of cells.
func (a *area) boxes() []sim.Box {
	var boxes []sim.Box
	for row, words := range a.cells {
		for column := 0; words != nil && column < a.columns; column++ {
			first := column
			for a.has(column, row) {
				column++
			}
			if column > first {
				at := sim.Vec{X: sim.Fixed(first) * cellSize, Y: sim.Fixed(row) * cellSize}
				boxes = append(boxes, sim.BoxAt(at, sim.Vec{X: sim.Fixed(column-first) * cellSize, Y: cellSize}))
			}
		}
	}
	return boxes
}
