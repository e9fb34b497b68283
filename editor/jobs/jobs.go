// Package jobs runs all of the editor's background work. Work reads only what never
// changes, and its result comes back to the goroutine that owns the Runner.
package jobs

import (
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"retake/sim/parallel"
)

// Work runs on a goroutine of its own. Finish, unless nil, then runs on the runner's, if there was no error.
type Work func(ctx context.Context, job *Job) (finish func(), err error)

// Runner holds the jobs that are under way.
type Runner struct {
	// Failed is told of a job's error, or of its panic as a *parallel.Panic.
	Failed func(label string, err error)
	// Briefly is the longest that the window waits for a result, so that a quick one seems immediate.
	Briefly time.Duration

	running []*Job
	working sync.WaitGroup
}

// Owner starts jobs that are of no use once it is gone.
type Owner struct{ runner *Runner }

// NewOwner returns one with no jobs.
func (r *Runner) NewOwner() *Owner { return &Owner{r} }

// Job is work under way. A nil Job is one that is over.
type Job struct {
	Label string

	owner  *Owner
	shown  bool
	ctx    context.Context
	cancel context.CancelFunc
	// posted carries what is to run on the runner's goroutine. The last of it ends the job.
	posted chan func()
	// share holds the bits of a float from 0 to 1.
	share atomic.Uint64
}

// Start runs work that the status line shows, and that the user can stop.
func (o *Owner) Start(label string, work Work) *Job {
	job := o.StartQuietly(label, work)
	job.shown = true
	return job
}

// StartQuietly runs work that is mentioned only if it fails.
func (o *Owner) StartQuietly(label string, work Work) *Job {
	const backlog = 64
	job := &Job{Label: label, owner: o, posted: make(chan func(), backlog)}
	job.ctx, job.cancel = context.WithCancel(context.Background())
	o.runner.running = append(o.runner.running, job)
	o.runner.working.Go(func() { job.run(work) })
	return job
}

func (j *Job) run(work Work) {
	var finish func()
	var err error
	if caught := parallel.Catch(func() { finish, err = work(j.ctx, j) }); caught != nil {
		err = caught
	}
	j.Post(func() {
		j.Stop()
		if err != nil {
			j.owner.runner.Failed(j.Label, err)
		} else if finish != nil {
			finish()
		}
	})
}

// Post hands a part of the result to the runner's goroutine. It is for the work to call, as SetShare is.
func (j *Job) Post(take func()) {
	select {
	case j.posted <- take:
	case <-j.ctx.Done():
	}
}

// SetShare says how much is done, from 0 to 1.
func (j *Job) SetShare(share float64) { j.share.Store(math.Float64bits(share)) }

// SetDone is SetShare for a count.
func (j *Job) SetDone(done, all int) { j.SetShare(float64(done) / float64(max(all, 1))) }

// Share is what was last set.
func (j *Job) Share() float64 { return math.Float64frombits(j.share.Load()) }

// Running reports whether the job's result has yet to be delivered.
func (j *Job) Running() bool { return j != nil && j.ctx.Err() == nil }

// Stop cancels the work, and drops what it has not delivered.
func (j *Job) Stop() {
	if j.Running() {
		j.cancel()
		runner := j.owner.runner
		runner.running = slices.DeleteFunc(runner.running, func(other *Job) bool { return other == j })
	}
}

// Forever is a limit for Wait.
const Forever = time.Duration(math.MaxInt64)

// Wait delivers the job's result at once, if it comes within the limit.
func (j *Job) Wait(limit time.Duration) {
	for timeout := time.After(limit); j.Running(); {
		select {
		case take := <-j.posted:
			take()
		case <-timeout:
			return
		}
	}
}

// WaitBriefly is Wait for as long as the window can afford.
func (j *Job) WaitBriefly() { j.Wait(j.owner.runner.Briefly) }

// StopAll stops the owner's jobs.
func (o *Owner) StopAll() {
	for _, job := range slices.Clone(o.runner.running) {
		if job.owner == o {
			job.Stop()
		}
	}
}

// Deliver runs what the jobs have posted, and reports whether there was anything.
func (r *Runner) Deliver() (delivered bool) {
	for _, job := range slices.Clone(r.running) {
		for job.Running() && len(job.posted) > 0 {
			take := <-job.posted
			take()
			delivered = true
		}
	}
	return delivered
}

// Shown returns the latest job for the status line, or nil.
func (r *Runner) Shown() *Job {
	for _, job := range slices.Backward(r.running) {
		if job.shown {
			return job
		}
	}
	return nil
}

// Shutdown stops every job and waits for its work to end, so that none leaves a temporary file.
func (r *Runner) Shutdown() {
	for len(r.running) > 0 {
		r.running[0].Stop()
	}
	r.working.Wait()
}
