package editor

import (
	"errors"
	"time"

	"retake/sim"
	"retake/timeline"
)

// promptly is how long an edit waits for its tracks before the window goes on without them.
const promptly = 8 * time.Millisecond

// storeDraft takes the tracks from the tab's timeline, which plays the draft already.
func (t *Tab) storeDraft() {
	d := t.draft
	if !t.Live() && d.desyncsBefore == nil {
		t.store(d.label, d.take, func(r *timeline.Recording, stage *sim.Stage) *timeline.Recording {
			return r.WithEditedTake(stage, d.take)
		})
		return
	}
	t.draft = &draft{phase: storing, label: d.label, take: d.take, played: t.Live(), desyncsBefore: d.desyncsBefore}
	t.waitForDraft(promptly)
}

// store makes an undo step of a change that rewrites the tracks. Until those
// are ready, the given take plays in place of its character's.
func (t *Tab) store(label string, meanwhile timeline.Take, rewrite func(*timeline.Recording, *sim.Stage) *timeline.Recording) {
	recording, stage, stored := t.Recording(), t.Stage(), make(chan *timeline.Recording, 1)
	t.draft = &draft{phase: storing, label: label, take: meanwhile, stored: stored}
	go func() { stored <- rewrite(recording, stage) }()
	t.waitForDraft(promptly)
}

// waitForDraft gives a draft that is being stored that long to get into the history.
func (t *Tab) waitForDraft(limit time.Duration) {
	if t.draft.stored == nil {
		line := t.Timeline()
		t.stale = line.FillUntil(line.Cast().Len(), time.Now().Add(limit)) || t.stale
		t.collectDraft()
		return
	}
	select {
	case recording := <-t.draft.stored:
		t.finishDraft(recording)
	case <-time.After(limit):
	}
}

func (t *Tab) finishDraft(recording *timeline.Recording) {
	label := t.draft.label
	t.draft = nil
	t.commit(change{label: label, state: t.history.current().withRecording(recording), selection: t.selection})
}

func (t *Tab) collectDraft() {
	if t.draft == nil || t.draft.phase != storing {
		return
	}
	if line := t.Timeline(); len(t.draft.stored) > 0 || t.draft.stored == nil && line.Filled() >= line.Cast().Len() {
		t.awaitDraft()
	}
}

func (t *Tab) awaitDraft() {
	switch {
	case t.draft == nil || t.draft.phase != storing:
	case t.draft.desyncsBefore != nil:
		t.stale = true
		t.finishDraft(t.Recording().WithEditedTakeOn(t.Timeline(), t.draft.take, *t.draft.desyncsBefore))
	case t.draft.stored == nil:
		t.stale = true
		t.finishDraft(t.Recording().WithTakeOn(t.Timeline(), t.draft.take))
	default:
		t.finishDraft(<-t.draft.stored)
	}
}

var errStillStoring = errors.New("the last change of takes is still being simulated; try again when that is done")

// readyForEdits ends a recording, and refuses an edit where waiting for the tracks would freeze the window.
func (t *Tab) readyForEdits() bool {
	if t.StopRecording(); t.draft == nil || t.draft.phase != storing {
		return true
	}
	if t.waitForDraft(t.workspace.Patience); t.draft != nil {
		t.workspace.Warn(sentence(errStillStoring.Error()))
	}
	return t.draft == nil
}

// dropStoring gives up an edit of inputs that is not stored yet. A take that was played is never given up.
func (t *Tab) dropStoring() {
	if d := t.draft; d != nil && d.phase == storing && !d.played {
		t.draft = nil
		t.workspace.Say("Stopped: " + d.label)
	}
}
