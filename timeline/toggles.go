package timeline

import (
	"slices"
	"sort"

	"retake/sim"
)

// Toggles lists the ticks at which a switch went on, off, on, and so forth.
type Toggles []int

// through leaves out what comes after a tick.
func (t Toggles) through(tick int) Toggles { return t[:sort.SearchInts(t, tick+1)] }

// At is the switch's state at a tick.
func (t Toggles) At(tick int) (state sim.Switch) {
	if past := t.through(tick); len(past) > 0 {
		state = sim.Switch{Level: int32(len(past) % 2), Since: int32(past[len(past)-1])}
	}
	return state
}

// against returns the toggles of a switch that is on exactly while these two differ.
func (t Toggles) against(other Toggles) (differing Toggles) {
	for _, tick := range slices.Sorted(slices.Values(slices.Concat(t, other))) {
		if last := len(differing) - 1; last >= 0 && differing[last] == tick {
			differing = differing[:last]
		} else {
			differing = append(differing, tick)
		}
	}
	return differing
}
