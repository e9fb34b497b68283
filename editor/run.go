package editor

import (
	"time"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
)

// Run is a tab's simulation. It follows the document by itself: nothing has to tell it of an edit.
type Run struct {
	line *timeline.Timeline
	// castOf is the recording whose takes line plays, or nil.
	castOf *timeline.Recording
	// stale is set while the findings lag behind the timeline.
	stale bool
	// resting is set while the user has stopped the timeline from filling.
	resting bool

	// Tolerance is how far a body may be from its track before that is a desync.
	Tolerance sim.Fixed
	findings  findings
	// focusedBody tells apart desyncs that begin on one tick.
	focusedBody string

	// Mode says where the positions that are shown come from.
	Mode   playback.Mode
	viewer viewer
	traces *traces

	problems    []levels.Problem
	problemsFor *sim.Stage

	// alternatives parallels alternativesFor's.
	alternatives    []*timeline.Timeline
	alternativesFor State
}

// Timeline is the level and the takes as they are now, simulated as far as there has been time for.
func (t *Tab) Timeline() *timeline.Timeline {
	switch level := t.Level(); {
	case t.line == nil:
		t.line, t.stale = timeline.New(t.compile(level), t.cast(), timeline.DefaultBudget), true
	case t.line.Stage().Level != level:
		t.line.SetStage(t.compile(level))
		t.stale, t.resting = true, false
	}
	// Comparing an hour's takes is too dear for every call. Only a draft changes in place.
	if t.draft == nil && t.castOf == t.Recording() {
		return t.line
	}
	if t.castOf = t.Recording(); t.draft != nil {
		t.castOf = nil
	}
	filled := t.line.Filled()
	if t.line.SetCast(t.cast()); t.line.Filled() != filled {
		t.stale, t.resting = true, false
	}
	return t.line
}

// Stage is the level, compiled.
func (t *Tab) Stage() *sim.Stage { return t.Timeline().Stage() }

// reel is what the positions that are shown come from.
func (t *Tab) reel() *timeline.Seeker {
	if player := t.player(); player != nil {
		return player.Seeker
	}
	return t.Timeline().Seeker
}

// promptSeek is how long a move of the playhead is waited for. The frames that follow do the rest.
const promptSeek = 4 * time.Millisecond

// World is the state at the playhead or, while that is still being simulated, one before it.
func (t *Tab) World() *sim.World {
	reel := t.reel()
	if tick := min(t.playhead, reel.Filled()); tick != reel.Wanted() {
		reel.Approach(tick, time.Now().Add(promptSeek))
	}
	return reel.View()
}

// GoalTick is when the takes win, as far as they have been simulated, or sim.NoTick.
func (t *Tab) GoalTick() int { return t.Timeline().GoalTick() }

// Problems is what `retake-cli check` says of the level as it is shown.
func (t *Tab) Problems() []levels.Problem {
	if stage := t.Stage(); stage != t.problemsFor {
		t.problems, t.problemsFor = levels.Problems(stage), stage
	}
	return t.problems
}

// FillTarget is the tick that the timeline is simulated to. It stays at the playhead while recording, since the future is not known yet.
func (t *Tab) FillTarget() int {
	if t.Live() {
		return t.playhead
	}
	return t.Length()
}

// Complete reports whether the timeline is simulated to its end.
func (t *Tab) Complete() bool { return t.Timeline().Filled() >= t.FillTarget() }

// Progress is the share of the timeline that is simulated, and whether that is still growing.
func (t *Tab) Progress() (share float64, filling bool) {
	return min(1, float64(t.Timeline().Filled())/float64(max(1, t.FillTarget()))), !t.Complete() && !t.resting
}

// StopFilling leaves the timeline unsimulated past the playhead, until the next edit.
func (t *Tab) StopFilling() { t.resting = true }

// fillTo simulates up to a tick however long that takes. It is for a few ticks at a time.
func (t *Tab) fillTo(tick int) {
	if line := t.Timeline(); line.Filled() < tick {
		line.Fill(tick)
		t.stale = true
	}
	if player := t.player(); player != nil && player.Filled() == tick-1 {
		player.Seeker.Fill(tick)
	}
}

// simulate does a frame's share of the work, and reports whether anything shown changed.
func (t *Tab) simulate(deadline time.Time) (changed bool) {
	t.collectDraft()
	t.playhead = min(t.playhead, t.Length())
	line, target := t.Timeline(), t.FillTarget()
	if t.resting && t.draft == nil {
		target = t.playhead
	}
	player, reel := t.player(), t.reel()
	changed = player != nil && player.FillUntil(t.playhead, deadline)
	// What is shown comes first.
	if tick := min(t.playhead, reel.Filled()); reel.View().Tick() != tick {
		reel.Approach(tick, deadline)
		changed = true
	}
	if line.FillUntil(target, deadline) {
		t.stale = true
	}
	changed = player != nil && t.Complete() && player.FillUntil(target, deadline) || changed
	changed = t.updateFindings() || changed
	for _, alternative := range t.Alternatives() {
		changed = t.Complete() && alternative.FillUntil(t.playhead, deadline) || changed
	}
	if !t.Playing || t.Reverse {
		reel.Densify(deadline)
	}
	return changed
}

// Alternatives plays each alternative take in place of its character's, in the
// order of Recording().Alternatives. It is empty while they are not shown.
func (t *Tab) Alternatives() []*timeline.Timeline {
	state := t.shownState()
	if !t.workspace.Settings.ShowAlternatives {
		state = State{}
	}
	if state != t.alternativesFor {
		t.alternatives, t.alternativesFor = nil, state
		for i := 0; state.Recording != nil && i < len(state.Recording.Alternatives); i++ {
			take, cast := state.Recording.Alternatives[i], state.Recording.Cast()
			cast[take.Character] = take.Inputs
			t.alternatives = append(t.alternatives, timeline.New(t.Stage(), cast, 0))
		}
	}
	return t.alternatives
}
