package sim

import (
	"cmp"
	"slices"
)

// ledgesOf returns the tops of the entities as thin boxes. Tops that abut are one
// ledge, and a top that another's foot stands on is a seam, which is left out.
func ledgesOf(entities []*Entity) []Box {
	// Going right, a top adds one to a count and a foot takes one off.
	type corner struct {
		Vec
		change int32
	}
	corners := make([]corner, 0, 4*len(entities))
	for _, e := range entities {
		box := e.Box()
		corners = append(corners,
			corner{Vec{X: box.Min.X, Y: box.Max.Y}, 1}, corner{box.Max, -1},
			corner{box.Min, -1}, corner{Vec{X: box.Max.X, Y: box.Min.Y}, 1})
	}
	slices.SortFunc(corners, func(a, b corner) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })

	var ledges []Box
	var tops int32
	for i, c := range corners {
		tops += c.change
		if tops <= 0 || corners[i+1].X == c.X { // Each height's changes add up to nothing, so there is a next.
			continue
		}
		if last := len(ledges) - 1; last < 0 || ledges[last].Max != c.Vec {
			ledges = append(ledges, Box{Min: Vec{X: c.X, Y: c.Y - 1}})
		}
		ledges[len(ledges)-1].Max = corners[i+1].Vec
	}
	return ledges
}
