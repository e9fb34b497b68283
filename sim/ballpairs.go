package sim

// pair is two balls that may touch within the tick, with a before b in the strip.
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
	for grade := range s.sieves {
		end := first + int32(s.sieves[grade].count)
		s.pairWithin(&s.sieves[grade], first, end)
		for smaller := range grade {
			s.pairAcross(smaller, first, end)
		}
		first = end
	}
}

// pairWithin looks up a ball's own column, and along the next.
func (s *strip) pairWithin(v *sieve, first, end int32) {
	cells, discs := s.cells, s.discs
	for a := first; a < end; a++ {
		own := &discs[a]
		column, row := v.column(own.at.X), v.row(own.at.Y)
		cell, list := v.cell(column, row), &s.pairs[column&1*2+row&1]
		count := len(*list)
		if cap(*list)-count < mostCandidates {
			*list = append(*list, make([]pair, mostCandidates)...)
		}
		// Both runs in one loop that writes down every candidate: each branch spared is one that no CPU could predict.
		above, beside := cells[cell+2]-a-1, cells[cell+v.rows-1]
		candidates := min(above+cells[cell+v.rows+2]-beside, mostCandidates)
		found, leap := (*[mostCandidates]pair)((*list)[count:cap(*list)]), beside-above-a-1
		var n uint32
		for i := range candidates {
			b := a + 1 + i + leap&^((i-above)>>31)
			found[n%mostCandidates] = pair{a, b}
			n += uint32(uint64(own.clearance(&discs[b])) >> 63)
		}
		*list = (*list)[:count+int(min(n, mostContacts))]
	}
}

// clearance is negative for balls within reach of each other.
func (d *disc) clearance(o *disc) int64 {
	x, y, reach := int64(o.at.X-d.at.X), int64(o.at.Y-d.at.Y), int64(o.reach+d.reach)
	return x*x + y*y - reach*reach
}

// pairAcross looks all around each ball, in a smaller grade.
func (s *strip) pairAcross(smaller int, first, end int32) {
	list, reach := &s.pairs[acrossGrades], reachOf(s.plan.grades[smaller])
	for b := first; b < end; b++ {
		large := &s.discs[b]
		s.eachRun(&s.sieves[smaller], around(large.at, large.reach+reach), func(from, to int32) {
			for a := from; a < to; a++ {
				if large.clearance(&s.discs[a]) < 0 {
					*list = append(*list, pair{a, b})
				}
			}
		})
	}
}
