package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline/replay"
	"retake/timeline/search"
	"retake/timeline/search/repair"
	"retake/timeline/verify"
)

// repairAll searches level by level, and then offers all that it has found as one undo step.
func (w *Workspace) repairAll(t *Tab) {
	t.WhenSettled(func() {
		f := w.folderOf(t)
		unreadable := f.ReadAll()
		var all []*replayChange
		for _, row := range f.All() {
			name := strings.TrimSuffix(f.ReplayName(row), replay.Extension)
			switch {
			case row.Doc == nil:
			case row.Doc.Unreadable(row.Replay) || row.Doc.Level().FirstPlaceholder() != nil:
				unreadable = append(unreadable, name)
			default:
				all = append(all, newReplayChange(name, row.Doc, row.Replay))
			}
		}
		unreadable = append(unreadable, f.StrayNames()...)
		w.jobs.Start("Repairing all", func(ctx context.Context, job *jobs.Job) (func(), error) {
			for i, c := range all {
				c.repair(ctx, func(p search.Progress) { job.SetShare((float64(i) + p.Fraction) / float64(len(all))) })
			}
			return func() { w.offerRepairs(f, all, unreadable) }, nil
		})
	})
}

func (c *replayChange) repair(ctx context.Context, progress func(search.Progress)) {
	result, err := repair.Repair(ctx, sim.Compile(c.level), c.before, search.Options{Progress: progress})
	c.err = err
	if err == nil {
		c.after = result.Recording
	}
}

func (w *Workspace) offerRepairs(f *folder.Folder, all []*replayChange, unreadable []string) {
	var mended []*replayChange
	var names, failed, lines []string
	for _, c := range all {
		if c.err == nil {
			mended, names = append(mended, c), append(names, c.name)
		} else if !errors.Is(c.err, repair.ErrIntact) {
			failed = append(failed, c.name)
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

func (w *Workspace) useRepairs(f *folder.Folder, mended []*replayChange) {
	used := commitReplayChanges("Repair all", f.Project, mended)
	if used < len(mended) {
		w.Warn(fmt.Sprintf("Repaired %d of %d; the others have been edited since the search began.", used, len(mended)))
	} else {
		w.Say("Repaired " + verify.Count(used, "replay") + ". Saving writes them all.")
	}
}
