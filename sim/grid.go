package sim

// tile is a box that never moves. Its tag belongs to whoever built the grid.
type tile struct {
	Box
	tag int32
}

// cellReach is how far past its top and right edges a cell also lists tiles,
// so that a single cell answers for any box of a usual size.
const cellReach = 2 * Unit

const finestCellShift = 18 // A cell of about 2.6 units.

// grid finds tiles by place. What lies outside the level is in the edge cells.
type grid struct {
	shift               uint8
	lastColumn, lastRow int32
	starts              []int32
	tiles               []tile
	// bounds holds every tile.
	bounds Box
	// bit stands for the grid in actor.fixtures.
	bit uint16
}

type cellRange struct{ left, bottom, right, top int32 }

func (r cellRange) count() int { return int(r.right-r.left+1) * int(r.top-r.bottom+1) }

// searches is where queries by place put their results. Each goroutine needs its own.
type searches struct {
	tiles  []tile
	bodies []int32
}

func newSearches(s *Stage) searches {
	const usual = 256
	return searches{tiles: make([]tile, 0, usual), bodies: make([]int32, 0, len(s.Bodies))}
}

// newGrid takes the finest cells that keep memory in proportion to the tiles.
func newGrid(levelSize Vec, tiles []tile) grid {
	var g grid
	if len(tiles) > 0 {
		g.bounds = tiles[0].Box
	}
	for i := range tiles {
		g.bounds = g.bounds.Union(tiles[i].Box)
	}
	g.shift = finestCellShift
	for {
		g.lastColumn, g.lastRow = int32(levelSize.X>>g.shift), int32(levelSize.Y>>g.shift)
		size := g.cellCount()
		for i := range tiles {
			size += g.listedIn(tiles[i].Box).count()
		}
		if size <= 8*len(tiles)+8192 {
			break
		}
		g.shift++
	}
	g.starts = make([]int32, g.cellCount()+1)
	g.eachListing(tiles, func(cell int32, _ *tile) { g.starts[cell]++ })
	for cell := range g.cellCount() {
		g.starts[cell+1] += g.starts[cell]
	}
	g.tiles = make([]tile, g.starts[g.cellCount()])
	g.eachListing(tiles, func(cell int32, t *tile) {
		g.starts[cell]--
		g.tiles[g.starts[cell]] = *t
	})
	return g
}

// gridOf makes a kind's fixtures: the boxes that bodies touch. Each is tagged with its place in entities.
func (b *builder) gridOf(entities []*Entity) *grid {
	tiles := make([]tile, len(entities))
	for i, e := range entities {
		tiles[i] = tile{e.Box(), int32(i)}
	}
	g := newGrid(b.Level.Size, tiles)
	g.bit = 1 << (len(b.fixtures) % 16) // Grids that share a bit are only looked at more often.
	b.fixtures = append(b.fixtures, &g)
	return &g
}

func (g *grid) cellCount() int { return cellRange{0, 0, g.lastColumn, g.lastRow}.count() }

func (g *grid) column(x Fixed) int32 { return min(max(int32(x)>>(g.shift&31), 0), g.lastColumn) }

func (g *grid) row(y Fixed) int32 { return min(max(int32(y)>>(g.shift&31), 0), g.lastRow) }

func (g *grid) listedIn(b Box) cellRange {
	return cellRange{g.column(b.Min.X - cellReach), g.row(b.Min.Y - cellReach), g.column(b.Max.X), g.row(b.Max.Y)}
}

func (g *grid) eachListing(tiles []tile, visit func(cell int32, t *tile)) {
	for i := range tiles {
		r := g.listedIn(tiles[i].Box)
		for row := r.bottom; row <= r.top; row++ {
			for column := r.left; column <= r.right; column++ {
				visit(row*(g.lastColumn+1)+column, &tiles[i])
			}
		}
	}
}

// near returns at least the tiles that overlap the box, in no order and perhaps
// repeated. The result holds until the next query.
func (g *grid) near(scratch *searches, b Box) []tile {
	if !fitsCell(b) {
		return g.acrossCells(scratch, b)
	}
	column := g.column(b.Min.X)
	return g.inRow(g.row(b.Min.Y), column, column)
}

func fitsCell(b Box) bool { return b.Max.X-b.Min.X <= cellReach && b.Max.Y-b.Min.Y <= cellReach }

func (g *grid) acrossCells(scratch *searches, b Box) []tile {
	column, row := g.column(b.Min.X), g.row(b.Min.Y)
	right, top := max(column, g.column(b.Max.X-cellReach)), max(row, g.row(b.Max.Y-cellReach))
	found := scratch.tiles[:0]
	for ; row <= top; row++ {
		tiles := g.inRow(row, column, right)
		for i := range tiles {
			if tiles[i].Overlaps(b) {
				found = append(found, tiles[i])
			}
		}
	}
	scratch.tiles = found
	return found
}

// around returns a space around a box, and at least the tiles that overlap that space.
func (g *grid) around(scratch *searches, b Box) (Box, []tile) {
	if !fitsCell(b) {
		b = b.Grown(cellReach)
		return b, g.acrossCells(scratch, b)
	}
	column, row, side := g.column(b.Min.X), g.row(b.Min.Y), Fixed(1)<<(g.shift&31)
	corner := Vec{X: Fixed(column) * side, Y: Fixed(row) * side}
	return BoxAt(corner, Vec{X: side + cellReach, Y: side + cellReach}), g.inRow(row, column, column)
}

// overlaps reports whether any tile overlaps the box.
func (g *grid) overlaps(b Box) bool {
	if !g.bounds.Overlaps(b) {
		return false
	}
	left, right := g.column(b.Min.X), g.column(b.Max.X)
	for row := g.row(b.Min.Y); row <= g.row(b.Max.Y); row++ {
		for _, t := range g.inRow(row, left, right) {
			if t.Overlaps(b) {
				return true
			}
		}
	}
	return false
}

func (g *grid) inRow(row, left, right int32) []tile {
	first := row * (g.lastColumn + 1)
	return g.tiles[g.starts[first+left]:g.starts[first+right+1]]
}

// all returns each tile once, from the first cell that lists it.
func (g *grid) all() []tile {
	var tiles []tile
	for row := range g.lastRow + 1 {
		for column := range g.lastColumn + 1 {
			for _, t := range g.inRow(row, column, column) {
				if r := g.listedIn(t.Box); r.left == column && r.bottom == row {
					tiles = append(tiles, t)
				}
			}
		}
	}
	return tiles
}

// boundsIn bounds the tiles that overlap the box.
func (g *grid) boundsIn(scratch *searches, b Box) (bounds Box, found bool) {
	for _, t := range g.near(scratch, b) {
		if !t.Overlaps(b) {
			continue
		}
		if !found {
			bounds, found = t.Box, true
		}
		bounds = bounds.Union(t.Box)
	}
	return bounds, found
}

// at returns a tile that covers the point. A tile's top and right edges are outside it.
func (g *grid) at(p Vec) (cover Box, found bool) {
	column, speck := g.column(p.X), BoxAt(p, Vec{X: 1, Y: 1})
	for _, t := range g.inRow(g.row(p.Y), column, column) {
		if t.Overlaps(speck) {
			return t.Box, true
		}
	}
	return Box{}, false
}
