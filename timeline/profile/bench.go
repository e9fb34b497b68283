package profile

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"retake/sim"
	"retake/timeline"
)

// Report is what a replay costs.
type Report struct {
	Ticks   int `json:"ticks"`
	Threads int `json:"threads"`
	// NsPerTick is the simulation alone, and FillNsPerTick adds tracks and checkpoints.
	NsPerTick     float64 `json:"ns_per_tick"`
	FillNsPerTick float64 `json:"fill_ns_per_tick"`
	// The seeks are to random ticks of the filled timeline.
	Seeks     int     `json:"seeks"`
	SeekP50Us float64 `json:"seek_p50_us"`
	SeekP99Us float64 `json:"seek_p99_us"`
	Memory
	Summary
}

const (
	// Each measure takes leastTime, by repeating a short replay, and about mostTime at most, by sampling a long one.
	leastTime, mostTime = 100 * time.Millisecond, 2 * time.Second
	stretches           = 8
	// leastSeeks is enough for a 99th percentile.
	leastSeeks, mostSeeks = 200, 20_000
)

// Bench plays a cast for some ticks, or for a second if that is more. Only a cancelled context is an error.
func Bench(ctx context.Context, stage *sim.Stage, cast timeline.Cast, ticks int) (*Report, error) {
	report := &Report{Ticks: max(ticks, sim.TickRate), Threads: runtime.GOMAXPROCS(0)}
	line, start := timeline.New(stage, cast, timeline.DefaultBudget), clock()
	if err := timeline.InChunks(ctx, 0, report.Ticks, line.Fill); err != nil {
		return nil, err
	}
	report.FillNsPerTick, report.Memory = float64(clock()-start)/float64(report.Ticks), MemoryOf(line)
	report.timeSeeks(ctx, line)

	// A stretch is as long as the time allows, at the pace of the fill.
	spacing := report.Ticks / stretches
	length := max(1, min(spacing, int(float64(mostTime/stretches)/report.FillNsPerTick)))
	world, profiler := stage.NewWorld(), New(stage, cast, 1)
	var spent time.Duration
	played, end := 0, clock()+mostTime
	for spent < leastTime && ctx.Err() == nil {
		for from := 0; from < spacing*stretches; from += spacing {
			world.Restore(line.Seek(from).Snapshot())
			profiler.Restart(world)
			start := clock()
			cast.Play(world, from+length, nil)
			spent, played = spent+clock()-start, played+length
			if played <= stretches*length || played <= stretches*mostSeeks && start < end {
				profiler.Advance(from+length, time.Now().Add(mostTime))
			}
		}
	}
	report.NsPerTick, report.Summary = float64(spent)/float64(played), profiler.Summary()
	return report, ctx.Err()
}

func (r *Report) timeSeeks(ctx context.Context, line *timeline.Timeline) {
	random, times := rand.New(rand.NewPCG(1, 0)), make([]time.Duration, 0, mostSeeks)
	for end := clock() + mostTime; len(times) < mostSeeks; {
		tick, start := random.IntN(r.Ticks+1), clock()
		line.Seek(tick)
		times = append(times, clock()-start)
		if ctx.Err() != nil || len(times) >= leastSeeks && start > end {
			break
		}
	}
	slices.Sort(times)
	percentile := func(p int) float64 { return float64(times[(len(times)-1)*p/100]) / float64(time.Microsecond) }
	r.Seeks, r.SeekP50Us, r.SeekP99Us = len(times), percentile(50), percentile(99)
}
