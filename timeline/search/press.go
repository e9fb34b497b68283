package search

import (
	"slices"

	"retake/timeline"
)

// Press is one control, held for the ticks [From, To).
type Press struct {
	From, To int
	Control  timeline.Control
}

// Presses lists a take's presses by their first ticks.
func Presses(inputs timeline.Inputs) []Press {
	var presses []Press
	for c := range timeline.ControlCount {
		for tick := 0; tick < inputs.Len(); {
			from, to := c.PressAt(inputs, tick)
			if to > from {
				presses = append(presses, Press{from, to, c})
			}
			tick = max(to, inputs.RunAt(tick).End)
		}
	}
	slices.SortStableFunc(presses, func(a, b Press) int { return a.From - b.From })
	return presses
}

// Moved returns a copy of the inputs with the press at the ticks [from, to) instead, and all other
// controls as they were. An analog press keeps its shape, and its last tilt if it grows.
func (p Press) Moved(inputs timeline.Inputs, from, to int) timeline.Inputs {
	first, last := min(from, p.From), max(to, p.To)
	var part timeline.Inputs
	for tick := first; tick < last; tick++ {
		in := inputs.RunAt(tick).Input
		switch {
		case from <= tick && tick < to:
			in = p.Control.Set(in, p.Control.Strength(inputs.RunAt(min(p.From+tick-from, p.To-1)).Input))
		case p.From <= tick && tick < p.To:
			in = p.Control.Set(in, 0)
		}
		part = part.Append(in, 1)
	}
	return inputs.Spliced(first, last, part)
}
