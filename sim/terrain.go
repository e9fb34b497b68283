package sim

import (
	"bytes"
	"image"
	"iter"
	"slices"
	"strings"
)

// Cell is what one square of a Terrain holds: the character of a Material, or NoCell.
type Cell byte

// NoCell is an empty square.
const NoCell Cell = '.'

func (c Cell) String() string { return string(rune(c)) }

// MaxCells is the limit of a terrain's width and height.
const MaxCells = int(MaxExtent / Unit)

// Terrain is a grid of cells, each one unit square, with cell 0, 0 at the level's bottom-left corner. Its zero
// value is empty. It never changes: an edit makes a copy, which shares the rows that the edit did not touch.
type Terrain struct {
	// rows goes from y = 0 up. No row ends with NoCell, and the last is not empty.
	rows []string
}

// TerrainOf takes rows of cells from the top down to y = 0, as a file has them.
func TerrainOf(rows ...string) Terrain {
	upwards := make([]string, len(rows))
	for i, row := range rows {
		upwards[len(rows)-1-i] = strings.TrimRight(row, NoCell.String())
	}
	return trimmedTerrain(upwards)
}

func trimmedTerrain(rows []string) Terrain {
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	return Terrain{rows}
}

// Empty reports whether no cell is filled.
func (t Terrain) Empty() bool { return len(t.rows) == 0 }

// Bounds goes from cell 0, 0 to the highest and the rightmost of the filled cells.
func (t Terrain) Bounds() image.Rectangle {
	width := 0
	for _, row := range t.rows {
		width = max(width, len(row))
	}
	return image.Rect(0, 0, width, len(t.rows))
}

// Row returns the cells at a height, from x = 0 to the last that is filled.
func (t Terrain) Row(y int) string {
	if y < 0 || y >= len(t.rows) {
		return ""
	}
	return t.rows[y]
}

// At returns a cell. Any place may be asked for.
func (t Terrain) At(x, y int) Cell { return cellIn(t.Row(y), x) }

func cellIn(row string, x int) Cell {
	if x >= 0 && x < len(row) {
		return Cell(row[x])
	}
	return NoCell
}

// Equal compares by content.
func (t Terrain) Equal(o Terrain) bool { return slices.Equal(t.rows, o.rows) }

// Run is equal cells side by side.
type Run struct {
	X, Y, Length int
	Cell         Cell
}

// Area is the cells that the run covers.
func (r Run) Area() image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.Length, r.Y+1) }

// AllCells is every place that a terrain can have.
var AllCells = image.Rect(0, 0, MaxCells, MaxCells)

// Runs walks the filled cells of an area, from left to right and from the bottom up.
func (t Terrain) Runs(area image.Rectangle) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for y := max(area.Min.Y, 0); y < min(area.Max.Y, len(t.rows)); y++ {
			row := t.rows[y]
			for x, end := max(area.Min.X, 0), min(area.Max.X, len(row)); x < end; {
				start := x
				for x < end && row[x] == row[start] {
					x++
				}
				if cell := Cell(row[start]); cell != NoCell && !yield(Run{start, y, x - start, cell}) {
					return
				}
			}
		}
	}
}

// With returns a copy with the runs painted in their order; NoCell erases. What lies outside AllCells is left out.
func (t Terrain) With(runs ...Run) Terrain {
	d := t.draft()
	for _, run := range runs {
		d.fill(run.Area(), run.Cell)
	}
	return d.done()
}

// Filled returns a copy in which a whole area holds one cell.
func (t Terrain) Filled(area image.Rectangle, cell Cell) Terrain {
	d := t.draft()
	d.fill(area, cell)
	return d.done()
}

// terrainDraft gathers edits, so that each row is copied once.
type terrainDraft struct {
	base    Terrain
	touched map[int][]byte
}

func (t Terrain) draft() terrainDraft { return terrainDraft{t, map[int][]byte{}} }

// row returns a row that may be changed, and that is at least so long.
func (d terrainDraft) row(y, length int) []byte {
	row, found := d.touched[y]
	if !found {
		row = []byte(d.base.Row(y))
	}
	for len(row) < length {
		row = append(row, byte(NoCell))
	}
	d.touched[y] = row
	return row
}

func (d terrainDraft) fill(area image.Rectangle, cell Cell) {
	area = area.Intersect(AllCells)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := d.row(y, area.Max.X)
		for x := area.Min.X; x < area.Max.X; x++ {
			row[x] = byte(cell)
		}
	}
}

// holdsOnly reports whether each cell of an area is empty or that cell.
func (d terrainDraft) holdsOnly(area image.Rectangle, cell Cell) bool {
	isOther := func(c byte) bool { return Cell(c) != cell && Cell(c) != NoCell }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if slices.ContainsFunc(d.row(y, area.Max.X)[area.Min.X:area.Max.X], isOther) {
			return false
		}
	}
	return true
}

func (d terrainDraft) done() Terrain {
	rows := slices.Clone(d.base.rows)
	for y, row := range d.touched {
		rows = append(rows, make([]string, max(0, y+1-len(rows)))...)
		if row := bytes.TrimRight(row, NoCell.String()); string(row) != rows[y] {
			rows[y] = string(row)
		}
	}
	return trimmedTerrain(rows)
}

// Pasted returns a copy with the filled cells of an area of another terrain put on it, moved by an offset.
func (t Terrain) Pasted(from Terrain, area image.Rectangle, by image.Point) Terrain {
	var runs []Run
	for run := range from.Runs(area) {
		run.X, run.Y = run.X+by.X, run.Y+by.Y
		runs = append(runs, run)
	}
	return t.With(runs...)
}

// CellBox is the part of a level that an area of cells covers.
func CellBox(area image.Rectangle) Box {
	corner := func(p image.Point) Vec { return Vec{X: Fixed(p.X) * Unit, Y: Fixed(p.Y) * Unit} }
	return Box{Min: corner(area.Min), Max: corner(area.Max)}
}

// CellAt is the cell that holds a point.
func CellAt(p Vec) image.Point {
	floor := func(f Fixed) int { return int((f - (f%Unit+Unit)%Unit) / Unit) }
	return image.Pt(floor(p.X), floor(p.Y))
}

// CellsUnder is the cells that a box overlaps.
func CellsUnder(box Box) image.Rectangle {
	return image.Rectangle{Min: CellAt(box.Min), Max: CellAt(box.Max.Add(Vec{X: Unit - 1, Y: Unit - 1}))}
}
