package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"retake/editor/document"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/repair"
	"retake/timeline/verify"
)

// mending is the repair of one level's replay.
type mending struct {
	name   string
	doc    *document.Document
	replay *document.Replay
	level  *sim.Level
	// broken is what was searched from. Unless there is an err, repaired takes its place.
	broken, repaired *timeline.Recording
	err              error
}

// repairAll searches level by level, and then offers all that it has found as one undo step.
func (w *Workspace) repairAll(t *Tab) {
	t.WhenSettled(func() {
		f := w.folderOf(t)
		unreadable := f.ReadAll()
		var all []*mending
		for _, row := range f.Rows {
			switch {
			case row.Doc == nil:
			case row.Doc.Unreadable(row.Replay):
				unreadable = append(unreadable, row.Name)
			default:
				broken := row.Doc.State().Recording(row.Replay)
				all = append(all, &mending{name: row.Name, doc: row.Doc, replay: row.Replay, level: row.Doc.Level(), broken: broken})
			}
		}
		w.jobs.Start("Repairing all", func(ctx context.Context, job *jobs.Job) (func(), error) {
			for i, m := range all {
				m.search(ctx, func(p search.Progress) { job.SetShare((float64(i) + p.Fraction) / float64(len(all))) })
			}
			return func() { w.offerRepairs(f, all, unreadable) }, nil
		})
	})
}

func (m *mending) search(ctx context.Context, progress func(search.Progress)) {
	result, err := repair.Repair(ctx, sim.Compile(m.level), m.broken, search.Options{Progress: progress})
	m.err = err
	if err == nil {
		m.repaired = result.Recording
	}
}

func (w *Workspace) offerRepairs(f *folder.Folder, all []*mending, unreadable []string) {
	var mended []*mending
	var names, failed, lines []string
	for _, m := range all {
		if m.err == nil {
			mended, names = append(mended, m), append(names, m.name)
		} else if !errors.Is(m.err, repair.ErrIntact) {
			failed = append(failed, m.name)
		}
	}
	say := func(what string, names []string) {
		if len(names) > 0 {
			lines = append(lines, what+": "+host.Some(names)+".")
		}
	}
	say("These win again, with no desync", names)
	say("No repair was found for", failed)
	say("These cannot be read", unreadable)
	question := host.Question{Title: "Repair all", Text: cmp.Or(strings.Join(lines, "\n\n"), "No replay has a desync.")}
	if len(mended) > 0 {
		question.Choices = []host.Choice{host.Button("Use the repairs", func() { w.useRepairs(f, mended) })}
	}
	w.Ask(question)
}

// useRepairs leaves alone what has been edited since the search began.
func (w *Workspace) useRepairs(f *folder.Folder, mended []*mending) {
	states := map[*document.Document]document.State{f.Project: f.Project.State()}
	for _, m := range mended {
		if state := m.doc.State(); state.Recording(m.replay) == m.broken && m.doc.Level().Equal(m.level) {
			states[m.doc] = state.WithRecording(m.replay, m.repaired)
		}
	}
	document.CommitTogether(document.Step{Label: "Repair all"}, states)
	if used := len(states) - 1; used < len(mended) {
		w.Warn(fmt.Sprintf("Repaired %d of %d; the others have been edited since the search began.", used, len(mended)))
	} else {
		w.Say("Repaired " + verify.Count(used, "replay") + ". Saving writes them all.")
	}
}
