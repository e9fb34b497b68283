package editor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/report"
	"retake/editor/run"
	"retake/editor/tab"
	"retake/levels"
	"retake/sim"
	"retake/timeline/cause"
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

// showReplay gives the level no second tab: the replay takes the place of the one that is shown.
func (w *Workspace) showReplay(doc *document.Document, r *document.Replay, shown func(*Tab)) {
	old := w.tabOf(doc)
	if w.Tab.Doc == doc {
		old = w.Tab
	}
	if t := w.tabOfReplay(r); t != nil {
		w.Activate(t)
		shown(t)
		return
	}
	if old == nil {
		shown(w.add(doc, r))
		return
	}
	w.Activate(old)
	old.WhenSettled(func() {
		t := tab.New(&w.Shared, doc, r)
		t.View, t.Tolerance = old.View, old.Tolerance
		t.Select(old.Selection())
		t.Recovery, old.Recovery = old.Recovery, document.Recovery{}
		t.StartWithImages(old)
		old.Jobs.StopAll()
		old.Replay.Unopened = true
		w.Tabs = slices.Clone(w.Tabs)
		w.Tabs[slices.Index(w.Tabs, old)] = t
		w.Activate(t)
		w.keepRecovery()
		w.rememberTabs()
		shown(t)
	})
}

func (w *Workspace) tabOfReplay(r *document.Replay) *Tab {
	if i := slices.IndexFunc(w.Tabs, func(t *Tab) bool { return t.Replay == r }); i >= 0 {
		return w.Tabs[i]
	}
	return nil
}

// unshownEdits lists a document's replays that are edited, and have no tab.
func (w *Workspace) unshownEdits(doc *document.Document) (replays []*document.Replay) {
	for _, r := range doc.Replays() {
		if doc.ReplayEdited(r) && w.tabOfReplay(r) == nil {
			replays = append(replays, r)
		}
	}
	return replays
}

// keepUnshown is keepRecovery for unshownEdits, apart from those that keepFolder sees to.
func (w *Workspace) keepUnshown() {
	kept := map[*document.Replay]*document.Recovery{}
	for _, f := range w.folders {
		for _, row := range f.Rows {
			if row.Doc == nil {
				continue
			}
			for _, r := range w.unshownEdits(row.Doc) {
				if f.Root != "" && (r != row.Replay || w.tabOf(row.Doc) != nil) {
					kept[r] = cmp.Or(w.unshown[r], &document.Recovery{})
					w.vault.Keep(kept[r], row.Doc.Work(r))
				}
			}
		}
	}
	for r, recovery := range w.unshown {
		if kept[r] == nil {
			w.vault.Drop(recovery)
		}
	}
	w.unshown = kept
}

func (w *Workspace) acceptCurrent(t *Tab) {
	culprits := t.CurrentFinding().Culprits()
	t.WhenSettled(func() { w.acceptIn(t.Doc, []*mending{newMending(t.Title(), t.Doc, t.Replay)}, culprits) })
}

// AcceptInFolder takes one edit into every replay of the folder that it harms, as one undo step.
func (w *Workspace) AcceptInFolder(blame string) {
	t := w.Tab
	t.WhenSettled(func() {
		f, triage := w.folderOf(t), w.Triage()
		if triage.Pending {
			w.Warn("Nothing was accepted: some replays are still being checked.")
			return
		}
		var harmed []*mending
		for _, result := range triage.Results {
			if row := triage.RowOf(result); slices.Contains(result.Culprits(), blame) {
				harmed = append(harmed, newMending(result.File, row.Doc, row.Replay))
			}
		}
		w.acceptIn(cmp.Or(f.Project, t.Doc), harmed, []string{blame})
	})
}

func (w *Workspace) acceptIn(owner *document.Document, replays []*mending, culprits []string) {
	label := "Accept " + cause.Enumerate(culprits)
	w.jobs.Start(label, func(ctx context.Context, job *jobs.Job) (func(), error) {
		for i, m := range replays {
			m.accept(ctx, culprits)
			job.SetDone(i+1, len(replays))
		}
		return func() { w.useAccepted(label, owner, replays) }, nil
	}).WaitBriefly()
}

func (m *mending) accept(ctx context.Context, culprits []string) {
	stage := sim.Compile(m.level)
	result, err := verify.Recording(ctx, stage, m.broken, verify.Options{})
	if err == nil {
		m.repaired, err = verify.AcceptedOnly(stage, m.broken, result, culprits)
	}
	m.err = err
}

func (w *Workspace) useAccepted(label string, owner *document.Document, all []*mending) {
	var accepted []*mending
	var refusals []string
	goalsLost := 0
	for _, m := range all {
		if m.err != nil {
			refusals = append(refusals, m.name+": "+m.err.Error())
			continue
		}
		accepted = append(accepted, m)
		if m.broken.Win != nil && m.repaired.Win == nil {
			goalsLost++
		}
	}
	used := commitMended(label, owner, accepted)
	switch said := fmt.Sprintf("Accepted in %s.", verify.Count(used, "replay")); {
	case used < len(accepted):
		w.Warn(said + " The others have been edited meanwhile.")
	case goalsLost > 0:
		w.Warn(said + " That gives up " + verify.Count(goalsLost, "win") + ", which Undo brings back.")
	default:
		w.Say(said)
	}
	if len(refusals) > 0 {
		w.Ask(host.Question{Title: "Not accepted", Text: host.Some(refusals), Alarming: true})
	}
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
