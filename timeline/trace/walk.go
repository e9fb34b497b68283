package trace

import "math"

// The sides of a comparison, as indices.
const (
	recorded = iota
	replayed
)

// noRow stands for a side that has no row at a moment.
const noRow = -1

// moment is what two traces say of one body at one time.
type moment struct {
	seconds float64
	rows    [2]int
	// at is interpolated for a side with no row, unless the body is absent there.
	at     [2]point
	absent bool
	// doubt is how far apart the positions may be through the clocks alone.
	doubt float64
}

func (m *moment) shared() bool { return m.rows[recorded] != noRow && m.rows[replayed] != noRow }

// walk follows one body through both traces.
type walk struct {
	sides [2]cursor
	// whole also covers the start and the end that only one of the traces has.
	whole bool
}

// widestInterpolated is the longest gap, in seconds, across which another clock's row is judged.
const widestInterpolated = 0.0501

func sameClock(a, b *Trace) bool { return !a.timed() && !b.timed() && a.rate == b.rate }

// timeError is how far off a logged time may be. Logs often round to milliseconds.
func timeError(a, b *Trace) float64 {
	if a.timed() || b.timed() {
		return 0.00055
	}
	return 0
}

// each visits the moments that can be judged, in order, while visit returns true.
func (w walk) each(visit func(*moment) bool) {
	a, b := &w.sides[recorded], &w.sides[replayed]
	slack := timeError(a.trace, b.trace) + instant
	end := a.trace.end() + slack
	if w.whole {
		end = max(end, b.trace.end()+slack)
	}
	var m moment
	for {
		first, second := a.upcoming(), b.upcoming()
		var judged bool
		switch {
		case min(first, second) > end:
			return
		case math.Abs(first-second) <= slack:
			m = moment{seconds: first, rows: [2]int{a.next, b.next}, at: [2]point{a.at(a.next), b.at(b.next)}}
			if math.Abs(first-second) > instant {
				m.doubt = 2 * a.topSpeedAtNext() * (slack - instant)
			}
			judged = !a.mayBeCutShort(b.trace) && !b.mayBeCutShort(a.trace)
			a.next++
			b.next++
		case first < second:
			judged = w.alone(&m, recorded)
		default:
			judged = w.alone(&m, replayed)
		}
		if judged && !visit(&m) {
			return
		}
	}
}

func (c *cursor) topSpeedAtNext() (speed float64) {
	for _, i := range [...]int{c.next, c.next + 1} {
		if i > 0 && i < c.len() {
			speed = max(speed, c.velocity(i).length())
		}
	}
	return speed
}

// mayBeCutShort holds for the last row of a log that stops early, in the middle of a line.
func (c *cursor) mayBeCutShort(other *Trace) bool {
	return c.series == c.trace.unfinished && c.next == c.len()-1 && c.next > 0 && c.trace.end() < other.end()-instant
}

// alone takes a side's next row, for which the other has none.
func (w *walk) alone(m *moment, side int) (judged bool) {
	own, other := &w.sides[side], &w.sides[1-side]
	*m = moment{seconds: own.upcoming(), rows: [2]int{noRow, noRow}}
	m.rows[side], m.at[side] = own.next, own.at(own.next)
	own.next++
	// Between two logs of one clock, a frame that lacks the body says so, however sparse the body's rows are.
	if other.absent(m.seconds) || !other.maySkip && sameClock(own.trace, other.trace) && other.trace.hasFrame(m.seconds) {
		m.absent = true
		return w.covers(1-side, m.seconds)
	}
	if !other.inside() || sameClock(own.trace, other.trace) ||
		other.secondsOf(other.next)-other.secondsOf(other.next-1) > widestInterpolated {
		return false
	}
	m.at[1-side], m.doubt = other.between(m.seconds), other.doubt(timeError(own.trace, other.trace))
	return true
}

// covers says whether a side should have had a row. That goes on past the replayed one's end, so that
// a run which was cut short is found. Two clocks may end a little apart.
func (w *walk) covers(side int, seconds float64) bool {
	t, other := w.sides[side].trace, w.sides[1-side].trace
	switch end := t.end(); {
	case seconds+instant < t.start():
		return w.whole
	case seconds < end-instant:
		return true
	case side == recorded && !w.whole && (t.cutOff || end < other.end()-instant): // Its last frame may be half written.
		return false
	default:
		return sameClock(t, other) || seconds <= end+instant || seconds > end+widestInterpolated
	}
}
