package jobs_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"retake/editor/jobs"
	"retake/sim/parallel"
)

func TestPartsAndTheResultArriveInOrder(t *testing.T) {
	var runner jobs.Runner
	var got []string
	job := runner.NewOwner().Start("Counting", func(_ context.Context, job *jobs.Job) (func(), error) {
		job.Post(func() { got = append(got, "part") })
		job.SetDone(1, 4)
		return func() { got = append(got, "result") }, nil
	})
	if runner.Shown() != job {
		t.Error("the job is not shown")
	}
	for job.Running() {
		runner.Deliver()
	}
	if !slices.Equal(got, []string{"part", "result"}) || job.Share() != 0.25 || runner.Shown() != nil {
		t.Errorf("got %q at %v", got, job.Share())
	}
}

func TestAnOwnerThatGoesAwayGetsNothing(t *testing.T) {
	runner := jobs.Runner{Failed: func(_ string, err error) { t.Error(err) }}
	gone, staying := runner.NewOwner(), runner.NewOwner()
	untilStopped := func(ctx context.Context, _ *jobs.Job) (func(), error) {
		<-ctx.Done()
		return func() { t.Error("a stopped job finished") }, ctx.Err()
	}
	stopped, kept := gone.Start("Waiting", untilStopped), staying.StartQuietly("Waiting", untilStopped)
	gone.StopAll()
	if stopped.Running() || !kept.Running() || runner.Shown() != nil {
		t.Error("the wrong job is running, or shown")
	}
	runner.Shutdown()
	runner.Deliver()
}

func TestAPanicIsAFailure(t *testing.T) {
	var failure error
	runner := jobs.Runner{Failed: func(_ string, err error) { failure = err }}
	job := runner.NewOwner().StartQuietly("Failing", func(context.Context, *jobs.Job) (func(), error) { panic("oh") })
	job.Wait(jobs.Forever)
	if caught, ok := errors.AsType[*parallel.Panic](failure); !ok || caught.Message != "oh" {
		t.Errorf("got %v", failure)
	}
}
