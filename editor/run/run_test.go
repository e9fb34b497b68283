package run_test

import (
	"testing"
	"time"

	"retake/editor/jobs"
	"retake/editor/run"
	"retake/sim"
	rt "retake/timeline/replaytest"
)

// showing runs whatever the subject holds at the time. Settle simulates it to the end, and waits for the causes.
func showing(t *testing.T, subject *run.Subject) (r *run.Run, settle func()) {
	runner := &jobs.Runner{Failed: func(_ string, err error) { t.Error(err) }}
	t.Cleanup(runner.Shutdown)
	r = run.New(func() run.Subject { return *subject }, runner.NewOwner())
	return r, func() {
		for r.Simulate(time.Now().Add(time.Second)) || r.Explaining() {
			runner.Deliver()
		}
	}
}

func TestFindingsFollowTheSubject(t *testing.T) {
	stage, recording := rt.Won(t)
	subject := run.Subject{Level: rt.Stage(t, rt.Gate+rt.Wall).Level, Recording: recording}
	r, settle := showing(t, &subject)
	settle()
	if len(r.Findings()) != 2 || run.Sentence(r.CurrentFinding()) != "orange left its path at 00:02.14: wall was added" {
		t.Fatalf("got %+v", r.Findings())
	}
	subject.Level = stage.Level
	settle()
	if text, inSync := r.Verdict(); !inSync || r.GoalTick() != 188 {
		t.Fatal(text)
	}
	subject.Draft = new(rt.Take(t, 0, "5"))
	settle()
	if f := r.CurrentFinding(); f == nil || f.Reason != "the new take of `blue` disturbs it" {
		t.Fatalf("got %+v", f)
	}
}

func TestPlaybackGoesRoundALoopAndStopsAtTheEnd(t *testing.T) {
	stage, recording := rt.Won(t)
	r, settle := showing(t, &run.Subject{Level: stage.Level, Recording: recording})
	settle()
	play := func(ticks int) {
		for range ticks {
			r.Advance(time.Second/sim.TickRate, time.Now().Add(time.Minute), func() { r.PlayTick() })
		}
	}
	r.Loop = run.TickRange{From: 10, To: 19}
	r.TogglePlay(false)
	play(13)
	if r.Playhead() != 13 {
		t.Errorf("the loop is at %d", r.Playhead())
	}
	r.Loop = run.TickRange{}
	play(300)
	if r.Playhead() != 200 || r.Playing {
		t.Errorf("playback is at %d", r.Playhead())
	}
}
