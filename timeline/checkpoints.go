package timeline

import "retake/sim"

// DefaultBudget is the memory that a timeline's checkpoints may take, in bytes.
const DefaultBudget = 16 << 20

const finestSpacing = 16

// checkpoints are evenly spaced snapshots from tick 0 on. At the budget every
// other one goes and the spacing doubles, so no gap is ever worse than the rest.
type checkpoints struct {
	budget   int
	spacing  int
	stride   int
	capacity int
	words    []int32
}

// reset keeps the memory, so that dragging an entity makes no garbage.
func (c *checkpoints) reset(start sim.Snapshot) {
	c.spacing, c.stride = finestSpacing, len(start)
	c.capacity = max(1, c.budget/(c.stride*sim.SnapshotWordBytes))
	c.words = c.words[:0]
	c.keep(start)
}

func (c *checkpoints) count() int { return len(c.words) / c.stride }

func (c *checkpoints) at(index int) sim.Snapshot { return c.words[index*c.stride:][:c.stride] }

// add is offered every state in order, and keeps those that are due.
func (c *checkpoints) add(w *sim.World) {
	if w.Tick()&(c.spacing-1) != 0 {
		return
	}
	if c.count() == c.capacity {
		if c.thin(); w.Tick()%c.spacing != 0 {
			return
		}
	}
	c.keep(w.Snapshot())
}

// keep grows the memory itself, since append would overshoot the budget.
func (c *checkpoints) keep(state sim.Snapshot) {
	if len(c.words)+c.stride > cap(c.words) {
		grown := make([]int32, len(c.words), min(4*c.count()+1, c.capacity)*c.stride)
		copy(grown, c.words)
		c.words = grown
	}
	c.words = append(c.words, state...)
}

func (c *checkpoints) thin() {
	kept := (c.count() + 1) / 2
	for i := 1; i < kept; i++ {
		copy(c.at(i), c.at(2*i))
	}
	c.words, c.spacing = c.words[:kept*c.stride], 2*c.spacing
}

// nearest returns the last checkpoint at or before a tick.
func (c *checkpoints) nearest(tick int) (at int, state sim.Snapshot) {
	index := min(tick/c.spacing, c.count()-1)
	return index * c.spacing, c.at(index)
}

func (c *checkpoints) dropAfter(tick int) {
	c.words = c.words[:min(tick/c.spacing+1, c.count())*c.stride]
}
