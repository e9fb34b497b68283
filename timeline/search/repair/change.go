package repair

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
	"retake/timeline/search"
	"retake/timeline/verify"
)

// Change is some runs of a take, replaced by others. What follows them moves by the difference in length.
type Change struct {
	Body string
	// Character counts from 0.
	Character int
	// Tick is where New starts in the repaired take. Either of Old and New may be empty.
	Tick     int
	Old, New timeline.Inputs
}

// String is a line for the user, in the words of scripts.
func (c Change) String() string {
	what := spell(c.New) + " in place of " + spell(c.Old)
	switch {
	case len(c.Old) == 0:
		what = spell(c.New) + " added"
	case len(c.New) == 0:
		what = spell(c.Old) + " removed"
	}
	return fmt.Sprintf("%s at %s (tick %d): %s", c.Body, timeline.Clock(c.Tick), c.Tick, what)
}

func spell(inputs timeline.Inputs) string {
	const mostRuns = 6
	if len(inputs) > mostRuns {
		return fmt.Sprintf("%d ticks in %d runs", inputs.Len(), len(inputs))
	}
	var runs []string
	for i, run := range inputs {
		words := cmp.Or(strings.Join(script.Words(run.Input), " "), "idle")
		runs = append(runs, strconv.Itoa(run.End-search.StartOf(inputs, i))+" "+words)
	}
	return "`" + strings.Join(runs, ", ") + "`"
}

// Summary is one line about the whole repair.
func (r *Result) Summary() string {
	if len(r.Changes) == 0 {
		return fmt.Sprintf("wins at tick %d with the same inputs, on new paths", r.Recording.Win.Tick)
	}
	return fmt.Sprintf("wins at tick %d with %s", r.Recording.Win.Tick, verify.Count(len(r.Changes), "change"))
}

func changes(stage *sim.Stage, before, after timeline.Cast) (all []Change) {
	for character, body := range stage.Characters {
		if body < 0 {
			continue
		}
		old, repaired := search.Trimmed(before[character]), search.Trimmed(after[character])
		for i, j := 0, 0; i < len(old) || j < len(repaired); {
			skipOld, skipNew := nextCommonRun(old, repaired, i, j)
			change := Change{
				Body: stage.Bodies[body].ID, Character: character, Tick: search.StartOf(repaired, j),
				Old: old.Slice(search.StartOf(old, i), search.StartOf(old, i+skipOld)),
				New: repaired.Slice(search.StartOf(repaired, j), search.StartOf(repaired, j+skipNew)),
			}
			i, j = i+skipOld+1, j+skipNew+1
			if skipOld+skipNew > 0 {
				all = append(all, change)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Change) int { return a.Tick - b.Tick })
	return all
}

// nextCommonRun returns the fewest runs to skip, from i and from j, to get to
// one that both takes have, or to their ends.
func nextCommonRun(a, b timeline.Inputs, i, j int) (inA, inB int) {
	const mostSkipped = 200
	for skipped := range mostSkipped {
		for skipA := max(0, skipped-(len(b)-j-1)); skipA <= skipped && i+skipA < len(a); skipA++ {
			x, y := i+skipA, j+skipped-skipA
			if a[x].Input == b[y].Input && a[x].End-search.StartOf(a, x) == b[y].End-search.StartOf(b, y) {
				return skipA, skipped - skipA
			}
		}
	}
	return len(a) - i, len(b) - j
}
