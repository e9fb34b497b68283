package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

func (w *Workspace) acceptCurrent(t *Tab) {
	if w.refuseUnplayable(t) {
		return
	}
	culprits := t.CurrentFinding().Culprits()
	t.WhenSettled(func() { w.acceptIn(t.Doc, []*replayChange{newReplayChange(t.Title(), t.Doc, t.Replay)}, culprits) })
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
		var harmed []*replayChange
		for _, result := range triage.Results {
			if row := triage.RowOf(result); slices.Contains(result.Culprits(), blame) {
				harmed = append(harmed, newReplayChange(result.File, row.Doc, row.Replay))
			}
		}
		w.acceptIn(cmp.Or(f.Project, t.Doc), harmed, []string{blame})
	})
}

func (w *Workspace) acceptIn(owner *document.Document, replays []*replayChange, culprits []string) {
	label := "Accept " + cause.Enumerate(culprits)
	w.jobs.Start(label, func(ctx context.Context, job *jobs.Job) (func(), error) {
		for i, c := range replays {
			c.accept(ctx, culprits)
			job.SetDone(i+1, len(replays))
		}
		return func() { w.useAccepted(label, owner, replays) }, nil
	}).WaitBriefly()
}

func (c *replayChange) accept(ctx context.Context, culprits []string) {
	stage := sim.Compile(c.level)
	result, err := verify.Recording(ctx, stage, c.before, verify.Options{})
	if err == nil {
		c.after, err = verify.AcceptedOnly(stage, c.before, result, culprits)
	}
	c.err = err
}

func (w *Workspace) useAccepted(label string, owner *document.Document, all []*replayChange) {
	var accepted []*replayChange
	var refusals []string
	goalsLost := 0
	for _, c := range all {
		if c.err != nil {
			refusals = append(refusals, c.name+": "+c.err.Error())
			continue
		}
		accepted = append(accepted, c)
		if c.before.Win != nil && c.after.Win == nil {
			goalsLost++
		}
	}
	used := commitReplayChanges(label, owner, accepted)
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
