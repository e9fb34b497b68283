// Package run simulates what a tab shows: the timeline, the playhead, and the desyncs with their causes.
package run

import (
	"time"

	"retake/editor/jobs"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
)

// Subject is what is to be shown.
type Subject struct {
	Level     *sim.Level
	Recording *timeline.Recording
	// Draft is a take that plays in place of its character's. It may change in place.
	Draft *timeline.Take
	// Live is set while the draft is being recorded, and Dragging while the level follows the pointer.
	Live, Dragging bool
}

// Run follows its subject by itself: nothing has to tell it of an edit.
type Run struct {
	Transport
	// Tolerance is how far a body may be from its track before that is a desync.
	Tolerance sim.Fixed
	// Mode says where the positions that are shown come from.
	Mode  playback.Mode
	Lanes LanesView
	// ReadingTraces is the job that brings Traces up to date with their sources.
	ReadingTraces *jobs.Job

	subject func() Subject
	jobs    *jobs.Owner
	line    *timeline.Timeline
	// lent is set while a job fills line.
	lent *loan
	// edited is set from an edit until the end of its frame.
	edited bool
	// castOf is the recording whose takes line plays, or nil.
	castOf *timeline.Recording
	// stale is set while the findings lag behind the timeline.
	stale bool
	// resting is set while the user has stopped the timeline from filling.
	resting    bool
	systemsOff []*sim.Kind

	findings findings
	viewer   viewer
	traces   *Traces
	analysis
}

// New returns a run that has simulated nothing yet.
func New(subject func() Subject, owner *jobs.Owner) *Run {
	return &Run{Transport: Transport{Speed: 1}, subject: subject, jobs: owner}
}

// Level is the level as it is shown, a drag's changes included.
func (r *Run) Level() *sim.Level { return r.subject().Level }

// Recording is the takes, bookmarks and recorded tracks that are shown.
func (r *Run) Recording() *timeline.Recording { return r.subject().Recording }

// Recorded reports whether there are tracks to compare with.
func (r *Run) Recorded() bool { return r.Recording().Origin != nil }

// Live reports whether a character is being recorded, paused or not.
func (r *Run) Live() bool { return r.subject().Live }

// Drafting reports whether a take is being recorded, painted or stored.
func (r *Run) Drafting() bool { return r.subject().Draft != nil }

// Dragging reports whether the level follows the pointer.
func (r *Run) Dragging() bool { return r.subject().Dragging }

// Inputs returns a character's take as it is shown, muted or not.
func (r *Run) Inputs(character int) timeline.Inputs {
	s := r.subject()
	if s.Draft != nil && s.Draft.Character == character {
		return s.Draft.Inputs
	}
	if take := s.Recording.TakeOf(character); take != nil {
		return take.Inputs
	}
	return nil
}

func (s Subject) cast() timeline.Cast {
	cast := s.Recording.Cast()
	if s.Draft != nil {
		cast[s.Draft.Character] = s.Draft.Inputs
	}
	return cast
}

// Timeline is the level and the takes as they are now, simulated as far as there has been time for.
func (r *Run) Timeline() *timeline.Timeline {
	r.takeBack()
	s := r.subject()
	switch {
	case r.line == nil:
		r.line, r.stale = timeline.New(r.compile(s.Level), s.cast(), timeline.DefaultBudget), true
	case r.line.Stage().Authored != s.Level:
		r.restart(s.Level)
	}
	// Comparing an hour's takes is too dear for every call. Only a draft changes in place.
	if s.Draft == nil && r.castOf == s.Recording {
		return r.line
	}
	r.castOf = s.Recording
	if s.Draft != nil {
		r.castOf = nil
	}
	filled := r.line.Filled()
	r.line.SetCast(s.cast())
	if r.line.Filled() != filled {
		r.noteEdit()
	}
	return r.line
}

func (r *Run) restart(level *sim.Level) {
	r.line.SetStage(r.compile(level))
	r.noteEdit()
}

func (r *Run) noteEdit() {
	r.stale, r.resting, r.edited, r.findings.due = true, false, true, time.Time{}
}

func (r *Run) compile(level *sim.Level) *sim.Stage {
	if len(r.systemsOff) > 0 {
		return sim.Compile(level).Without(r.systemsOff...)
	}
	return sim.Compile(level)
}

// SystemsOff lists the systems that an experiment has switched off.
func (r *Run) SystemsOff() []*sim.Kind { return r.systemsOff }

// SetSystemsOff starts, changes or ends an experiment.
func (r *Run) SetSystemsOff(off []*sim.Kind) {
	if len(off)+len(r.systemsOff) > 0 {
		r.systemsOff = off
		r.restart(r.Stage().Authored)
	}
}

// Stage is the level, compiled.
func (r *Run) Stage() *sim.Stage { return r.Timeline().Stage() }

// CharacterName is the id of a character's spawn, or its colour where it has none.
func (r *Run) CharacterName(character int) string { return r.Stage().CharacterID(character) }

// seeker is what the positions that are shown come from.
func (r *Run) seeker() *timeline.Seeker {
	if player := r.player(); player != nil {
		return player.Seeker
	}
	return r.Timeline().Seeker
}

// seekWait is how long a move of the playhead is waited for. The frames that follow do the rest.
const seekWait = 4 * time.Millisecond

// World is the state at the playhead or, while that is still being simulated, one before it.
func (r *Run) World() *sim.World {
	seeker := r.seeker()
	if tick := min(r.playhead, seeker.Filled()); tick != seeker.Wanted() {
		seeker.Approach(tick, time.Now().Add(seekWait))
	}
	return seeker.View()
}

// GoalTick is when the takes win, as far as they have been simulated, or sim.NoTick.
func (r *Run) GoalTick() int { return r.Timeline().GoalTick() }
