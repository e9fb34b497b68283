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
	"retake/timeline/replay"
	"retake/timeline/search"
	"retake/timeline/search/repair"
	"retake/timeline/verify"
)

// mending is a new recording for one replay, which is made in the background.
type mending struct {
	name   string
	doc    *document.Document
	replay *document.Replay
	level  *sim.Level
	// broken is what was searched from. Unless there is an err, repaired takes its place.
	broken, repaired *timeline.Recording
	err              error
}

func newMending(name string, doc *document.Document, r *document.Replay) *mending {
	return &mending{name: name, doc: doc, replay: r, level: doc.Level(), broken: doc.State().Recording(r)}
}

// repairAll searches level by level, and then offers all that it has found as one undo step.
func (w *Workspace) repairAll(t *Tab) {
	t.WhenSettled(func() {
		f := w.folderOf(t)
		unreadable := f.ReadAll()
		var all []*mending
		for _, row := range f.All() {
			name := strings.TrimSuffix(f.ReplayName(row), replay.Extension)
			switch {
			case row.Doc == nil:
			case row.Doc.Unreadable(row.Replay):
				unreadable = append(unreadable, name)
			default:
				all = append(all, newMending(name, row.Doc, row.Replay))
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

// commitMended makes one undo step, which is also one of owner's. It leaves alone what has been edited
// since the work began, and counts the rest.
func commitMended(label string, owner *document.Document, mended []*mending) (used int) {
	states := map[*document.Document]document.State{owner: owner.State()}
	for _, m := range mended {
		if m.doc.State().Recording(m.replay) != m.broken || !m.doc.Level().Equal(m.level) {
			continue
		}
		state, begun := states[m.doc]
		if !begun {
			state = m.doc.State()
		}
		states[m.doc] = state.WithRecording(m.replay, m.repaired)
		used++
	}
	document.CommitTogether(document.Step{Label: label}, states)
	return used
}

func (w *Workspace) useRepairs(f *folder.Folder, mended []*mending) {
	used := commitMended("Repair all", f.Project, mended)
	if used < len(mended) {
		w.Warn(fmt.Sprintf("Repaired %d of %d; the others have been edited since the search began.", used, len(mended)))
	} else {
		w.Say("Repaired " + verify.Count(used, "replay") + ". Saving writes them all.")
	}
}
