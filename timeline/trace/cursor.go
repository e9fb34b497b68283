package trace

import (
	"cmp"
	"math"
	"slices"

	"retake/sim"
)

// cursor walks forward through one body's rows, and gives their positions in the level.
type cursor struct {
	trace *Trace
	*series
	// next is the first row that has not been passed.
	next int
	// factor and offset turn the log's numbers into the steps of a sim.Fixed.
	factor, offset point
	// rounds hides the error of that, where the other side is mapped in another way.
	rounds bool
	// maySkip lets the log leave out whole frames, as it may against a replay.
	maySkip bool
}

// follow takes the size of the body's box, for a log of centres. A body that the log lacks has no rows.
func (t *Trace) follow(id string, size sim.Vec) cursor {
	c := cursor{trace: t, series: cmp.Or(t.bodies[id], &series{})}
	c.factor, c.offset = t.options.mapping(size)
	return c
}

func (c *cursor) at(row int) point {
	raw := c.raw(row)
	p := point{float64(raw.x*c.factor.x) + c.offset.x, float64(raw.y*c.factor.y) + c.offset.y}
	if c.rounds {
		return point{math.Round(p.x), math.Round(p.y)}
	}
	return p
}

// inOwnNumbers turns a distance in the level into the log's numbers.
func (c *cursor) inOwnNumbers(d point, digits int) point {
	return point{rounded(d.x/c.factor.x, digits), rounded(d.y/c.factor.y, digits)}
}

func (c *cursor) secondsOf(row int) float64 { return c.trace.seconds(c.steps.get(row)) }

func (c *cursor) lastSeconds() float64 { return c.secondsOf(c.len() - 1) }

// upcoming is the moment of the next row, or infinity.
func (c *cursor) upcoming() float64 {
	if c.next == c.len() {
		return math.Inf(1)
	}
	return c.secondsOf(c.next)
}

func (c *cursor) inside() bool { return c.next > 0 && c.next < c.len() }

// instant is far less than any step, and more than the error of a float.
const instant = 1e-7

// absent takes a moment between the last row passed and the next. It reports whether that is further
// from both than the body usually goes unlogged, so that the body cannot have been there.
func (c *cursor) absent(seconds float64) bool {
	margin := float64(c.stride)/c.trace.rate - instant
	if c.trace.timed() { // Frames vary in length.
		margin *= 1.5
	}
	switch {
	case c.len() == 0:
		return true
	case c.next == 0:
		return max(seconds, c.trace.start()) <= c.secondsOf(0)-margin || seconds < c.trace.start()-margin
	case c.next == c.len():
		return seconds >= c.secondsOf(c.next-1)+margin
	}
	return seconds >= c.secondsOf(c.next-1)+margin && seconds <= c.secondsOf(c.next)-margin && c.gapIsAbsence() ||
		!c.steady && !c.trace.timed() && c.othersLoggedAt(seconds)
}

// gapIsAbsence excuses a hitch in a log that comes at no steady pace. It looks for the rows of other
// bodies in the middle of the gap, since each row may have a time of its own.
func (c *cursor) gapIsAbsence() bool {
	const longestHitch = 0.5
	from, to := c.secondsOf(c.next-1), c.secondsOf(c.next)
	before, _ := slices.BinarySearch(c.trace.moments, c.trace.stepAt(from+(to-from)/3))
	after, _ := slices.BinarySearch(c.trace.moments, c.trace.stepAt(to-(to-from)/3)+1)
	switch othersGoOn := after > before; {
	case c.maySkip && !c.trace.isReplay():
		return othersGoOn
	case c.trace.timed():
		return othersGoOn || to-from > longestHitch
	}
	return c.steady || (to-from)*c.trace.rate > 4*float64(c.stride)
}

func (c *cursor) othersLoggedAt(seconds float64) bool {
	step := c.trace.stepAt(seconds)
	return c.trace.hasFrame(seconds) && step > c.steps.get(c.next-1) && step < c.steps.get(c.next)
}

func (t *Trace) hasFrame(seconds float64) bool {
	_, found := slices.BinarySearch(t.moments, t.stepAt(seconds))
	return found
}

// between interpolates from the last row passed to the next.
func (c *cursor) between(seconds float64) point {
	from, to := c.secondsOf(c.next-1), c.secondsOf(c.next)
	return c.at(c.next-1).toward(c.at(c.next), (seconds-from)/(to-from))
}

// velocity is that from the row before.
func (c *cursor) velocity(row int) point {
	return c.at(row).minus(c.at(row - 1)).times(1 / (c.secondsOf(row) - c.secondsOf(row-1)))
}

// doubt bounds how wrong between can be, from how the velocity changes on either side and how exact times are.
func (c *cursor) doubt(timeError float64) float64 {
	velocity, change := c.velocity(c.next), 0.0
	for _, i := range [...]int{c.next - 1, c.next + 1} {
		if i > 0 && i < c.len() {
			change = max(change, c.velocity(i).minus(velocity).length())
		}
	}
	return change*(c.secondsOf(c.next)-c.secondsOf(c.next-1)) + velocity.length()*timeError
}
