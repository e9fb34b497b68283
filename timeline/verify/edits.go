package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// Edit is one thing to blame, with its harm to a set of replays. An id that several levels use is one edit.
type Edit struct {
	// Blame is one of a finding's Culprits.
	Blame string
	// Harmed lists each replay once, those whose goal it costs first.
	Harmed    []Harm
	GoalsLost int
}

// Harm is what an edit does to one replay.
type Harm struct {
	*Result
	// First is the earliest finding that blames the edit.
	First *cause.Finding
	// CostsGoal is false where the goal is kept, or is lost to another edit.
	CostsGoal bool
}

// rankEdits ranks all that the results blame: by goals lost, and then by replays desynced.
func rankEdits(results []*Result) []Edit {
	harmed := map[string][]Harm{}
	for _, r := range results {
		for i := range r.Findings {
			f := &r.Findings[i]
			for _, blame := range f.Culprits() {
				list := harmed[blame]
				if len(list) == 0 || list[len(list)-1].Result != r {
					list = append(list, Harm{Result: r, First: f})
				}
				if f.In == timeline.Goal {
					list[len(list)-1].CostsGoal = true
				}
				harmed[blame] = list
			}
		}
	}
	edits := make([]Edit, 0, len(harmed))
	for blame, list := range harmed {
		lost := slices.DeleteFunc(slices.Clone(list), func(h Harm) bool { return !h.CostsGoal })
		drifted := slices.DeleteFunc(list, func(h Harm) bool { return h.CostsGoal })
		edits = append(edits, Edit{blame, slices.Concat(lost, drifted), len(lost)})
	}
	slices.SortFunc(edits, func(a, b Edit) int {
		return cmp.Or(b.GoalsLost-a.GoalsLost, len(b.Harmed)-len(a.Harmed), cmp.Compare(a.Blame, b.Blame))
	})
	return edits
}

// Toll sums up the harm, as in "42 goals lost" or "50 drifted, all still win".
func (e Edit) Toll() string {
	var parts []string
	if e.GoalsLost > 0 {
		parts = append(parts, Count(e.GoalsLost, "goal")+" lost")
	}
	drifted := e.Harmed[e.GoalsLost:]
	if len(drifted) == 0 {
		return parts[0]
	}
	parts = append(parts, fmt.Sprintf("%d drifted", len(drifted)))
	switch {
	case e.GoalsLost > 0:
	case slices.ContainsFunc(drifted, func(h Harm) bool { return h.GoalTick == sim.NoTick }):
		parts = append(parts, "no goal lost to it")
	case len(drifted) == 1:
		parts = append(parts, "still wins")
	default:
		parts = append(parts, "all still win")
	}
	return strings.Join(parts, ", ")
}

// Changes are those of the edit itself, in one replay. There are none unless the level was edited.
func (e Edit) Changes(h Harm) []cause.Change {
	return slices.DeleteFunc(slices.Clone(h.First.Changes), func(c cause.Change) bool { return c.ID != e.Blame })
}

// Story says what happened, and in which levels.
func (e Edit) Story() string {
	if paths := e.levels(); len(paths) > 0 {
		return e.reason() + ", in " + cause.Enumerate(paths)
	}
	return e.reason()
}

// reason says what happened, as in "`timer` was moved", in each way that the replays tell it.
func (e Edit) reason() string {
	var reasons []string
	add := func(reason string) {
		if !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	for _, h := range e.Harmed {
		changes := e.Changes(h)
		for _, c := range changes {
			add(c.String())
		}
		if len(changes) == 0 {
			add(h.First.Reason)
		}
	}
	return cause.Enumerate(reasons)
}

// levels lists the level files that the harmed replays play on.
func (e Edit) levels() []string {
	var paths []string
	for _, h := range e.Harmed {
		if h.Level != "" {
			paths = append(paths, h.Level)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Culprits lists all that the findings blame, each once.
func (r *Result) Culprits() []string {
	var names []string
	for i := range r.Findings {
		names = append(names, r.Findings[i].Culprits()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
