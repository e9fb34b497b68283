package editor

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/report"
	"retake/editor/run"
	"retake/timeline/search"
	"retake/timeline/verify"
)

func (w *Workspace) syncTest(t *Tab) {
	options := verify.Options{Tolerance: t.Tolerance, SyncTest: true}
	w.startSearch(t, "Sync test", func(ctx context.Context, _ *jobs.Job, v run.Version, _ search.Options) (func(), error) {
		result, err := verify.Recording(ctx, v.Stage, v.Recording, options)
		return func() {
			q := host.Question{
				Title: "Sync test", Text: fmt.Sprintf("Rewinding on each of %d ticks changed nothing.", result.Ticks),
			}
			if d := result.Divergence; d != nil {
				q.Text = fmt.Sprintf("At tick %d, %s of %s is %d, and %d after a rewind.",
					d.Tick, d.Straight.Name, d.Straight.Owner, d.Straight.Value, d.Rewound.Value)
				q.Alarming, q.Choices = true, []host.Choice{host.Button("Go there", func() { t.SeekTo(d.Tick) })}
			}
			w.Ask(q)
		}, err
	})
}

func (w *Workspace) verifyFolder(t *Tab) {
	options := verify.Options{Tolerance: t.Tolerance}
	start := func(folder string) {
		w.jobs.Start("Verifying", func(ctx context.Context, job *jobs.Job) (func(), error) {
			paths, findErrs := verify.Find([]string{folder})
			done := 0
			results, err := verify.Files(ctx, paths, verify.LevelChoice{}, options, func() {
				done++
				job.SetDone(done, len(paths))
			})
			return func() { w.showResults(folder, append(results, verify.Unreadable(findErrs)...)) }, err
		})
	}
	w.chooseFolder("Verify the replays in a folder", w.dialogFolder(), start)
}

func (w *Workspace) showResults(folder string, results []*verify.Result) {
	const mostListed = 12
	var lines, failed []string
	triage := verify.NewTriage(results)
	for _, r := range results {
		if r.Err != nil {
			lines = append(lines, r.Err.Error())
		} else if r.Failed() {
			lines, failed = append(lines, r.File+": "+r.Summary()), append(failed, r.File)
		}
	}
	q := host.Question{
		Title:    fmt.Sprintf("%d of %s passed", len(results)-len(lines), verify.Count(len(results), "replay")),
		Alarming: len(lines) > 0, Dismiss: "Close",
	}
	if len(lines) > mostListed {
		lines = append(lines[:mostListed], fmt.Sprintf("and %d more", len(lines)-mostListed))
	}
	var edits []string
	for _, e := range triage.Edits[:min(len(triage.Edits), mostListed/2)] {
		edits = append(edits, e.Blame+": "+e.Toll())
	}
	text := strings.TrimSpace(strings.Join(edits, "\n") + "\n\n" + strings.Join(lines, "\n"))
	q.Text = strings.ReplaceAll(text, folder+string(filepath.Separator), "")
	if len(failed) > 0 {
		q.Choices = append(q.Choices,
			host.Button("Open these", func() { w.OpenAll(failed[:min(len(failed), mostListed)]...) }))
	}
	q.Choices = append(q.Choices, host.Button("Save JUnit XML…", func() {
		w.export(w.Tab, "JUnit XML", ".xml", func(_ context.Context, _ *jobs.Job, _ run.Version, out io.Writer) error {
			data, err := triage.JUnit()
			return writeAll(out, data, err)
		})
	}), host.Button("Save a report…", func() {
		w.export(w.Tab, "a report", ".html", func(ctx context.Context, _ *jobs.Job, _ run.Version, out io.Writer) error {
			page, err := report.Files(ctx, triage, verify.LevelChoice{})
			return writeAll(out, page, err)
		})
	}))
	w.Ask(q)
}
