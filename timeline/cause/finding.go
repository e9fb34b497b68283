// Package cause explains desyncs, by playing the replay again with suspects undone.
package cause

import (
	"fmt"
	"strings"

	"retake/timeline"
)

// Cause is why a body left its track, as JSON spells it.
type Cause string

// The causes.
const (
	Level        Cause = "level"
	Interference Cause = "interference"
	Input        Cause = "input"
	Rules        Cause = "rules"
	External     Cause = "external"
	Unexplained  Cause = "unexplained"
)

// Finding is a desync with its explanation.
type Finding struct {
	timeline.Desync
	Cause Cause
	// Blame holds the ids of entities or characters, or "tuning", "size" or "terrain", sorted.
	Blame []string
	// Changes are the level edits to blame. RevertIn undoes them.
	Changes []Change
	// Reason says what happened, as in "`wall` was added".
	Reason string
	// Broad is set where the search ran out of work. Undoing the blamed cures the desync, but fewer of them may do.
	Broad bool
	// Root is the index of the finding that this one is a knock-on of, or else its own.
	Root int
	// Logged is set for the desync of a trace.
	Logged *Logged
}

// Logged is a trace's desync in the game's own terms.
type Logged struct {
	// Field is "position", or a column's heading.
	Field      string `json:"field"`
	FirstFrame int64  `json:"first_frame"`
	LastFrame  int64  `json:"last_frame"`
	// Recorded and Replayed are the values at FirstFrame. One is empty where that side has no row.
	Recorded string `json:"recorded,omitempty"`
	Replayed string `json:"replayed,omitempty"`
	// Shape names a usual way of going wrong, where the data shows one.
	Shape   string `json:"shape,omitempty"`
	Message string `json:"message"`
	// Extent says how long the desync lasts.
	Extent string `json:"-"`
}

// Sentence reads "orange left its path at 00:02.28: `wall` was added".
func (f *Finding) Sentence() string {
	what := f.Body + " left its path"
	switch {
	case f.Logged != nil:
		return f.Logged.Message
	case f.In == timeline.Goal:
		what = f.Body + " no longer reaches the goal"
	case f.In == timeline.Signal:
		what = f.Body + " does not switch as it did"
	case f.In == timeline.State:
		what = "the world's state differs from the recorded one"
	case f.In == timeline.Balls:
		what = "the balls of " + f.Body + " differ from the recorded ones"
	case f.OneSided:
		what = f.Body + " is alive on one side only"
	}
	sentence := fmt.Sprintf("%s at %s: %s", what, timeline.Clock(f.FirstTick), f.Reason)
	if f.Broad {
		sentence += "; the search stopped at its limit, so not all of these may matter"
	}
	return sentence
}

// group puts each finding that blames nothing new under the first to blame the
// same. Where there is no blame, a body's later desyncs go under its first.
func group(findings []Finding) {
	type culprit struct {
		cause Cause
		id    string
	}
	roots := map[culprit]int{}
	for i := range findings {
		f := &findings[i]
		ids := f.blameByPlace()
		if len(ids) == 0 {
			ids = []string{f.Body}
		}
		earliest, knockOn := i, true
		for _, id := range ids {
			if root, seen := roots[culprit{f.Cause, id}]; seen {
				earliest = min(earliest, root)
			} else {
				roots[culprit{f.Cause, id}], knockOn = i, false
			}
		}
		f.Root = i
		if knockOn {
			f.Root = earliest
		}
	}
}

// Enumerate joins phrases as prose does, and cuts a long list short.
func Enumerate(phrases []string) string {
	const most = 4
	if len(phrases) > most {
		return fmt.Sprintf("%s, and %d more", strings.Join(phrases[:most-1], ", "), len(phrases)-most+1)
	}
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
	}
	return strings.Join(phrases, "")
}
