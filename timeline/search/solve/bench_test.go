package solve_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"retake/levels"
	"retake/sim"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	"retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

// measure solves one puzzle in each iteration, with the default budget. It reports the share that it solved,
// and the median and the most of the seconds and of the millions of ticks that they took, failures included.
func measure(b *testing.B, puzzle func(n uint64) *sim.Stage) {
	var seconds, steps []float64
	solved := 0
	for n := uint64(0); b.Loop(); n++ {
		stage, started := puzzle(n), time.Now()
		meter := search.Options{Seed: n}.Start(stage, "")
		if _, err := solve.Find(b.Context(), solve.Puzzle{Stage: stage}, meter); err == nil {
			solved++
		} else if !errors.Is(err, search.ErrNotFound) {
			b.Fatal(err)
		}
		seconds, steps = append(seconds, time.Since(started).Seconds()), append(steps, float64(meter.Steps())/1e6)
	}
	b.ReportMetric(100*float64(solved)/float64(b.N), "%solved")
	for unit, values := range map[string][]float64{"s": seconds, "Mticks": steps} {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], "median-"+unit)
		b.ReportMetric(values[len(values)-1], "most-"+unit)
	}
}

func BenchmarkCampaign(b *testing.B) {
	for _, shipped := range levels.Campaign() {
		b.Run(shipped.Name, func(b *testing.B) {
			measure(b, func(uint64) *sim.Stage { return rt.Stage(b, string(shipped.Level)) })
		})
	}
}

func BenchmarkGenerated(b *testing.B) {
	// The search was developed on seeds below this one. Keep it so, or the rates will flatter it.
	const firstUnseen = 1000
	for i := range sim.MaxCharacters {
		b.Run(fmt.Sprintf("%d-characters", i+1), func(b *testing.B) {
			measure(b, func(n uint64) *sim.Stage { return puzzletest.Stage(b, firstUnseen+n, i+1) })
		})
	}
}
