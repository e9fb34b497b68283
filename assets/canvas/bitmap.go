package canvas

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/bitmap"
)

// Bitmap is an image that is ready to be drawn at any size.
type Bitmap = bitmap.Bitmap

// Placement says how a bitmap is drawn.
type Placement struct {
	// Rect is where it is before it is rotated.
	Rect
	// Degrees is clockwise about the centre, and follows the mirroring.
	Degrees, Opacity float64
	Mirrored         bool
	// Repeat is across and down. What repeats goes on to the clip.
	Repeat [2]bool
}

// DrawBitmap gives each pixel the nearest of the bitmap's, so that pixel art stays crisp and neighbours leave no seam.
func (c *Canvas) DrawBitmap(b *Bitmap, at Placement) {
	if at.Empty() || at.Opacity <= 0 {
		return
	}
	Draw(c, at.Reach(c.clipRect), placedBitmap{b, at})
}

type placedBitmap struct {
	bitmap *Bitmap
	at     Placement
}

func (p placedBitmap) Paint(c *Canvas) {
	at, area := p.at, c.clip
	b := p.bitmap.ShrunkFor(at.Width(), at.Height())
	if at.Degrees != 0 {
		c.drawRotated(b, at, area)
		return
	}
	s := &c.scaledRow
	s.columns = s.columns[:0]
	for x := area.Min.X; x < area.Max.X; x++ {
		if column, inside := at.sample(0, float64(x)+0.5, b.Size().X); inside {
			s.columns = append(s.columns, int32(column))
		} else if len(s.columns) == 0 {
			area.Min.X++
		}
	}
	s.pixels = Zeroed(s.pixels, len(s.columns))
	picked := -1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, inside := at.sample(1, float64(y)+0.5, b.Size().Y)
		if !inside {
			continue
		}
		if row != picked {
			picked = row
			pick(s.pixels, b.Row(row), s.columns)
			s.findRuns(at.Opacity)
		}
		s.paintOn(c.Row(y, area.Min.X, area.Min.X+len(s.columns)))
	}
}

// Reach bounds what the placement covers of a rectangle.
func (p *Placement) Reach(within Rect) Rect {
	reach := p.Rect
	if p.Degrees != 0 {
		if p.Repeat != [2]bool{} {
			return within
		}
		sin, cos := math.Sincos(mgl64.DegToRad(p.Degrees))
		sin, cos = math.Abs(sin)/2, math.Abs(cos)/2
		half := Point{p.Width()*cos + p.Height()*sin, p.Width()*sin + p.Height()*cos}
		reach = Rect{p.Centre().Sub(half), p.Centre().Add(half)}
	}
	for axis, repeats := range p.Repeat {
		if repeats {
			reach.Min[axis], reach.Max[axis] = within.Min[axis], within.Max[axis]
		}
	}
	return reach.Intersect(within)
}

// sample returns which of that many pixels is at a place along an axis.
func (p *Placement) sample(axis int, at float64, pixels int) (index int, inside bool) {
	share := (at - p.Min[axis]) / (p.Max[axis] - p.Min[axis])
	if p.Repeat[axis] {
		share -= math.Floor(share)
	} else if at < p.Min[axis] || at >= p.Max[axis] {
		return 0, false
	}
	index = min(int(share*float64(pixels)), pixels-1)
	if axis == 0 && p.Mirrored {
		index = pixels - 1 - index
	}
	return index, true
}

func (c *Canvas) drawRotated(b *Bitmap, at Placement, area image.Rectangle) {
	sin, cos := math.Sincos(mgl64.DegToRad(at.Degrees))
	s, centre := &c.scaledRow, at.Centre()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		s.pixels = Zeroed(s.pixels, area.Dx())
		for x := range s.pixels {
			dx, dy := float64(area.Min.X+x)+0.5-centre[0], float64(y)+0.5-centre[1]
			column, across := at.sample(0, centre[0]+dx*cos+dy*sin, b.Size().X)
			row, down := at.sample(1, centre[1]-dx*sin+dy*cos, b.Size().Y)
			if across && down {
				s.pixels[x] = b.Row(row)[column]
			}
		}
		s.findRuns(at.Opacity)
		s.paintOn(c.Row(y, area.Min.X, area.Max.X))
	}
}

// PaintTiles fills square cells with bitmaps that are all of one size. Cell 0, 0 has its bottom-left corner at the
// origin, and y is up. TileAt is asked only for the cells that a pixel's centre falls in, and may return nil.
// It is for a Shape's Paint.
func (c *Canvas) PaintTiles(origin Point, side float64, tileAt func(x, y int) *Bitmap) {
	s, cellRow, picked := &c.scaledRow, math.MinInt, -1
	s.cells, s.columns, s.pixels = s.cells[:0], s.columns[:0], Zeroed(s.pixels, c.clip.Dx())
	across := func(x int) float64 { return (float64(c.clip.Min.X+x) + 0.5 - origin[0]) / side }
	for x := range s.pixels {
		if cell := Floor(across(x)); x == 0 || cell != s.cells[len(s.cells)-1].x {
			s.cells = append(s.cells, cellSpan{x: cell, left: x})
		}
		s.cells[len(s.cells)-1].right = x + 1
	}
	var size image.Point // It is zero while the row has no tile.
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		up := (origin[1] - float64(y) - 0.5) / side
		if Floor(up) != cellRow {
			cellRow, picked = Floor(up), -1
			size = s.findTiles(cellRow, side, tileAt)
		}
		if size.X == 0 {
			continue
		}
		for x := len(s.columns); x < len(s.pixels); x++ {
			s.columns = append(s.columns, int32(pixelWithin(across(x), size.X)))
		}
		if row := size.Y - 1 - pixelWithin(up, size.Y); row != picked {
			picked = row
			s.pickTiles(row)
		}
		s.paintOn(c.Row(y, c.clip.Min.X, c.clip.Max.X))
	}
}

func pixelWithin(cells float64, pixels int) int {
	return min(int((cells-math.Floor(cells))*float64(pixels)), pixels-1)
}

// scaledRow is one row of a bitmap at the size at which it is drawn. It is painted again for each row that it covers.
type scaledRow struct {
	pixels []uint32
	// columns says which of the bitmap's each pixel is.
	columns []int32
	// solid and translucent are the runs of pixels that are copied, and that are blended.
	solid, translucent [][2]int
	cells              []cellSpan
}

// cellSpan is the pixels of a row that lie in one cell.
type cellSpan struct {
	x, left, right int
	tile           *Bitmap
}

func (s *scaledRow) findTiles(y int, side float64, tileAt func(x, y int) *Bitmap) (size image.Point) {
	var last, shrunk *Bitmap
	for i := range s.cells {
		cell := &s.cells[i]
		cell.tile = tileAt(cell.x, y)
		if cell.tile == nil {
			continue
		}
		if cell.tile != last {
			last, shrunk = cell.tile, cell.tile.ShrunkFor(side, side)
		}
		cell.tile, size = shrunk, shrunk.Size()
	}
	return size
}

func (s *scaledRow) pickTiles(row int) {
	s.solid, s.translucent = s.solid[:0], s.translucent[:0]
	for _, cell := range s.cells {
		if cell.tile != nil {
			pick(s.pixels[cell.left:cell.right], cell.tile.Row(row), s.columns[cell.left:cell.right])
			s.addRuns(cell.left, cell.right)
		}
	}
}

func pick(into, from []uint32, columns []int32) {
	for x, column := range columns[:len(into)] {
		into[x] = from[column]
	}
}

// findRuns also fades the pixels.
func (s *scaledRow) findRuns(opacity float64) {
	if opacity < 1 {
		weight := uint64(opacity * opaque)
		for x, pixel := range s.pixels {
			s.pixels[x] = gather(spread(pixel) * weight)
		}
	}
	s.solid, s.translucent = s.solid[:0], s.translucent[:0]
	s.addRuns(0, len(s.pixels))
}

func (s *scaledRow) addRuns(x, end int) {
	pixels, mask := s.pixels[:end], alphaMask
	for x < len(pixels) {
		start, alpha := x, pixels[x]&mask
		if alpha != 0 && alpha != mask {
			for x < len(pixels) && pixels[x]&mask != 0 && pixels[x]&mask != mask {
				x++
			}
			s.translucent = withRun(s.translucent, start, x)
			continue
		}
		for x < len(pixels) && pixels[x]&mask == alpha {
			x++
		}
		if alpha != 0 {
			s.solid = withRun(s.solid, start, x)
		}
	}
}

func withRun(runs [][2]int, start, end int) [][2]int {
	if last := len(runs) - 1; last >= 0 && runs[last][1] == start {
		runs[last][1] = end
		return runs
	}
	return append(runs, [2]int{start, end})
}

func (s *scaledRow) paintOn(row []uint32) {
	for _, run := range s.solid {
		copy(row[run[0]:run[1]], s.pixels[run[0]:])
	}
	for _, run := range s.translucent {
		compose(row[run[0]:run[1]], s.pixels[run[0]:])
	}
}
