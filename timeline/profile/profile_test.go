package profile_test

import (
	"testing"
	"time"

	"retake/timeline/profile"
	"retake/timeline/replaytest"
)

const level = replaytest.Gate + "  - {id: pit, kind: balls, at: [10, 3], size: [9, 6], count: 70}\n"

func TestTheProfilerPlaysTheReplayAndKeepsTheLatestTicks(t *testing.T) {
	stage := replaytest.Stage(t, level)
	recording := replaytest.Record(t, stage, replaytest.BlueScript, replaytest.OrangeScript)
	p := profile.New(stage, recording.Cast(), 30)
	if p.Advance(100, time.Time{}) || p.World().Tick() != 1 {
		t.Fatalf("past its deadline it went to tick %d", p.World().Tick())
	}
	if !p.Advance(100, time.Now().Add(time.Minute)) || p.World().Hash() != recording.Hashes[2] {
		t.Fatal("it did not reach the recorded state")
	}
	samples := p.Samples()
	if len(samples) != 30 || samples[0].Tick != 71 || samples[29].Tick != 100 ||
		samples[0].Census != (profile.Census{Bodies: 3, Balls: 70}) {
		t.Fatalf("got %+v", samples)
	}
}

func TestBenchReportsEveryFigure(t *testing.T) {
	stage := replaytest.Stage(t, level)
	r, err := profile.Bench(t.Context(), stage, replaytest.Record(t, stage, replaytest.BlueScript).Cast(), 64)
	if err != nil {
		t.Fatal(err)
	}
	if r.NsPerTick <= 0 || r.SeekP99Us < r.SeekP50Us || r.Checkpoints < 5*r.Snapshot || r.Inputs == 0 || r.Tracks == 0 ||
		r.Balls != 70 {
		t.Errorf("got %+v", r)
	}
	if len(r.Systems) != len(stage.Systems()) || r.Systems[2].Name != "balls" || r.Systems[2].NsPerTick <= 0 {
		t.Errorf("got the systems %+v", r.Systems)
	}
}
