package run_test

import (
	"slices"
	"testing"
	"time"

	"retake/editor/run"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

func TestATimelineFillsBetweenFramesAndItsMarkersFollow(t *testing.T) {
	const ticks = 10 * 60 * sim.TickRate
	recording := replaytest.Together(replaytest.Stage(t, replaytest.Gate), simtest.Wander(simtest.Rand(1), ticks))
	edited := replaytest.Stage(t, replaytest.Gate+replaytest.Wall)
	r, _ := showing(t, &run.Subject{Level: edited.Authored, Recording: recording})
	r.Simulate(time.Time{})
	for giveUp := time.Now().Add(time.Minute); !r.Complete(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("nothing fills it")
		}
		r.FillBetweenFrames()
	}
	r.Simulate(time.Time{})
	straight := timeline.New(edited, recording.Cast(), 0)
	straight.Fill(ticks)
	if want := recording.Desyncs(straight, 0); len(want) == 0 || !slices.Equal(r.Desyncs(), want) {
		t.Fatalf("got %d desyncs, want %d", len(r.Desyncs()), len(want))
	}
}
