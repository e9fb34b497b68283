package search

import (
	"retake/sim"
	"retake/timeline"
)

// Hold is one input for that many ticks.
func Hold(input sim.Input, ticks int) timeline.Inputs { return timeline.Inputs{}.Append(input, ticks) }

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

// Moves reports whether any of the inputs is not neutral.
func Moves(inputs timeline.Inputs) bool { return inputs.UsedFrom(0) }

// Movers counts the characters that move.
func Movers(cast *timeline.Cast) (count int) {
	for _, inputs := range cast {
		if Moves(inputs) {
			count++
		}
	}
	return count
}
