package folder

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

// explained is the causes of a verdict's desyncs.
type explained struct {
	of       subject
	findings []cause.Finding
}

func (r *Row) isExplained() bool {
	return len(r.checked.desyncs) == 0 || r.explained.of == r.checked.subject
}

// Explain finds the causes of the desyncs that Check has found, once that has come to rest.
func (f *Folder) Explain() {
	rows := f.All()
	if slices.ContainsFunc(rows, (*Row).isStale) {
		f.explaining.Stop()
		return
	}
	rows = slices.DeleteFunc(rows, (*Row).isExplained)
	if len(rows) == 0 || f.explaining.Running() {
		return
	}
	verdicts := make([]checked, len(rows))
	for i, row := range rows {
		verdicts[i] = row.checked
	}
	f.explaining = f.jobs.StartQuietly("Finding the causes", func(ctx context.Context, job *jobs.Job) (func(), error) {
		forEach(ctx, len(rows), func(i int) {
			c := verdicts[i]
			if findings, err := cause.Explain(ctx, sim.Compile(c.played), c.recording, c.desyncs, 0); err == nil {
				job.Post(func() { rows[i].explained, f.Revision = explained{c.subject, findings}, f.Revision+1 })
			}
		})
		return nil, nil
	})
}

func (r *Row) isStale() bool {
	_, stale := r.Verdict()
	return stale
}

// Triage is how all the replays of a folder stand, with unsaved edits.
type Triage struct {
	*verify.Triage
	// Pending is set while some verdicts or causes are still to come, or out of date.
	Pending bool
	rows    map[*verify.Result]*Row
}

// Triage gathers what Check and Explain have found. Files go by their paths in the folder.
func (f *Folder) Triage() Triage {
	t := Triage{Pending: f.Outdated || f.reading.Running(), rows: map[*verify.Result]*Row{}}
	var results []*verify.Result
	var required []string
	for _, row := range f.All() {
		if row.isStale() || !row.isExplained() {
			t.Pending = true
		}
		if !row.isOther {
			required = append(required, f.levelName(row))
		}
		if result := f.resultOf(row); result != nil {
			results, t.rows[result] = append(results, result), row
		}
	}
	for _, stray := range f.strays {
		results = append(results, &verify.Result{File: f.pathIn(stray.File), Err: stray.Err})
	}
	t.Triage = verify.NewTriage(results)
	t.RequireWins(required)
	return t
}

func (f *Folder) levelName(row *Row) string {
	if row.Path == "" {
		return row.Name
	}
	return f.pathIn(row.Path)
}

// ReplayName is the path of a row's replay in the folder or, where it has no file, its level's.
func (f *Folder) ReplayName(row *Row) string {
	if row.Replay == nil || row.Replay.Path() == "" {
		return f.levelName(row)
	}
	return f.pathIn(row.Replay.Path())
}

// resultOf is nil where there is no replay, or no verdict yet.
func (f *Folder) resultOf(row *Row) *verify.Result {
	result := &verify.Result{File: f.ReplayName(row)}
	switch verdict, _ := row.Verdict(); verdict {
	case Checking, NoReplay:
		return nil
	case Unreadable, KindMissing:
		result.Err = cmp.Or(row.readErr, fmt.Errorf("%s: %s", result.File, verdict))
		return result
	}
	c := row.checked
	result.Level, result.Ticks = f.levelName(row), c.recording.Len()
	result.GoalTick, result.RecordedGoalTick = c.goalTick, c.recording.RecordedGoalTick()
	if len(c.desyncs) > 0 {
		result.Findings = row.explained.findings // Those of an older edit stay until the new ones come.
	}
	if len(c.desyncs) > 0 && result.Findings == nil {
		return nil
	}
	return result
}

// RowOf returns the row that a result is of. It is nil for a file that belongs to no level.
func (t Triage) RowOf(result *verify.Result) *Row { return t.rows[result] }

// Played is the level and the recording that a row's verdict is of.
func (r *Row) Played() (*sim.Level, *timeline.Recording) {
	return r.checked.played, r.checked.recording
}

func (f *Folder) pathIn(path string) string { return NameIn(f.Root, path) + filepath.Ext(path) }

// FirstDesync is the first that has that culprit or, failing that, the first of all.
func (r *Row) FirstDesync(culprit string) (d timeline.Desync, found bool) {
	if len(r.checked.desyncs) == 0 {
		return d, false
	}
	for _, f := range r.explained.findings {
		if r.isExplained() && slices.Contains(f.Culprits(), culprit) {
			return f.Desync, true
		}
	}
	return r.checked.desyncs[0], true
}
