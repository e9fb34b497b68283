package trace

import "math"

// cursor walks forward through one body's samples.
type cursor struct {
	trace *Trace
	*series
	// next is the first sample that has not been passed.
	next int
}

func (c *cursor) secondsOf(i int) float64 { return c.trace.seconds(c.get(i).step) }

// upcoming is the moment of the next sample, or infinity.
func (c *cursor) upcoming() float64 {
	if c.next == c.count {
		return math.Inf(1)
	}
	return c.secondsOf(c.next)
}

// instant is far less than any step, and more than the error of a float.
const instant = 1e-7

// overdue takes a moment before the first sample or after the last. It reports whether that is further
// away than the body ever goes unlogged, so that the body cannot have been alive then.
func (c *cursor) overdue(seconds float64) bool {
	gap := c.trace.seconds(max(c.widestGap, 1)) - instant
	if c.next == 0 {
		return c.trace.seconds(c.trace.first) <= c.secondsOf(0)-gap && seconds <= c.secondsOf(0)-gap
	}
	return c.next == c.count && seconds >= c.secondsOf(c.count-1)+gap
}

// between interpolates from the last sample passed to the next.
func (c *cursor) between(seconds float64) point {
	from, to := c.secondsOf(c.next-1), c.secondsOf(c.next)
	return c.get(c.next-1).at().toward(c.get(c.next).at(), (seconds-from)/(to-from))
}

// velocity is that from sample i-1 to sample i.
func (c *cursor) velocity(i int) point {
	return c.get(i).at().minus(c.get(i - 1).at()).times(1 / (c.secondsOf(i) - c.secondsOf(i-1)))
}

// doubt bounds how wrong between can be, from how the velocity changes on either side and how exact times are.
func (c *cursor) doubt(timeError float64) float64 {
	velocity, change := c.velocity(c.next), 0.0
	for _, i := range [...]int{c.next - 1, c.next + 1} {
		if i > 0 && i < c.count {
			change = max(change, c.velocity(i).minus(velocity).length())
		}
	}
	return change*(c.secondsOf(c.next)-c.secondsOf(c.next-1)) + velocity.length()*timeError
}
