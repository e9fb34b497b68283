package run

import (
	"context"
	"time"

	"retake/editor/jobs"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/fragility"
	"retake/timeline/search/reach"
	"retake/timeline/search/shortcuts"
)

// analysis is what has been worked out about a run. Each result holds only for what it was made from.
type analysis struct {
	problems    []levels.Problem
	problemsFor *sim.Stage

	shortcuts    []shortcuts.Finding
	shortcutsFor Version
	fragility    *fragility.Report
	fragilityFor Version

	alternatives    []*timeline.Timeline
	alternativesFor Version

	reach    []sim.Box
	reachFor reachKey
	reaching *jobs.Job
}

// Version is a level with its takes. It never changes, so background work can read it.
type Version struct {
	Stage     *sim.Stage
	Recording *timeline.Recording
}

// Version is what is shown, but for a draft or an experiment.
func (r *Run) Version() Version { return Version{r.Stage().Intact(), r.Recording()} }

// same outlasts a drag that is cancelled, and an undo, after which the level is compiled anew.
func (v Version) same(o Version) bool { return v.sameLevel(o) && v.Recording == o.Recording }

func (v Version) sameLevel(o Version) bool {
	return v.Stage != nil && o.Stage != nil && v.Stage.Authored == o.Stage.Authored
}

// Problem is a row of the problems list.
type Problem struct {
	levels.Problem
	// Shown is a replay of a shortcut, or nil.
	Shown *timeline.Recording
}

// Problems lists the shortcuts that have been found in the level as it is, and then what `retake-cli check` says.
func (r *Run) Problems() (all []Problem) {
	if r.InRoom() {
		return nil
	}
	now := r.Version()
	for _, f := range r.shortcuts {
		// A shortcut holds for the level. That no replay wins holds only for the takes that were tried.
		if r.shortcutsFor.same(now) || r.shortcutsFor.sameLevel(now) && f.Recording != nil {
			all = append(all, Problem{levels.Problem{Entity: f.Entity, Message: f.Message}, f.Recording})
		}
	}
	if now.Stage != r.problemsFor {
		r.problems, r.problemsFor = levels.Problems(now.Stage), now.Stage
	}
	for _, p := range r.problems {
		all = append(all, Problem{Problem: p})
	}
	return all
}

// SetShortcuts keeps what a search has found so far.
func (r *Run) SetShortcuts(in Version, found []shortcuts.Finding) {
	r.shortcutsFor, r.shortcuts = in, found
}

// SetFragility keeps a measurement, which may be nil.
func (r *Run) SetFragility(of Version, report *fragility.Report) {
	r.fragilityFor, r.fragility = of, report
}

// Fragility is the measurement of the level and takes as they are, or nil.
func (r *Run) Fragility() *fragility.Report {
	if r.Drafting() || !r.fragilityFor.same(r.Version()) {
		return nil
	}
	return r.fragility
}

// Alternatives plays each alternative take in place of its character's, in the order of Recording().Alternatives.
func (r *Run) Alternatives() []*timeline.Timeline {
	if now := r.Version(); !now.same(r.alternativesFor) {
		r.alternatives, r.alternativesFor = nil, now
		for _, take := range now.Recording.Alternatives {
			cast := Subject{Recording: now.Recording, Draft: &take}.cast()
			r.alternatives = append(r.alternatives, timeline.New(now.Stage, cast, 0))
		}
	}
	return r.alternatives
}

// SimulateAlternatives is Simulate for those, up to the playhead.
func (r *Run) SimulateAlternatives(deadline time.Time) (changed bool) {
	for _, alternative := range r.Alternatives() {
		changed = r.Complete() && alternative.FillUntil(r.playhead, deadline) || changed
	}
	return changed
}

type reachKey struct {
	Version
	character int
}

// Reach is where a character can get. The last answer stays while the next is sought.
func (r *Run) Reach() (boxes []sim.Box, current bool) {
	return r.reach, r.reachFor.Version == r.Version() && !r.reaching.Running()
}

// SeekReach keeps Reach up to date. It waits for the end of a drag or a take, so that those have both cores.
func (r *Run) SeekReach(character int) {
	key := reachKey{r.Version(), character}
	if key == r.reachFor {
		return
	}
	r.reaching.Stop()
	if character != r.reachFor.character {
		r.reach = nil
	}
	if s := r.subject(); s.Dragging || s.Draft != nil {
		r.reachFor = reachKey{character: character}
		return
	}
	r.reachFor = key
	r.reaching = r.jobs.StartQuietly("Finding the reach", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		boxes, err := reach.Of(ctx, key.Stage, key.Recording, character, search.Options{Workers: 1})
		if err != nil {
			return nil, err
		}
		return func() { r.reach = boxes }, nil
	})
}

// ForgetReach is for when it is not shown.
func (r *Run) ForgetReach() {
	r.reaching.Stop()
	r.reach, r.reachFor = nil, reachKey{}
}
