package ballsolver

import (
	"slices"

	"retake/sim/geom"
)

// pair is two balls that may touch within the pass, with a before b in the strip.
type pair struct{ a, b int32 }

// Pairs within a grade are listed by the colour of a's cell on a board of four colours, and
// solved a colour at a time. One sweep across a pile would feed waves that never die down.
const (
	acrossGrades = 4
	pairLists    = acrossGrades + 1
)

const (
	usualContacts = 6
	// mostCandidates and mostContacts bound a ball's cost where balls are crushed into each other.
	mostCandidates, mostContacts = 128, 12
)

func (s *strip) findPairs() {
	for i := range s.pairs {
		s.pairs[i] = s.pairs[i][:0]
	}
	var first int32
	for grade := range s.grids {
		end := first + int32(s.grids[grade].count)
		s.pairWithin(&s.grids[grade], first, end)
		for smaller := range grade {
			s.pairAcross(smaller, first, end)
		}
		first = end
	}
}

// pairWithin looks up a ball's own column, and along the next.
func (s *strip) pairWithin(v *grid, first, end int32) {
	for a := first; a < end; a++ {
		at := s.discs[a].at
		column, row := v.column(at.X), v.row(at.Y)
		list := &s.pairs[column&1*2+row&1]
		count := len(*list)
		if cap(*list)-count < mostCandidates {
			*list = slices.Grow(*list, mostCandidates)
		}
		cell := v.cell(column, row)
		beside := s.cells[cell+v.rows-1:][:4]
		spare := (*[mostCandidates]pair)((*list)[count:cap(*list)])
		found := findNear(spare, s.discs, int(a), int(s.cells[cell+2]), int(beside[0]), int(beside[3]))
		*list = (*list)[:count+min(found, mostContacts)]
	}
}

// findNear tries the balls after a up to leapFrom, and those from leapTo up to end. It takes both
// runs in one loop and writes down every candidate, since no CPU could predict either branch.
//
//go:noinline
func findNear(found *[mostCandidates]pair, discs []disc, a, leapFrom, leapTo, end int) (count int) {
	at, reach := discs[a].at, discs[a].reach
	leapFrom, discs = min(leapFrom, a+mostCandidates/2), discs[:min(end, leapTo+mostCandidates/2)]
	leap := leapTo - leapFrom
	for i := a + 1; ; i++ {
		b := i + leap&^((i-leapFrom)>>63)
		if uint(b) >= uint(len(discs)) {
			return count
		}
		found[count&(mostCandidates-1)] = pair{int32(a), int32(b)}
		count += int(uint64(discs[b].clearance(at, reach)) >> 63)
	}
}

// clearance is negative for balls within reach of each other.
func (d *disc) clearance(at Vec, reach Fixed) int64 {
	x, y, span := int64(d.at.X-at.X), int64(d.at.Y-at.Y), int64(d.reach+reach)
	return x*x + y*y - span*span
}

// pairAcross looks all around each ball, in a smaller grade.
func (s *strip) pairAcross(smaller int, first, end int32) {
	list, reach := &s.pairs[acrossGrades], reachOf(s.plan.grades[smaller])
	for b := first; b < end; b++ {
		large := &s.discs[b]
		s.eachRun(&s.grids[smaller], geom.Around(large.at, large.reach+reach), func(from, to int32) {
			for a := from; a < to; a++ {
				if s.discs[a].clearance(large.at, large.reach) < 0 {
					*list = append(*list, pair{a, b})
				}
			}
		})
	}
}
