package editor

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
)

// job is long work in the background, shown on the status line.
type job struct {
	label  string
	cancel context.CancelFunc
	// tab is set for work that is of no use once that is closed.
	tab *Tab
	// share holds the bits of a float from 0 to 1.
	share atomic.Uint64
}

func (j *job) setShare(share float64) { j.share.Store(math.Float64bits(share)) }

func (j *job) progress(done, all int) { j.setShare(float64(done) / float64(max(all, 1))) }

// startJob runs work on another goroutine. What that returns runs on the
// workspace's own, unless the job was stopped; an error is shown.
func (w *Workspace) startJob(label string, work func(context.Context, *job) (finish func(), err error)) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{label: label, cancel: cancel}
	w.jobs = append(w.jobs, j)
	w.working.Add(1)
	go func() {
		finish, err := work(ctx, j)
		w.working.Done()
		w.post(func() {
			defer cancel()
			switch {
			case !w.unlist(j):
			case ctx.Err() != nil:
				w.Say(label + ": stopped.")
			case err != nil:
				w.host.Ask(Question{Title: label + " failed", Text: err.Error(), Alarming: true})
			default:
				finish()
			}
		})
	}()
	return j
}

func (w *Workspace) unlist(j *job) (wasListed bool) {
	i := slices.Index(w.jobs, j)
	if i >= 0 {
		w.jobs = slices.Delete(w.jobs, i, i+1)
	}
	return i >= 0
}

// abandon stops a job without a word. It may be nil, or over.
func (w *Workspace) abandon(j *job) {
	if w.unlist(j) {
		j.cancel()
	}
}

// stopBackground is for a tab that goes away.
func (t *Tab) stopBackground() {
	t.findings.stopExplaining()
	for _, j := range t.workspace.jobs {
		if j.tab == t {
			j.cancel()
		}
	}
}

// Work describes what is being waited for: the latest job, or else the timeline.
func (w *Workspace) Work() (label string, share float64, busy bool) {
	if len(w.jobs) > 0 {
		j := w.jobs[len(w.jobs)-1]
		return j.label, math.Float64frombits(j.share.Load()), true
	}
	share, busy = w.Tab.Progress()
	return "Simulating", share, busy
}

// StopWork stops what Work describes.
func (w *Workspace) StopWork() {
	if len(w.jobs) > 0 {
		w.jobs[len(w.jobs)-1].cancel()
	} else {
		w.Tab.dropStoring()
		w.Tab.StopFilling()
	}
}
