package timeline

import (
	"slices"

	"retake/sim"
)

// DefaultBudget stands for the budget that suits each stage: 16 MB for most, and up to 250 MB for the heaviest.
const DefaultBudget = -1

const (
	leastBudget, mostBudget = 16_000_000, 250_000_000
	// budgetedStates is how many checkpoints the default budget is meant to hold.
	budgetedStates = 1024
	finestSpacing  = 12
)

// checkpoints are evenly spaced states from tick 0 on. At the budget every
// other one goes and the spacing doubles, so no gap is ever worse than the rest.
type checkpoints struct {
	spacing, count int
	// earlier marks the states, past count too, that are still those of the run before an edit.
	earlier []bool
	stateStore
}

// stateStore is memory for states of one size, which it takes a little at a time.
type stateStore struct {
	words, capacity int
	states          [][]int32
}

// resize keeps the memory where it can, so that dragging an entity makes no garbage.
func (s *stateStore) resize(words, capacity int) {
	if words != s.words || capacity != s.capacity {
		*s = stateStore{words: words, capacity: capacity}
	}
}

func (s *stateStore) at(index int) []int32 {
	const slabWords = 1 << 18
	for index >= len(s.states) {
		count := max(1, min(len(s.states), slabWords/s.words, s.capacity-len(s.states)))
		for slab := make([]int32, count*s.words); len(slab) > 0; slab = slab[s.words:] {
			s.states = append(s.states, slab[:s.words])
		}
	}
	return s.states[index]
}

func (s *stateStore) bytes() int { return len(s.states) * s.words * sim.SnapshotWordBytes }

func (c *checkpoints) reset(start *sim.World, capacity int) {
	c.resize(len(start.Snapshot()), capacity)
	if c.earlier == nil {
		c.spacing = finestSpacing
	}
	c.count = 0
	c.add(start)
}

func (c *checkpoints) markEarlier() { c.earlier = slices.Repeat([]bool{true}, c.count) }

func (c *checkpoints) countEarlier() (count int) {
	for _, is := range c.earlier {
		if is {
			count++
		}
	}
	return count
}

// add is offered every state in order, and keeps those that are due.
func (c *checkpoints) add(w *sim.World) {
	if w.Tick() != c.count*c.spacing {
		return
	}
	if c.count == c.capacity {
		c.thin()
		if w.Tick()%c.spacing != 0 {
			return
		}
	}
	state := c.at(c.count)
	if c.count < len(c.earlier) {
		c.earlier[c.count] = c.earlier[c.count] && slices.Equal(state, w.Snapshot())
	}
	copy(state, w.Snapshot())
	c.count++
}

func (c *checkpoints) thin() {
	c.count, c.spacing, c.earlier = (c.count+1)/2, 2*c.spacing, nil
	for i := 1; i < c.count; i++ {
		c.states[i], c.states[2*i] = c.states[2*i], c.states[i]
	}
}

// nearest returns the last checkpoint at or before a tick.
func (c *checkpoints) nearest(tick int) (at int, state []int32) {
	index := min(tick/c.spacing, c.count-1)
	return index * c.spacing, c.states[index]
}

func (c *checkpoints) dropAfter(tick int) { c.count = min(tick/c.spacing+1, c.count) }

// closeUps are further checkpoints, closely spaced, around the playhead. Each tick
// has one place in the store, so a new state takes that of a distant one.
type closeUps struct {
	// ticks parallels the store's places. 0 marks an empty one.
	ticks []int
	stateStore
}

const closeUpSpacing = 4

func (c *closeUps) reset(words, capacity int) {
	c.resize(words, capacity)
	c.ticks = make([]int, capacity)
}

func (c *closeUps) place(tick int) int { return tick / closeUpSpacing % c.capacity }

func (c *closeUps) holds(tick int) bool { return c.ticks[c.place(tick)] == tick }

// reach is how far to either side of the playhead the store has places.
func (c *closeUps) reach() int { return (c.capacity - 1) / 2 * closeUpSpacing }

func (c *closeUps) offer(w *sim.World, playhead int) {
	if tick := w.Tick(); tick%closeUpSpacing == 0 && max(tick-playhead, playhead-tick) <= c.reach() && !c.holds(tick) {
		c.ticks[c.place(tick)] = tick
		copy(c.at(c.place(tick)), w.Snapshot())
	}
}

// between returns the last state after one tick and up to another, or nil.
func (c *closeUps) between(after, tick int) (stateTick int, state []int32) {
	for at := tick - tick%closeUpSpacing; c.capacity > 0 && at > after; at -= closeUpSpacing {
		if c.holds(at) {
			return at, c.states[c.place(at)]
		}
	}
	return 0, nil
}

// wanted returns the missing tick, up to last, that is nearest to the playhead.
func (c *closeUps) wanted(playhead, last int) (tick int, found bool) {
	centre := playhead - playhead%closeUpSpacing
	for distance := 0; distance < c.reach(); distance += closeUpSpacing {
		for _, tick := range [...]int{centre - distance, centre + distance} {
			if tick > 0 && tick <= last && !c.holds(tick) {
				return tick, true
			}
		}
	}
	return 0, false
}

func (c *closeUps) dropAfter(tick int) {
	for i, at := range c.ticks {
		if at > tick {
			c.ticks[i] = 0
		}
	}
}
