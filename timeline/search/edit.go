package search

import (
	"retake/sim"
	"retake/timeline"
)

// Hold is one input for that many ticks.
func Hold(input sim.Input, ticks int) timeline.Inputs { return timeline.Inputs{}.Append(input, ticks) }

// Splice returns a copy with other inputs, of any length, in place of the ticks [from, to).
func Splice(inputs timeline.Inputs, from, to int, with timeline.Inputs) timeline.Inputs {
	return timeline.Concat(inputs.Slice(0, from), with, inputs.Slice(to, inputs.Len()))
}

// Change returns a copy in which the input of each tick in [from, to) is changed.
func Change(inputs timeline.Inputs, from, to int, change func(*sim.Input)) timeline.Inputs {
	part := inputs.Slice(from, to)
	for i := range part {
		change(&part[i].Input)
	}
	return Splice(inputs, from, to, part)
}

// StartOf is the first tick of a run.
func StartOf(inputs timeline.Inputs, run int) int { return inputs[:run].Len() }

// Trimmed leaves out an idle tail, and is nil if that is all.
func Trimmed(inputs timeline.Inputs) timeline.Inputs {
	if last := len(inputs) - 1; last >= 0 && inputs[last].Input == (sim.Input{}) {
		inputs = inputs[:last]
	}
	if len(inputs) == 0 {
		return nil
	}
	return inputs
}
