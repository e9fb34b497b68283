package repair

import (
	"iter"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// nudgeSizes are in ticks. The larger ones are for waiting.
var nudgeSizes = [...]int{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 36, 44, 54, 66, 80, 100, 130, 170, 220, 300}

// nudges yields the casts that differ by one edit near a tick, the smallest first.
func (m *mender) nudges(base timeline.Cast, at int) iter.Seq[timeline.Cast] {
	var edits []func(ticks int) (timeline.Cast, bool)
	for character, inputs := range base {
		if m.stage.Characters[character] < 0 {
			continue
		}
		for _, e := range editsOf(inputs, m.start.tick, at) {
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

// editsOf lists the edits near a break that change nothing before the tick first.
func editsOf(inputs timeline.Inputs, first, at int) (edits []edit) {
	const lookAhead, mostNearby = 2 * sim.TickRate, 12
	last := at + lookAhead
	distance := func(from, to int) int { return max(from-at, at-to, 0) }

	presses := slices.DeleteFunc(search.Presses(inputs), func(p search.Press) bool { return p.To < first || p.From > last })
	slices.SortStableFunc(presses, func(a, b search.Press) int { return distance(a.From, a.To) - distance(b.From, b.To) })
	for _, press := range presses[:min(len(presses), mostNearby)] {
		// The whole press, its end or its start comes later or sooner.
		for _, way := range [...][2]int{{1, 1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			edits = append(edits, func(ticks int) timeline.Inputs {
				from, to := press.From+way[0]*ticks, press.To+way[1]*ticks
				if from >= to || min(to, press.To) < first || way[0] != 0 && min(from, press.From) < first {
					return nil
				}
				return press.Moved(inputs, from, to)
			})
		}
	}

	// A run lasts longer or less long, and all that follows moves with it.
	middle := inputs.IndexAt(at)
	for run := max(0, middle-mostNearby); run < min(len(inputs), middle+mostNearby/2); run++ {
		from, to := max(first, search.StartOf(inputs, run)), inputs[run].End
		if to < first || from > last {
			continue
		}
		edits = append(edits, func(ticks int) timeline.Inputs {
			return search.Splice(inputs, to, to, search.Hold(inputs[run].Input, ticks))
		}, func(ticks int) timeline.Inputs {
			if to-ticks < from {
				return nil
			}
			return search.Splice(inputs, to-ticks, to, nil)
		})
	}

	// A new jump, or a pause, comes before the break.
	const jumpTicks = 18
	return append(edits, func(ticks int) timeline.Inputs {
		if at-ticks < first || at-ticks >= inputs.Len() {
			return nil
		}
		return search.Change(inputs, at-ticks, at-ticks+jumpTicks, func(in *sim.Input) { in.Jump = true })
	}, func(ticks int) timeline.Inputs {
		if first >= inputs.Len() {
			return nil
		}
		return search.Splice(inputs, first, first, search.Hold(sim.Input{}, ticks))
	})
}
