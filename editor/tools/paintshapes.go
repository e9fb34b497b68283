package tools

import (
	"image"
	"math"

	"retake/sim"
)

// paintInk paints shapes with one cell, and only within an area.
type paintInk struct {
	cell   sim.Cell
	within image.Rectangle
}

func (ink paintInk) appendRuns(runs []sim.Run, area image.Rectangle) []sim.Run {
	area = area.Intersect(ink.within)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		runs = append(runs, sim.Run{X: area.Min.X, Y: y, Length: area.Dx(), Cell: ink.cell})
	}
	return runs
}

// line drags a brush from one place to another, and leaves no gap however far that is.
func (ink paintInk) line(terrain sim.Terrain, from, to image.Rectangle) sim.Terrain {
	way := to.Min.Sub(from.Min)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	var runs []sim.Run
	for step := range steps + 1 {
		along := func(length int) int { return int(math.Round(float64(length*step) / float64(steps))) }
		runs = ink.appendRuns(runs, from.Add(image.Pt(along(way.X), along(way.Y))))
	}
	return terrain.With(runs...)
}

func (ink paintInk) rectangle(terrain sim.Terrain, area image.Rectangle, hollow bool) sim.Terrain {
	painted := terrain.Filled(area, ink.cell)
	if !hollow {
		return painted
	}
	inside := area.Inset(1)
	return painted.Filled(inside, sim.NoCell).Pasted(terrain, inside, image.Point{})
}

// flood paints the cells that equal the one at start, and that join it side to side.
func (ink paintInk) flood(terrain sim.Terrain, start image.Point) sim.Terrain {
	old, width := terrain.At(start.X, start.Y), ink.within.Max.X
	done := make([]bool, width*ink.within.Max.Y)
	isOpen := func(x, y int) bool {
		return image.Pt(x, y).In(ink.within) && !done[y*width+x] && terrain.At(x, y) == old
	}
	var runs []sim.Run
	for seeds := []image.Point{start}; len(seeds) > 0; seeds = seeds[1:] {
		left, y := seeds[0].X, seeds[0].Y
		if !isOpen(left, y) {
			continue
		}
		for isOpen(left-1, y) {
			left--
		}
		x := left
		for ; isOpen(x, y); x++ {
			done[y*width+x] = true
			for _, next := range [...]int{y - 1, y + 1} {
				if isOpen(x, next) && (x == left || !isOpen(x-1, next)) {
					seeds = append(seeds, image.Pt(x, next))
				}
			}
		}
		runs = append(runs, sim.Run{X: left, Y: y, Length: x - left, Cell: ink.cell})
	}
	return terrain.With(runs...)
}
