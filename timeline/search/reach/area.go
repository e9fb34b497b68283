package reach

import (
	"math/bits"

	"retake/sim"
)

// CellSize is the side of an Area's cells.
const CellSize = sim.Unit / 2

// Area holds the cells that a character's body has been seen to touch. Every one of them
// can be reached; one that takes a very exact jump may be missing. It never changes.
type Area struct {
	// Wins is set if the character can bring about a win, or the other takes do.
	Wins bool
	// Complete is false if the budget ran out with new ground still to explore.
	Complete bool

	columns, rows int
	// cells has a bit for each cell, and nil for an empty row.
	cells [][]uint64
}

func newArea(size sim.Vec) *Area {
	a := &Area{Complete: true, columns: cellOf(size.X-1) + 1, rows: cellOf(size.Y-1) + 1}
	a.cells = make([][]uint64, a.rows)
	return a
}

// absorb leaves the other area empty.
func (a *Area) absorb(other *Area) {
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

func cellOf(f sim.Fixed) int { return int(f / CellSize) }

func (a *Area) mark(b sim.Box) {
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

func (a *Area) has(column, row int) bool {
	return column < a.columns && row < a.rows && a.cells[row] != nil && a.cells[row][column/64]>>(column%64)&1 != 0
}

// Contains reports whether a point is in a reached cell.
func (a *Area) Contains(p sim.Vec) bool {
	return p.X >= 0 && p.Y >= 0 && a.has(cellOf(p.X), cellOf(p.Y))
}

// Cells is the number of reached cells.
func (a *Area) Cells() (count int) {
	for _, row := range a.cells {
		for _, word := range row {
			count += bits.OnesCount64(word)
		}
	}
	return count
}

// Boxes returns the area for shading: each row's runs of cells, which never overlap.
func (a *Area) Boxes() []sim.Box {
	var boxes []sim.Box
	for row, words := range a.cells {
		for column := 0; words != nil && column < a.columns; column++ {
			first := column
			for a.has(column, row) {
				column++
			}
			if column > first {
				at := sim.Vec{X: sim.Fixed(first) * CellSize, Y: sim.Fixed(row) * CellSize}
				boxes = append(boxes, sim.BoxAt(at, sim.Vec{X: sim.Fixed(column-first) * CellSize, Y: CellSize}))
			}
		}
	}
	return boxes
}
