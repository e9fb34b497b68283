package timeline_test

import (
	"slices"
	"testing"
	"time"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

const hour = 3600 * sim.TickRate

func puzzle(tb testing.TB) *sim.Stage {
	tb.Helper()
	file, err := new(levels.Options).Load("testdata/puzzle.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return sim.Compile(file.Level)
}

func reportPerTick(b *testing.B) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/hour, "ns/tick")
}

func BenchmarkPuzzleHour(b *testing.B) {
	stage, cast := puzzle(b), replaytest.CastOf(simtest.Wander(simtest.Rand(1), hour))
	for b.Loop() {
		cast.Play(stage.NewWorld(), hour, nil)
	}
	reportPerTick(b)
}

func BenchmarkPuzzleHourWithTracksAndCheckpoints(b *testing.B) {
	stage, cast := puzzle(b), replaytest.CastOf(simtest.Wander(simtest.Rand(1), hour))
	for b.Loop() {
		timeline.New(stage, cast, timeline.DefaultBudget).Fill(hour)
	}
	reportPerTick(b)
}

func BenchmarkRandomSeek(b *testing.B) {
	r := simtest.Rand(1)
	t := timeline.New(puzzle(b), replaytest.CastOf(simtest.Wander(r, hour)), timeline.DefaultBudget)
	t.Fill(hour)
	var times []time.Duration
	for b.Loop() {
		tick, start := r.IntN(hour), time.Now()
		t.Seek(tick)
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Nanoseconds())/1000, "p99-µs")
	b.ReportMetric(float64(t.Checkpoints().Bytes)/(1<<20), "checkpoint-MB")
}
