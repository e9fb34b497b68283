package verify

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"retake/sim"
)

// Triage is the verdict on a set of replays.
type Triage struct {
	Results []*Result
	// Edits is nil where they are not ranked.
	Edits []Edit
	// Required lists the level files that some replay has to win, and Unwon those of them that none does.
	Required, Unwon []string
}

// noWin is what is wrong with an unwon level.
const noWin = "no replay wins this level"

// NewTriage ranks the edits.
func NewTriage(results []*Result) *Triage {
	return &Triage{Results: results, Edits: rankEdits(results)}
}

// RequireWins asks for a win of each of those level files, and of each that a replay played on.
func (t *Triage) RequireWins(levelPaths []string) {
	won, levelPaths := map[string]bool{}, slices.Clone(levelPaths)
	for _, r := range t.Results {
		if r.Level != "" {
			levelPaths = append(levelPaths, r.Level)
		}
		if r.Level != "" && r.GoalTick != sim.NoTick {
			won[realPath(r.Level)] = true
		}
	}
	seen := map[string]bool{}
	for _, path := range levelPaths {
		file := realPath(path)
		if seen[file] {
			continue
		}
		seen[file], t.Required = true, append(t.Required, path)
		if !won[file] {
			t.Unwon = append(t.Unwon, path)
		}
	}
}

// realPath is the same for every way to a file.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// Failed reports whether anything was found. A file that could not be read is no finding.
func (t *Triage) Failed() bool {
	return len(t.Unwon) > 0 || slices.ContainsFunc(t.Results, (*Result).Failed)
}

// Errors has those of the files that could not be played.
func (t *Triage) Errors() (errs []error) {
	for _, r := range t.Results {
		if r.Err != nil {
			errs = append(errs, r.Err)
		}
	}
	return errs
}

// Summary counts the verdicts, as in "8 passed, 42 failed, 0 could not be read".
func (t *Triage) Summary() string {
	failed, unread := 0, len(t.Errors())
	for _, r := range t.Results {
		if r.Failed() {
			failed++
		}
	}
	summary := fmt.Sprintf("%d passed, %d failed, %d could not be read", len(t.Results)-failed-unread, failed, unread)
	if len(t.Required) > 0 {
		summary += fmt.Sprintf("; %d of %s won", len(t.Required)-len(t.Unwon), Count(len(t.Required), "level"))
	}
	return summary
}

// examplesShown is how many of each edit's replays the text explains in full.
const examplesShown = 3

// Lines is the verdict as text: the edits, and then a line for each replay. Unless all is set, only the first few
// replays of each edit have their desyncs listed; leftOut counts the others.
func (t *Triage) Lines(all bool) (lines []string, leftOut int) {
	examples := map[*Result]bool{}
	for _, e := range t.Edits {
		for _, h := range e.Harmed[:min(len(e.Harmed), examplesShown)] {
			examples[h.Result] = true
		}
		lines = append(lines, fmt.Sprintf("`%s`: %s (%s)", e.Blame, e.Toll(), e.Story()))
	}
	if len(t.Results) == 1 {
		lines = nil
	} else if len(lines) > 0 {
		lines = append(lines, "")
	}
	for _, r := range t.Results {
		switch {
		case r.Err != nil:
		case all || examples[r] || len(r.Findings) == 0 || r.Divergence != nil:
			lines = append(lines, r.File+": "+r.Summary())
			for _, detail := range r.Details() {
				lines = append(lines, "  "+detail)
			}
		default:
			lines = append(lines, fmt.Sprintf("%s: %s: `%s`", r.File, r.Summary(), strings.Join(r.Culprits(), "`, `")))
			leftOut++
		}
	}
	for _, path := range t.Unwon {
		lines = append(lines, path+": "+noWin)
	}
	return lines, leftOut
}
