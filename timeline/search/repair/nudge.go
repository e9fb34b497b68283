package repair

import (
	"iter"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// nudgeSizes are in ticks. The larger ones are for waiting.
var nudgeSizes = [...]int{
	1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 36, 44, 54, 66, 80, 100, 130, 170, 220, 300,
}

// nudges yields the casts that differ by one edit near a tick, the smallest first.
func (m *repairer) nudges(base timeline.Cast, at int) iter.Seq[timeline.Cast] {
	var edits []func(ticks int) (timeline.Cast, bool)
	for character, inputs := range base {
		if m.stage.Characters[character] < 0 {
			continue
		}
		for _, e := range editsOf(inputs, max(m.start.tick, at-lookBack), at) {
			edits = append(edits, func(ticks int) (timeline.Cast, bool) {
				cast := base
				cast[character] = e(ticks)
				return cast, cast[character] != nil
			})
		}
	}
	return func(yield func(timeline.Cast) bool) {
		for _, ticks := range nudgeSizes {
			for _, e := range edits {
				if cast, possible := e(ticks); possible && !yield(cast) {
					return
				}
			}
		}
	}
}

// edit changes a take by some ticks, or returns nil where it cannot.
type edit func(ticks int) timeline.Inputs

const (
	// lookAhead is how long after a break an edit may start, and mostNearby how many runs or presses are tried.
	lookAhead, mostNearby = 2 * sim.TickRate, 12
	// newJumpTicks is a full jump with the default tuning. Detours serve the others.
	newJumpTicks = 18
)

// editsOf lists the edits near a break that change nothing before the tick first, the plainest first.
func editsOf(inputs timeline.Inputs, first, at int) []edit {
	if first > inputs.Len() || len(inputs) == 0 {
		return nil
	}
	newJump := func(ticks int) timeline.Inputs {
		if at-ticks < first || at-ticks >= inputs.Len() {
			return nil
		}
		return inputs.Changed(at-ticks, at-ticks+newJumpTicks, func(in *sim.Input) { in.Jump = true })
	}
	newPause := func(ticks int) timeline.Inputs {
		return inputs.Spliced(first, first, search.Hold(sim.Input{}, ticks))
	}
	return slices.Concat(runEdits(inputs, first, at), pressEdits(inputs, first, at), []edit{newJump, newPause})
}

// runEdits make a run last longer or less long, and move all that follows with it.
func runEdits(inputs timeline.Inputs, first, at int) (edits []edit) {
	var runs []int
	for run := inputs.IndexAt(first - 1); run < len(inputs) && search.StartOf(inputs, run) <= at+lookAhead; run++ {
		runs = append(runs, run)
	}
	spanOf := func(run int) (from, to int) { return search.StartOf(inputs, run), inputs[run].End }
	for _, run := range nearest(runs, at, spanOf) {
		from, to := max(first, search.StartOf(inputs, run)), inputs[run].End
		edits = append(edits, func(ticks int) timeline.Inputs {
			return inputs.Spliced(to, to, search.Hold(inputs[run].Input, ticks))
		}, func(ticks int) timeline.Inputs {
			if to-ticks < from {
				return nil
			}
			return inputs.Spliced(to-ticks, to, nil)
		})
	}
	return edits
}

// pressEdits make the end of a press, its start or both come later or sooner.
func pressEdits(inputs timeline.Inputs, first, at int) (edits []edit) {
	presses := slices.DeleteFunc(search.Presses(inputs),
		func(p search.Press) bool { return p.To < first || p.From > at+lookAhead })
	for _, press := range nearest(presses, at, func(p search.Press) (from, to int) { return p.From, p.To }) {
		for _, way := range [...]struct{ start, end int }{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}} {
			edits = append(edits, func(ticks int) timeline.Inputs {
				from, to := press.From+way.start*ticks, press.To+way.end*ticks
				if from >= to || to < first || way.start != 0 && min(from, press.From) < first {
					return nil
				}
				return press.Moved(inputs, from, to)
			})
		}
	}
	return edits
}

// nearest orders spans by their distance from a tick, and keeps the first few.
func nearest[T any](spans []T, tick int, bounds func(T) (from, to int)) []T {
	distance := func(span T) int {
		from, to := bounds(span)
		return max(from-tick, tick-to, 0)
	}
	slices.SortStableFunc(spans, func(a, b T) int { return distance(a) - distance(b) })
	return spans[:min(len(spans), mostNearby)]
}
