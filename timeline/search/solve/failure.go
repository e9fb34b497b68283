package solve

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
)

// Reason is why a search ended without a win.
type Reason string

// The reasons.
const (
	BudgetSpent Reason = "budget"
	NoGoal      Reason = "no-goal"
	NoCharacter Reason = "no-character"
)

// Failure is the error of a search that found no win. It wraps search.ErrNotFound.
type Failure struct {
	Reason Reason `json:"reason"`
	// Ticks is how many were simulated.
	Ticks int64 `json:"ticks"`
	// Nearest is nil if nobody set out.
	Nearest *Approach `json:"nearest"`
	// Unswitched are the wired entities whose signal never changed, and Untouched the switches that never did.
	Unswitched []string `json:"unswitched"`
	Untouched  []string `json:"untouched"`

	// NotFound gives the effort.
	NotFound error `json:"-"`
}

// Approach is where a character came nearest to a goal, in a straight line.
type Approach struct {
	Body string `json:"body"`
	Goal string `json:"goal"`
	Tick int    `json:"tick"`
	// At and Distance are in units.
	At       [2]float64 `json:"at"`
	Distance float64    `json:"distance"`

	cast timeline.Cast
}

// Recording plays up to the approach.
func (a *Approach) Recording(stage *sim.Stage) *timeline.Recording {
	var recording timeline.Recording
	for character, inputs := range a.cast {
		if inputs != nil {
			recording.Takes = append(recording.Takes, timeline.Take{Character: character, Inputs: inputs})
		}
	}
	return recording.Accepted(stage)
}

func (f *Failure) Error() string { return f.NotFound.Error() }

func (f *Failure) Unwrap() error { return f.NotFound }

// Add takes in a later search of the same level, so that the failure tells of both.
func (f *Failure) Add(later *Failure) {
	f.Nearest = nearer(f.Nearest, later.Nearest)
	f.Unswitched, f.Untouched = common(f.Unswitched, later.Unswitched), common(f.Untouched, later.Untouched)
}

func common(ids, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(ids, func(id string) bool {
		_, found := slices.BinarySearch(others, id)
		return !found
	})
}

// nearer prefers the first of two that are as near. Either may be nil.
func nearer(a, b *Approach) *Approach {
	if a == nil || b != nil && b.Distance < a.Distance {
		return b
	}
	return a
}

// Details says how far the search got and what stopped it, a line each.
func (f *Failure) Details() (lines []string) {
	switch f.Reason {
	case NoGoal:
		return []string{"the level has no goal"}
	case NoCharacter:
		return []string{"the level has no character that can move"}
	case BudgetSpent:
	}
	if a := f.Nearest; a != nil {
		lines = append(lines, fmt.Sprintf("nearest: %q at [%.1f, %.1f], %.1f units from %q, at %s (tick %d)",
			a.Body, a.At[0], a.At[1], a.Distance, a.Goal, timeline.Clock(a.Tick), a.Tick))
	}
	if len(f.Unswitched) > 0 {
		lines = append(lines, "never switched: "+firstFew(f.Unswitched))
	}
	if len(f.Untouched) > 0 {
		lines = append(lines, "never touched: "+firstFew(f.Untouched))
	}
	return lines
}

func firstFew(ids []string) string {
	const most = 8
	var quoted []string
	for _, id := range ids[:min(len(ids), most)] {
		quoted = append(quoted, strconv.Quote(id))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(ids)-most)
	}
	return strings.Join(quoted, ", ")
}
