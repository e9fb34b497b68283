package tools

import "retake/sim"

func snapDown(f, step sim.Fixed) sim.Fixed { return f - (f%step+step)%step }

func snap(f, step sim.Fixed) sim.Fixed { return snapDown(f+step/2, step) }

func snapVec(v sim.Vec, step sim.Fixed) sim.Vec {
	return sim.Vec{X: snap(v.X, step), Y: snap(v.Y, step)}
}

// dragged moves a coordinate onto the grid, but leaves one that is hardly
// dragged, so that a sideways drag keeps a height that is off the grid.
func dragged(from, by, step sim.Fixed) sim.Fixed {
	if by.Abs() < step/2 {
		return from
	}
	return snap(from+by, step)
}

func draggedVec(from, by sim.Vec, step sim.Fixed) sim.Vec {
	return sim.Vec{X: dragged(from.X, by.X, step), Y: dragged(from.Y, by.Y, step)}
}

// snappedSpan is the grid interval that a drag from a to b draws. It is at least the cell that a is in.
func snappedSpan(a, b, step sim.Fixed) (low, high sim.Fixed) {
	low, high = snap(min(a, b), step), snap(max(a, b), step)
	if low == high {
		low = snapDown(a, step)
		high = low + step
	}
	return low, high
}
