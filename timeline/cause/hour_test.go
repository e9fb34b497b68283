package cause_test

import (
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

// BenchmarkOneEditInAnHour verifies the puzzle as it was recorded, and with each of some entities moved.
func BenchmarkOneEditInAnHour(b *testing.B) {
	file, err := new(levels.Options).Load("../testdata/puzzle.yaml")
	if err != nil {
		b.Fatal(err)
	}
	recording := rt.Together(sim.Compile(file.Level), simtest.Wander(simtest.Rand(1), 3600*sim.TickRate))
	for _, moved := range []string{"nothing", "crate-1", "mover-2"} {
		stage := sim.Compile(file.Level.Map(func(e *sim.Entity) *sim.Entity {
			if e.ID != moved {
				return e
			}
			return e.With(sim.At, sim.Value{Vec: e.At.Add(sim.Vec{X: sim.Unit / 2})})
		}))
		b.Run(moved, func(b *testing.B) {
			for b.Loop() {
				result, err := verify.Recording(b.Context(), stage, recording, verify.Options{})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(result.Desyncs()), "desyncs")
			}
		})
	}
}
