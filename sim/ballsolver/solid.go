package ballsolver

import (
	"cmp"
	"slices"
)

// Solid is terrain or a moving solid, as balls meet it. Balls do not hold a solid up.
type Solid struct {
	Box
	// Moved is how far it went to get to Box.
	Moved  Vec
	OneWay bool
	// Piece marks terrain that could have been cut up in another way: all but the side walls.
	Piece bool
}

// FindSolids appends at least the solids that overlap the box, or passed through it in this tick.
// The moving ones come first, in a fixed order, and it counts them. Terrain may come in any order, and repeated.
type FindSolids func(found []Solid, box Box) (all []Solid, moving int)

func (s *Solid) before() Box { return s.Offset(Vec{}.Sub(s.Moved)) }

// solidsNear has the moving solids as they stand after this pass. The result holds until the next query.
func (s *strip) solidsNear(box Box) []Solid {
	found, moving := s.findSolids(s.solids[:0], box)
	s.solids = found
	for i := range found[:moving] {
		found[i].cutToPass(s.solver.pass, s.plan.passes)
	}
	if len(found)-moving < 2 {
		return found
	}
	// The order and repeats of terrain follow from the whole level, and must not reach the balls.
	slices.SortFunc(found[moving:], compareSolids)
	return slices.Compact(found)
}

// cutToPass leaves one pass's share of a tick's move.
func (s *Solid) cutToPass(pass, passes Fixed) {
	moved := s.Moved.Clamped(MaxSpeed)
	short := func(done Fixed) Vec {
		return Vec{X: moved.X * (done - passes) / passes, Y: moved.Y * (done - passes) / passes}
	}
	s.Box, s.Moved = s.Offset(short(pass+1)), short(pass+1).Sub(short(pass))
}

func compareSolids(a, b Solid) int {
	order := cmp.Or(
		cmp.Compare(a.Min.Y, b.Min.Y), cmp.Compare(a.Min.X, b.Min.X),
		cmp.Compare(a.Max.Y, b.Max.Y), cmp.Compare(a.Max.X, b.Max.X),
	)
	switch {
	case order != 0 || a.OneWay == b.OneWay:
		return order
	case a.OneWay:
		return 1
	}
	return -1
}
