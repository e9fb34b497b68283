package editor

import (
	"context"
	"slices"
	"time"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

// findings is a tab's desyncs. Their causes arrive later, from the background.
type findings struct {
	list []cause.Finding
	// desyncs parallels list.
	desyncs []timeline.Desync
	// revision rises whenever list changes.
	revision int
	err      error
	key      findingsKey
	// beforeDraft is the list from before a take began to change.
	beforeDraft []cause.Finding

	explained chan explanation
	cancel    context.CancelFunc
}

type explanation struct {
	list []cause.Finding
	err  error
}

type findingsKey struct {
	recording *timeline.Recording
	traces    *traces
	draft     *draft
	tolerance sim.Fixed
	dragging  bool
}

// Findings lists the desyncs by first tick. One whose cause is still being sought has an empty Cause.
func (t *Tab) Findings() []cause.Finding { return t.findings.list }

// FindingsRevision changes whenever Findings does.
func (t *Tab) FindingsRevision() int { return t.findings.revision }

// Desyncs parallels Findings.
func (t *Tab) Desyncs() []timeline.Desync { return t.findings.desyncs }

// Explaining reports whether causes are being sought.
func (t *Tab) Explaining() bool { return t.findings.explained != nil }

func (f *findings) set(list []cause.Finding) {
	f.list, f.desyncs = list, make([]timeline.Desync, len(list))
	for i := range list {
		f.desyncs[i] = list[i].Desync
	}
	f.revision++
}

func (f *findings) stopExplaining() {
	if f.cancel != nil {
		f.cancel()
	}
	f.explained, f.cancel = nil, nil
}

// causeWait is how long a frame waits for causes, so that in a short replay they come with their markers.
const causeWait = 3 * time.Millisecond

func (t *Tab) updateFindings() (changed bool) {
	f, key := &t.findings, findingsKey{t.Recording(), t.traces, t.draft, t.Tolerance, t.preview != nil}
	if !t.stale && key == f.key {
		if changed = len(f.explained) > 0; changed {
			t.takeExplanation(<-f.explained)
		}
		return changed
	}
	if f.key.draft == nil {
		f.beforeDraft = f.list
	}
	f.key, t.stale = key, false
	f.stopExplaining()
	if t.traces != nil && t.draft == nil {
		if f.set(nil); t.Complete() {
			t.explain(t.comparer())
		}
		return true
	}
	desyncs := t.Recording().Desyncs(t.Timeline(), t.Tolerance)
	if t.draft != nil {
		f.set(t.disturbedByDraft(desyncs))
		return true
	}
	unexplained := make([]cause.Finding, len(desyncs))
	for i, d := range desyncs {
		if unexplained[i] = (cause.Finding{Desync: d, Root: i}); len(t.systemsOff) > 0 {
			unexplained[i].Cause, unexplained[i].Reason = cause.Rules, "a system is switched off"
		}
	}
	if f.set(unexplained); len(desyncs) > 0 && t.Complete() && len(t.systemsOff) == 0 {
		stage := t.Stage()
		if key.dragging { // The first is the one on show, and its cause can keep up with the hand.
			desyncs = desyncs[:1]
		}
		t.explain(func(ctx context.Context) ([]cause.Finding, error) {
			explained, err := cause.Explain(ctx, stage, key.recording, desyncs, key.tolerance)
			return append(explained, unexplained[len(explained):]...), err
		})
	}
	return true
}

func (t *Tab) explain(find func(context.Context) ([]cause.Finding, error)) {
	f, explained := &t.findings, make(chan explanation, 1)
	ctx, cancel := context.WithCancel(context.Background())
	f.explained, f.cancel = explained, cancel
	go func() {
		list, err := find(ctx)
		explained <- explanation{list, err}
	}()
	select {
	case e := <-explained:
		t.takeExplanation(e)
	case <-time.After(causeWait):
	}
}

// takeExplanation gets an error only for traces that have nothing in common.
func (t *Tab) takeExplanation(e explanation) {
	t.findings.set(e.list)
	t.findings.stopExplaining()
	if t.findings.err = e.err; e.err != nil {
		t.workspace.Warn(e.err.Error())
	}
}

// Verdict says why there are no findings.
func (t *Tab) Verdict() (text string, inSync bool) {
	switch {
	case t.Explaining() || !t.Complete():
		return "No desync so far.", false
	case t.traces != nil && t.findings.err != nil:
		return "Cannot compare: " + t.findings.err.Error(), false
	case t.traces != nil && t.traces.backdrop && len(t.traces.sides) == 1:
		return "One trace has nothing to be compared with.", false
	case t.traces == nil && !t.isRecorded():
		return "Nothing is recorded yet. Press 1, 2, 3 or 4.", false
	}
	text = "Every body keeps to its recorded path."
	if t.traces == nil {
		for _, note := range verify.Unchecked(t.Stage(), t.Recording()) {
			text += "\n" + sentence(note)
		}
	}
	return text, true
}

// disturbedByDraft keeps what will still be a desync once the draft is stored:
// the other characters, within their own takes. What is new there is the draft's doing.
func (t *Tab) disturbedByDraft(desyncs []timeline.Desync) []cause.Finding {
	var list []cause.Finding
	stage, culprit := t.Stage(), t.CharacterName(t.draft.take.Character)
	for _, d := range desyncs {
		body, _ := stage.BodyIndex(d.Body)
		character := slices.Index(stage.Characters[:], body)
		if d.In != timeline.Position || character < 0 || character == t.draft.take.Character {
			continue
		}
		if d.LastTick = min(d.LastTick, t.Inputs(character).Len(), t.FillTarget()); d.LastTick < d.FirstTick {
			continue
		}
		finding := cause.Finding{Cause: cause.Interference, Blame: []string{culprit}, Reason: "the new take of `" + culprit + "` disturbs it"}
		if i := slices.IndexFunc(t.findings.beforeDraft, func(f cause.Finding) bool { return f.Body == d.Body && f.FirstTick == d.FirstTick }); i >= 0 {
			finding = t.findings.beforeDraft[i]
		}
		finding.Desync, finding.Root = d, len(list)
		list = append(list, finding)
	}
	return list
}
