package trace

import (
	"math"
	"slices"
)

// timeColumn returns the index of a column that tells the time or, with delta, the length of each frame. -1 is none.
func (l *log) timeColumn(delta bool) int {
	return slices.IndexFunc(l.columns, func(c column) bool {
		return c.secondsPerUnit != 0 && deltaKey().MatchString(c.key) == delta
	})
}

// loggedSeconds is NaN where a row has no number in that column.
func (l *log) loggedSeconds(s *series, column, row int) float64 {
	return s.cell(column, row).float() * l.columns[column].secondsPerUnit
}

// frameLength is the seconds that led up to a row, by a column of the log's own. It is NaN without one.
func (l *log) frameLength(s *series, row int) float64 {
	if column := l.timeColumn(true); column >= 0 {
		return l.loggedSeconds(s, column, row)
	}
	if column := l.timeColumn(false); column >= 0 && row > 0 {
		return (l.loggedSeconds(s, column, row) - l.loggedSeconds(s, column, row-1)) /
			float64(s.steps.get(row)-s.steps.get(row-1))
	}
	return math.NaN()
}

// timeOf is the game's time at a moment. For frames of an unknown rate, any time would be made up.
func (t *Trace) timeOf(id string, seconds float64) (time float64, known bool) {
	if t.ownRate != 0 || t.options.Rate != 0 {
		return seconds, true
	}
	if column, s := t.timeColumn(false), t.bodies[id]; column >= 0 && s != nil {
		if row, exact := s.rowAt(t.stepAt(seconds)); exact {
			time = t.loggedSeconds(s, column, row)
			if time > calendarSeconds || t.options.Align {
				time -= t.loggedSeconds(s, column, 0)
			}
			return time, finite(time)
		}
	}
	return seconds, t.unit == "tick"
}

// longest returns the body with a position that has the most rows, or nil.
func (l *log) longest() (longest *series) {
	for _, id := range l.Bodies() {
		if s := l.bodies[id]; s.placed && (longest == nil || s.len() > longest.len()) {
			longest = s
		}
	}
	return longest
}

// rateOfClock is the whole number of frames a second that a column of times keeps to throughout, or 0.
func (l *log) rateOfClock() float64 {
	const leastRows, mostOff = 10, 0.0011
	s, column, delta := l.longest(), l.timeColumn(false), l.timeColumn(true)
	if s == nil || s.len() < leastRows || max(column, delta) < 0 {
		return 0
	}
	frames := func(row int) float64 { return float64(s.steps.get(row) - s.steps.get(0)) }
	elapsed := func(row int) float64 {
		if delta >= 0 {
			return l.loggedSeconds(s, delta, row) * frames(row)
		}
		return l.loggedSeconds(s, column, row) - l.loggedSeconds(s, column, 0)
	}
	rate := math.Round(frames(s.len()-1) / elapsed(s.len()-1))
	for row := 1; row < s.len(); row++ {
		allowed := mostOff
		if delta >= 0 {
			allowed = 0.01 * elapsed(row)
		}
		if !(math.Abs(elapsed(row)-frames(row)/rate) <= allowed) {
			return 0
		}
	}
	if rate < 5 || rate > 1000 {
		return 0
	}
	return rate
}

// guessRate goes by the clock, or else by how far a frame's velocity carries a body. 0 is no guess.
func (l *log) guessRate() float64 {
	if l.ownRate != 0 {
		return 0
	}
	if rate := l.rateOfClock(); rate != 0 {
		return rate
	}
	column := l.columnOf("velocity_x")
	var rates []float64
	l.eachMove(func(s *series, row int, move point) {
		if column >= 0 && move.x != 0 && s.cell(column, row).float() != 0 {
			rates = append(rates, s.cell(column, row).float()/move.x)
		}
	})
	if rate := quantile(rates, 0.5); rate >= 5 && math.Abs(rate-math.Round(rate)) < 0.1 {
		return math.Round(rate)
	}
	return 0
}

// eachMove visits how far bodies go in a step, in the log's numbers, for as many rows as a guess needs.
func (l *log) eachMove(visit func(s *series, row int, move point)) {
	const mostBodies, mostRows = 64, 5000
	ids := l.Bodies()
	for _, id := range ids[:min(len(ids), mostBodies)] {
		s := l.bodies[id]
		for row := 1; row < min(s.len(), mostRows); row++ {
			move := s.raw(row).minus(s.raw(row - 1)).times(1 / float64(s.steps.get(row)-s.steps.get(row-1)))
			if move.finite() {
				visit(s, row, move)
			}
		}
	}
}

// quantile sorts the numbers. It is 0 for none.
func quantile(numbers []float64, share float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	slices.Sort(numbers)
	return numbers[int(share*float64(len(numbers)-1))]
}
