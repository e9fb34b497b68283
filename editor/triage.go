package editor

import (
	"context"
	"io"

	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/report"
	"retake/editor/run"
	"retake/levels"
	"retake/sim"
	"retake/timeline/verify"
)

// Triage is how the replays of Levels stand now. What is out of date starts to be checked.
func (w *Workspace) Triage() folder.Triage {
	w.CheckLevels()
	w.Levels().Explain()
	return w.Levels().Triage()
}

// OpenEntry puts a replay of the triage on the timeline, at the first desync that is blamed on its edit.
func (w *Workspace) OpenEntry(entry folder.Entry) {
	row := entry.Row
	if entry.Err != nil {
		w.Alarm("Cannot read "+entry.Name, entry.Err)
	}
	if row == nil || row.Doc == nil {
		return
	}
	if row.Path == "" {
		w.OpenRow(row)
		return
	}
	w.showReplay(row.Doc, row.Replay, func(t *Tab) {
		if d, found := row.FirstDesync(entry.Blame); found {
			t.GoTo(d)
		}
	})
}

// exportTriage reports on the folder's replays as the panel has them, with unsaved edits.
func (w *Workspace) exportTriage(t *Tab) {
	triage := w.Triage()
	if triage.Pending {
		w.Show(host.TriagePanel)
		w.Warn("The replays are still being checked. Save the report once that is done.")
		return
	}
	rows := map[*verify.Result]folder.Row{}
	for _, result := range triage.Results {
		if result.Err == nil {
			rows[result] = *triage.RowOf(result)
		}
	}
	w.export(t, "a report", ".html", func(ctx context.Context, _ *jobs.Job, _ run.Version, out io.Writer) error {
		page, err := report.Triage(ctx, triage.Triage, func(result *verify.Result) (report.Subject, error) {
			row := rows[result]
			level, recording := row.Played()
			images := levels.LoadImages(ctx, row.Path, level)
			return report.Subject{Stage: sim.Compile(level), Recording: recording, Images: images}, nil
		})
		return writeAll(out, page, err)
	})
}
