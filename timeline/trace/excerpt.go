package trace

// Excerpt is one field of one body, on both sides, in the frames around a desync's start.
type Excerpt []ExcerptRow

// ExcerptRow is one frame.
type ExcerptRow struct {
	Frame              int64
	Recorded, Replayed string
	// First marks the desync's first frame.
	First bool
}

// Excerpt takes the index of a finding.
func (c *Comparison) Excerpt(finding int) (rows Excerpt) {
	const before, after = 2, 3
	p, r := c.pairing, &c.runs[finding]
	w, past := p.walk(r.body), 0
	for side := range w.sides {
		s := &w.sides[side]
		row, _ := s.rowAt(s.trace.stepAt(r.first.seconds))
		s.next = max(0, row-4*before)
	}
	w.each(func(m *moment) bool {
		if r.column != nil && !m.shared() {
			return true
		}
		values := p.values(&w, r.column, m)
		frame := p.traces[p.game()].frameAt(m.seconds)
		rows = append(rows, ExcerptRow{frame, values[recorded], values[replayed], m.seconds == r.first.seconds})
		if m.seconds >= r.first.seconds {
			past++
		}
		return past <= after
	})
	return rows[max(0, len(rows)-past-before):]
}
