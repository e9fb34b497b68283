// Package timeline plays takes on a stage: it keeps checkpoints, seeks, records
// tracks, and finds where a replay leaves its recording.
package timeline

import (
	"math"
	"slices"
	"sort"

	"retake/sim"
)

// MaxTicks is the limit of a replay: 24 hours.
const MaxTicks = 24 * 3600 * sim.TickRate

// never is a tick past every other.
const never = math.MaxInt32

// Run is one input, held until the tick End.
type Run struct {
	End   int
	Input sim.Input
}

// Inputs is one character's input for each tick. Neighbouring runs differ.
// Only Append changes its receiver, so shared Inputs are safe from the rest.
type Inputs []Run

// Len is the number of ticks.
func (in Inputs) Len() int {
	if len(in) == 0 {
		return 0
	}
	return in[len(in)-1].End
}

// RunAt returns the run that holds a tick. Past the end it is neutral for ever.
func (in Inputs) RunAt(tick int) Run {
	if i := in.IndexAt(tick); i < len(in) {
		return in[i]
	}
	return Run{End: never}
}

// IndexAt returns the index of the run that holds a tick, or len(in).
func (in Inputs) IndexAt(tick int) int {
	return sort.Search(len(in), func(i int) bool { return in[i].End > tick })
}

// Append holds an input for more ticks. Like append, it may reuse the receiver.
func (in Inputs) Append(input sim.Input, ticks int) Inputs {
	switch {
	case ticks <= 0:
		return in
	case len(in) > 0 && in[len(in)-1].Input == input:
		in[len(in)-1].End += ticks
		return in
	}
	return append(in, Run{in.Len() + ticks, input})
}

// Slice copies the ticks in [from, to), with neutral input past the end.
func (in Inputs) Slice(from, to int) Inputs {
	var part Inputs
	for tick := from; tick < to; {
		run := in.RunAt(tick)
		end := min(run.End, to)
		part, tick = part.Append(run.Input, end-tick), end
	}
	return part
}

// Spliced returns a copy with other inputs, of any length, in place of the ticks [from, to).
func (in Inputs) Spliced(from, to int, with Inputs) Inputs {
	return Concat(in.Slice(0, from), with, in.Slice(to, in.Len()))
}

// Changed returns a copy in which the input of each tick in [from, to) is changed.
func (in Inputs) Changed(from, to int, change func(*sim.Input)) Inputs {
	part := in.Slice(from, to)
	for i := range part {
		change(&part[i].Input)
	}
	return in.Spliced(from, to, part)
}

// Concat joins inputs into new ones.
func Concat(parts ...Inputs) Inputs {
	var joined Inputs
	for _, part := range parts {
		start := 0
		for _, run := range part {
			joined, start = joined.Append(run.Input, run.End-start), run.End
		}
	}
	return joined
}

// UsedFrom reports whether any control is worked from a tick on.
func (in Inputs) UsedFrom(tick int) bool {
	return slices.ContainsFunc(in[in.IndexAt(tick):], func(run Run) bool { return run.Input != sim.Input{} })
}

// Equal also tells a neutral tail from none.
func (in Inputs) Equal(o Inputs) bool { return slices.Equal(in, o) }

// differingTicks spans the ticks with another input.
func (in Inputs) differingTicks(o Inputs) tickSpan {
	same, differing := 0, noTicks
	for same < min(len(in), len(o)) && in[same] == o[same] {
		same++
	}
	mine, theirs := Cast{in[same:]}, Cast{o[same:]}
	for tick := in[:same].Len(); tick < never; {
		a, untilA := mine.next(tick)
		b, untilB := theirs.next(tick)
		if a != b {
			differing = differing.union(tickSpan{tick, min(untilA, untilB)})
		}
		tick = min(untilA, untilB)
	}
	return differing
}
