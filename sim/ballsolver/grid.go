package ballsolver

import "math"

// grid covers a strip's balls of one grade. Its cells run up each
// column in turn, so a ball's neighbours are a few runs of the sorted balls.
type grid struct {
	bounds Box
	count  int
	// perX and perY are 2^32 over a cell's width and height.
	perX, perY int64
	// There is an empty row at the bottom and the top, and an empty column on the right.
	firstCell, rows int32
}

// cellsFor keeps the cells in proportion to the balls, however far those scatter.
func cellsFor(balls int) int { return 8*balls + 256 }

func (v *grid) column(x Fixed) int32 { return int32(int64(x-v.bounds.Min.X) * v.perX >> 32) }

func (v *grid) row(y Fixed) int32 { return int32(int64(y-v.bounds.Min.Y)*v.perY>>32) + 1 }

func (v *grid) cell(column, row int32) int32 { return v.firstCell + column*v.rows + row }

// fit takes the finest cells, from a side on, that cellsFor allows.
func (v *grid) fit(side Fixed, firstCell int32) (cells int32) {
	if v.count == 0 {
		return 0
	}
	// Cells that stay in place keep the order of contacts from tick to tick, and so let a pile rest.
	v.bounds.Min = Vec{X: v.bounds.Min.X / (2 * side) * 2 * side, Y: (v.bounds.Min.Y/(2*side) - 1) * 2 * side}
	v.perX, v.perY, v.firstCell = 1<<32/int64(side), 1<<32/int64(side), firstCell
	for {
		columns := v.column(v.bounds.Max.X) + 2
		v.rows = v.row(v.bounds.Max.Y) + 2
		switch {
		case int(columns)*int(v.rows) <= cellsFor(v.count):
			return columns * v.rows
		case v.rows > columns:
			v.perY /= 2
		default:
			v.perX /= 2
		}
	}
}

// sort copies balls into the strip, in the order of their cells.
func (s *strip) sort(balls []Ball) {
	grids, groups, groupOf := s.grids, s.plan.groups, s.plan.groupOf
	for grade := range grids {
		grids[grade] = grid{
			bounds: Box{Min: Vec{X: math.MaxInt32, Y: math.MaxInt32}, Max: Vec{X: math.MinInt32, Y: math.MinInt32}},
		}
	}
	s.cellOf = resized(s.cellOf, len(balls))
	cellOf := s.cellOf[:len(balls)]
	for i := range balls {
		b := &balls[i]
		grade := groups[groupOf[b.Number]].grade
		v := &grids[grade]
		cellOf[i] = int32(grade)
		if !v.bounds.Contains(b.At) {
			v.bounds = v.bounds.Union(Box{Min: b.At, Max: b.At})
		}
		v.count++
	}
	var count int32
	for grade, radius := range s.plan.grades {
		count += grids[grade].fit(2*reachOf(radius), count)
	}
	s.cells = resized(s.cells, int(count)+1)
	cells := s.cells
	clear(cells)
	for i := range balls {
		v, at := &grids[cellOf[i]], balls[i].At
		cellOf[i] = v.cell(v.column(at.X), v.row(at.Y))
		cells[cellOf[i]]++
	}
	accumulate(cells)
	s.discs, s.tags = resized(s.discs, len(balls)), resized(s.tags, len(balls))
	discs, tags := s.discs, s.tags[:len(s.discs)]
	for i := len(balls) - 1; i >= 0; i-- {
		b, place := &balls[i], cells[cellOf[i]]-1
		cells[cellOf[i]] = place
		d, radius := &discs[place], groups[groupOf[b.Number]].Radius
		d.at, d.speed, d.radius, d.reach = b.At, b.Speed, radius, reachOf(radius)
		tags[place] = tag{b.Number, b.Fuse}
	}
}

// eachRun visits runs of the sorted balls that hold all of a grid's whose centres are in the box.
func (s *strip) eachRun(v *grid, box Box, visit func(from, to int32)) {
	if v.count == 0 || !box.Overlaps(v.bounds.Grown(1)) {
		return
	}
	bottom, top := v.row(max(box.Min.Y, v.bounds.Min.Y)), v.row(min(box.Max.Y, v.bounds.Max.Y))
	last := v.column(min(box.Max.X, v.bounds.Max.X))
	for column := v.column(max(box.Min.X, v.bounds.Min.X)); column <= last; column++ {
		visit(s.cells[v.cell(column, bottom)], s.cells[v.cell(column, top)+1])
	}
}
