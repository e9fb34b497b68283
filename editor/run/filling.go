package run

import (
	"context"
	"sync"
	"time"

	"retake/editor/jobs"
	"retake/sim"
)

// FillTarget is the tick that the timeline is simulated to. While recording, nothing past the playhead is known.
func (r *Run) FillTarget() int {
	if r.Live() {
		return r.playhead
	}
	return r.Length()
}

// wantedTick is FillTarget, unless the user has stopped the filling.
func (r *Run) wantedTick() int {
	if r.resting && !r.Drafting() {
		return r.playhead
	}
	return r.FillTarget()
}

// Complete reports whether the timeline is simulated to its end.
func (r *Run) Complete() bool { return r.Timeline().Filled() >= r.FillTarget() }

// Progress is the share of the timeline that is simulated, and whether that is still growing.
func (r *Run) Progress() (share float64, filling bool) {
	share = min(1, float64(r.Timeline().Filled())/float64(max(1, r.FillTarget())))
	return share, !r.Complete() && (!r.resting || r.Drafting())
}

// StopFilling leaves the timeline unsimulated past the playhead, until the next edit.
func (r *Run) StopFilling() { r.resting = true }

// FillUntil simulates toward a tick until a deadline, and reports whether it is there.
func (r *Run) FillUntil(tick int, deadline time.Time) (arrived bool) {
	line := r.Timeline()
	r.stale = line.FillUntil(tick, deadline) || r.stale
	return line.Filled() >= tick
}

// nearTicks is how much of the paths ahead of the playhead a frame tries to show.
const nearTicks = 60 * sim.TickRate

// Simulate does a frame's share of the work, and reports whether anything shown changed.
func (r *Run) Simulate(deadline time.Time) (changed bool) {
	r.playhead = min(r.playhead, r.Length())
	r.Timeline()
	target, player, seeker := r.wantedTick(), r.player(), r.seeker()
	changed = player != nil && player.FillUntil(r.playhead, deadline)
	// What is shown comes first: the playhead, and then the paths around it.
	if tick := min(r.playhead, seeker.Filled()); seeker.View().Tick() != tick {
		seeker.Approach(tick, deadline)
		changed = true
	}
	r.fillWhatFits(deadline, r.playhead, min(r.playhead+nearTicks, target), target)
	changed = player != nil && r.Complete() && player.FillUntil(target, deadline) || changed
	changed = r.updateFindings() || changed
	if !r.Playing || r.Reverse {
		seeker.Densify(deadline)
	}
	return changed
}

// fillWhatFits simulates to each of some ticks in turn, for as long as it is on course to get there by
// the deadline. Work that a frame cannot finish would only make it late, so FillBetweenFrames does that.
func (r *Run) fillWhatFits(deadline time.Time, ticks ...int) {
	const trial = time.Millisecond
	line := r.Timeline()
	r.FillUntil(ticks[len(ticks)-1], time.Now().Add(trial)) // What follows an edit at once says nothing of the pace.
	start, from := time.Now(), line.Filled()
	for _, tick := range ticks {
		for !r.FillUntil(tick, time.Now().Add(trial)) {
			pace := float64(time.Since(start)) / float64(line.Filled()-from)
			if time.Duration(pace*float64(tick-line.Filled())) > time.Until(deadline) {
				return
			}
		}
	}
}

// loan is the timeline in the hands of a job.
type loan struct {
	job   *jobs.Job
	inUse sync.Mutex
}

// FillBetweenFrames has another core go on simulating until the timeline is next asked
// for. The caller must have done with all that it read from the timeline, such as tracks.
func (r *Run) FillBetweenFrames() {
	line, target := r.Timeline(), r.wantedTick()
	handMoves := r.Dragging() && r.edited // The next frame would throw the work away.
	r.edited = false
	if line.Filled() >= target || handMoves {
		return
	}
	lent := &loan{}
	lent.job = r.jobs.StartQuietly("Simulating", func(ctx context.Context, _ *jobs.Job) (func(), error) {
		lent.inUse.Lock()
		defer lent.inUse.Unlock()
		for more := true; more && ctx.Err() == nil; {
			more = line.FillUntil(target, time.Time{})
		}
		return nil, nil
	})
	r.lent, r.stale = lent, true
}

// takeBack ends a loan, which takes a slice of ticks at most.
func (r *Run) takeBack() {
	if lent := r.lent; lent != nil {
		lent.job.Stop()
		lent.inUse.Lock()
		r.lent = nil
		lent.inUse.Unlock()
	}
}
