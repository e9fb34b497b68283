package images

import (
	"fmt"
	"image"

	"retake/assets/bitmap"
	"retake/sim"
)

// Layout is the number of tiles in a sheet.
type Layout int32

// The layouts.
const (
	// ByShape leaves the layout to the shape of the sheet.
	ByShape Layout = 0
	// Single is one tile for every cell.
	Single Layout = 1
	// Sides has a tile for each set of neighbours at the four sides.
	Sides Layout = 16
	// Blob also tells the inner corners apart.
	Blob Layout = 47
)

// blobSheet shows each tile of a Blob sheet with its neighbours. A Sides sheet is its left third.
var blobSheet = [...]string{
	"... ... ... ... ##. ... ... .## ... .#. ... ...",
	".#. .## ### ##. ### ### ### ### .## ### ### ##.",
	".#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##.",

	".#. .#. .#. .#. .#. .## ##. .#. .## .## ... ##.",
	".#. .## ### ##. .## ### ### ##. .## ### ... ###",
	".#. .#. .#. .#. .## ### ### ##. .## ##. ... ##.",

	".#. .#. .#. .#. .## ### ### ##. .## ### ##. ##.",
	".#. .## ### ##. .## ### ### ##. ### ### ### ##.",
	"... ... ... ... .#. .## ##. .#. .## ### .## ##.",

	"... ... ... ... .#. .## ##. .#. .## ### ### ##.",
	".#. .## ### ##. ### ### ### ### .## ### ### ##.",
	"... ... ... ... ##. ... ... .## ... ... .#. ...",
}

// Neighbours has a bit for each cell of three by three that is filled, in reading order.
type Neighbours uint16

// neighboursOf asks about a cell and the eight around it.
func neighboursOf(filled func(right, down int) bool) (n Neighbours) {
	for bit := range 9 {
		if filled(bit%3-1, bit/3-1) {
			n |= 1 << bit
		}
	}
	return n
}

func (n Neighbours) has(right, down int) bool { return n&(1<<(3*down+right+4)) != 0 }

// seen drops the neighbours that make no difference to a tile.
func (l Layout) seen(n Neighbours) Neighbours {
	return neighboursOf(func(right, down int) bool {
		isCorner := right != 0 && down != 0
		return n.has(right, down) && (!isCorner || l == Blob && n.has(right, 0) && n.has(0, down))
	})
}

// Grid is the number of columns and rows.
func (l Layout) Grid() image.Point {
	return map[Layout]image.Point{Single: {1, 1}, Sides: {4, 4}, Blob: {12, 4}}[l]
}

func neighboursOfTile(column, row int) Neighbours {
	return neighboursOf(func(right, down int) bool { return blobSheet[3*row+1+down][4*column+1+right] == '#' })
}

// largestSingle is the side up to which a square is more likely one tile than sixteen.
const largestSingle = 32

// Of returns the layout of a sheet of that size, or why it has none.
func (l Layout) Of(size image.Point) (Layout, error) {
	switch {
	case l != ByShape:
	case size.X == 3*size.Y:
		l = Blob
	case size.X == size.Y && size.X > largestSingle:
		l = Sides
	case size.X == size.Y:
		l = Single
	default:
		return l, fmt.Errorf("is %d x %d, but a tile sheet is 12 x 4 square tiles, 4 x 4 or one", size.X, size.Y)
	}
	if grid := l.Grid(); size.X%grid.X != 0 || size.Y%grid.Y != 0 {
		return l, fmt.Errorf("is %d x %d, which does not divide into %d x %d tiles", size.X, size.Y, grid.X, grid.Y)
	}
	return l, nil
}

// Tiles has the tile for a filled cell, by its Neighbours.
type Tiles [1 << 9]*bitmap.Bitmap

// TilesOf cuts a sheet up.
func TilesOf(sheet *bitmap.Bitmap, layout Layout) (*Tiles, error) {
	layout, err := layout.Of(sheet.Size())
	if err != nil {
		return nil, err
	}
	tiles, grid := new(Tiles), layout.Grid()
	size := image.Pt(sheet.Size().X/grid.X, sheet.Size().Y/grid.Y)
	for n, number := range layout.Numbers() {
		corner := image.Pt(number%grid.X*size.X, number/grid.X*size.Y)
		tiles[n] = sheet.Part(image.Rectangle{Min: corner, Max: corner.Add(size)})
	}
	return tiles, nil
}

// Numbers has the tile for a filled cell, by its Neighbours. Tiles count from 0, in reading order.
func (l Layout) Numbers() (numbers [len(Tiles{})]int) {
	grid, numberOf := l.Grid(), map[Neighbours]int{}
	for i := range grid.X * grid.Y {
		numberOf[neighboursOfTile(i%grid.X, i/grid.X)] = i
	}
	for n := range numbers {
		numbers[n] = numberOf[l.seen(Neighbours(n))]
	}
	return numbers
}

// NeighboursIn tells which cells around one have its material. All do that lie outside the level.
func NeighboursIn(terrain sim.Terrain, inLevel image.Rectangle, x, y int) Neighbours {
	cell := terrain.At(x, y)
	return neighboursOf(func(right, down int) bool {
		at := image.Pt(x+right, y-down)
		return terrain.At(at.X, at.Y) == cell || !at.In(inLevel)
	})
}
