package run

import (
	"context"
	"slices"
	"time"

	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// findings is a run's desyncs. Their causes arrive later, from the background.
type findings struct {
	list []cause.Finding
	// desyncs parallels list.
	desyncs []timeline.Desync
	// revision rises whenever list changes.
	revision int
	// err is set for traces that have nothing in common.
	err error
	key findingsKey
	// due is when a timeline that is still filling is worth comparing again. An edit makes it zero.
	due time.Time
	// beforeDraft is the list from before a take began to change.
	beforeDraft []cause.Finding
	explaining  *jobs.Job
	// focused tells apart desyncs that begin on one tick.
	focused timeline.Desync
}

type findingsKey struct {
	recording *timeline.Recording
	traces    *Traces
	draft     *timeline.Take
	tolerance sim.Fixed
	dragging  bool
}

// Findings lists the desyncs by first tick. One whose cause is still being sought has an empty Cause.
func (r *Run) Findings() []cause.Finding { return r.findings.list }

// FindingsRevision changes whenever Findings does.
func (r *Run) FindingsRevision() int { return r.findings.revision }

// Desyncs parallels Findings.
func (r *Run) Desyncs() []timeline.Desync { return r.findings.desyncs }

// Explaining reports whether causes are being sought.
func (r *Run) Explaining() bool { return r.findings.explaining.Running() }

func (f *findings) set(list []cause.Finding, err error) {
	f.list, f.desyncs, f.err = list, make([]timeline.Desync, len(list)), err
	for i := range list {
		f.desyncs[i] = list[i].Desync
	}
	f.revision++
}

func (r *Run) updateFindings() (changed bool) {
	f, s := &r.findings, r.subject()
	key := findingsKey{s.Recording, r.traces, s.Draft, r.Tolerance, s.Dragging}
	if !r.stale && key == f.key {
		return false
	}
	start := time.Now()
	if key == f.key && !r.Complete() && start.Before(f.due) {
		return true
	}
	if f.key.draft == nil {
		f.beforeDraft = f.list
	}
	hadTraces := f.key.traces != nil && f.key.draft == nil
	f.key, r.stale = key, false
	f.explaining.Stop()
	switch {
	case s.Draft != nil:
		f.set(r.disturbedBy(s.Draft), nil)
	case r.traces != nil:
		if !hadTraces { // Those of a growing log stay until the next come, and do not flicker.
			f.set(nil, nil)
		}
		r.explain(r.traces.comparison(r.Stage(), s.Recording, r.Tolerance))
	default:
		r.compare(key)
	}
	const comparingShare = 10
	f.due = start.Add(comparingShare * time.Since(start))
	return true
}

func (r *Run) compare(key findingsKey) {
	stage, desyncs := r.Stage(), key.recording.Desyncs(r.Timeline(), key.tolerance)
	unexplained := make([]cause.Finding, len(desyncs))
	for i, d := range desyncs {
		unexplained[i] = cause.Finding{Desync: d, Root: i}
		if len(r.systemsOff) > 0 {
			unexplained[i].Cause, unexplained[i].Reason = cause.Rules, "a system is switched off"
		}
	}
	r.findings.set(unexplained, nil)
	if len(desyncs) == 0 || len(r.systemsOff) > 0 {
		return
	}
	if key.dragging { // The first is the one on show, and its cause can keep up with the hand.
		desyncs = desyncs[:1]
	}
	r.explain(func(ctx context.Context) ([]cause.Finding, error) {
		explained, err := cause.Explain(ctx, stage, key.recording, desyncs, key.tolerance)
		return append(explained, unexplained[len(explained):]...), err
	})
}

// causeWait is how long a frame waits for causes, so that in a short replay they come with their markers.
const causeWait = 3 * time.Millisecond

func (r *Run) explain(find func(context.Context) ([]cause.Finding, error)) {
	if !r.Complete() {
		return
	}
	f := &r.findings
	f.explaining = r.jobs.StartQuietly("Finding causes", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		list, err := find(ctx)
		return func() { f.set(list, err) }, nil
	})
	f.explaining.Wait(causeWait)
}

// disturbedBy lists the desyncs that will remain once a draft is stored: those of the other
// characters, within their own takes. Any that was not there before is blamed on the draft.
func (r *Run) disturbedBy(draft *timeline.Take) (list []cause.Finding) {
	stage, culprit, before := r.Stage(), r.CharacterName(draft.Character), r.findings.beforeDraft
	for _, d := range r.Recording().Desyncs(r.Timeline(), r.Tolerance) {
		body, _ := stage.BodyIndex(d.Body)
		character := slices.Index(stage.Characters[:], body)
		if d.In != timeline.Position || character < 0 || character == draft.Character {
			continue
		}
		d.LastTick = min(d.LastTick, r.Inputs(character).Len(), r.FillTarget())
		if d.LastTick < d.FirstTick {
			continue
		}
		finding := cause.Finding{
			Cause: cause.Interference, Blame: []string{culprit}, Reason: "the new take of `" + culprit + "` disturbs it",
		}
		same := func(f cause.Finding) bool { return f.Body == d.Body && f.FirstTick == d.FirstTick }
		if i := slices.IndexFunc(before, same); i >= 0 {
			finding = before[i]
		}
		finding.Desync, finding.Root = d, len(list)
		list = append(list, finding)
	}
	return list
}

// FindingAtPlayhead is the desync that began last among those that the playhead is in, or nil.
func (r *Run) FindingAtPlayhead() (latest *cause.Finding) {
	for i := range r.findings.list {
		f := &r.findings.list[i]
		if f.FirstTick > r.playhead {
			break
		}
		isFocused := f.Body == r.findings.focused.Body && f.Of == r.findings.focused.Of
		if r.playhead <= f.LastTick && (latest == nil || f.FirstTick > latest.FirstTick || isFocused) {
			latest = f
		}
	}
	return latest
}

// CurrentFinding is the desync that the actions work on: the one at the playhead, or else the first.
func (r *Run) CurrentFinding() *cause.Finding {
	if f := r.FindingAtPlayhead(); f != nil || len(r.findings.list) == 0 {
		return f
	}
	return &r.findings.list[0]
}

// Focus pauses at a desync's first tick, and returns where it is, if anywhere.
func (r *Run) Focus(d timeline.Desync) (place sim.Box, found bool) {
	r.SeekTo(d.FirstTick)
	r.Playing, r.findings.focused = false, d
	stage := r.Stage()
	if e := d.EntityIn(stage); e != nil {
		return e.Box(), true
	}
	body, isBody := stage.BodyIndex(d.Body)
	if !isBody {
		return place, false
	}
	recorded, replayed := r.Tracks(body)
	at, there := replayed.At(d.FirstTick)
	if !there {
		at, there = recorded.At(d.FirstTick)
	}
	return sim.BoxAt(at, stage.Bodies[body].Size), there
}
