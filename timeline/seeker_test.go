package timeline_test

import (
	"slices"
	"testing"
	"time"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

// heavyGate has a state large enough for close-ups, but is quick to step: most of its crates never come.
const heavyGate = replaytest.Gate + `  - {id: hatch, kind: emitter, at: [14, 8], emits: crate, count: 2000, every: 3}
  - {id: pit, kind: balls, at: [6, 3], size: [6, 4], count: 12, fuse: [0.5, 2]}
`

func TestApproachingInSlicesEqualsAStraightRun(t *testing.T) {
	const ticks, states = 600, 64
	r, stage := simtest.Rand(1), replaytest.Stage(t, heavyGate)
	budget := budgetFor(stage, states)
	controls := simtest.Controls(r, ticks)
	line := timeline.New(stage, timeline.Cast{}, budget)
	for range 4 {
		copy(controls[r.IntN(ticks):], simtest.Controls(r, 50))
		cast, straight := replaytest.CastOf(controls), stage.NewWorld()
		hashes := []uint64{straight.Hash()}
		cast.Play(straight, ticks, func() { hashes = append(hashes, straight.Hash()) })
		line.SetCast(cast)
		for range 40 {
			line.Approach(r.IntN(ticks), time.Time{}) // Given up for the next request.
			tick := r.IntN(ticks)
			for filled := line.Filled(); !line.Approach(tick, time.Time{}); filled = line.Filled() {
				if line.Filled() > filled+2 {
					t.Fatalf("a slice past its deadline simulated %d ticks", line.Filled()-filled)
				}
			}
			if r.IntN(2) == 0 {
				line.Densify(time.Now().Add(time.Minute))
			}
			if w := line.View(); w.Tick() != tick || w.Hash() != hashes[tick] {
				t.Fatalf("the view at %d is not the straight run's tick %d", w.Tick(), tick)
			}
		}
	}
	if bytes := line.Checkpoints().Bytes; bytes > budget {
		t.Errorf("the checkpoints take %d bytes of %d", bytes, budget)
	}
}

func TestDensifyShortensSeeksAroundThePlayhead(t *testing.T) {
	line := timeline.New(replaytest.Stage(t, heavyGate), timeline.Cast{}, timeline.DefaultBudget)
	line.Fill(1000)
	line.Seek(500)
	if line.Densify(time.Time{}) || !line.Densify(time.Now().Add(time.Minute)) {
		t.Fatal("Densify does not tell when it is done")
	}
	for tick := 600; tick > 400; tick-- {
		line.Seek(tick)
		if tick-line.Checkpoints().SeekStart >= 4 {
			t.Fatalf("a seek to %d starts at %d", tick, line.Checkpoints().SeekStart)
		}
	}
}

func TestATakeFromAPlayedTimelineEqualsAFreshOne(t *testing.T) {
	stage := replaytest.Stage(t, heavyGate)
	before := replaytest.Record(t, stage, replaytest.BlueScript)
	take := replaytest.Take(t, 1, replaytest.OrangeScript)
	want := before.WithTake(stage, take)
	for name, on := range map[string]*sim.Stage{"played further": stage, "an experiment": stage.Without(sim.Pillar, sim.Balls)} {
		line := timeline.New(on, want.Cast(), timeline.DefaultBudget)
		line.Fill(want.Len() + 333)
		got := before.WithTakeOn(line, take)
		line.SetCast(timeline.Cast{})
		line.Fill(want.Len())
		if !slices.Equal(got.Hashes, want.Hashes) || !slices.Equal(got.BallHashes["pit"], want.BallHashes["pit"]) ||
			got.RecordedGoalTick() != want.RecordedGoalTick() {
			t.Errorf("%s: the hashes or the goal tick differ", name)
		}
		for _, body := range stage.Bodies {
			if !got.TrackOf(body).Equal(want.TrackOf(body)) {
				t.Fatalf("%s: the track of %s differs", name, body.ID)
			}
		}
	}
}
