package solve_test

import (
	"testing"

	rt "retake/timeline/replaytest"
	"retake/timeline/search/fragility"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

func TestAJumpIsInTheMiddleOfItsWindow(t *testing.T) {
	stage := rt.Stage(t, pt.Room(1,
		"id: pit, kind: spikes, at: [10, 1], size: [3, 0.5]", "id: orb, kind: goal, at: [37, 1]"))
	for seed := range uint64(4) {
		options := solve.Options{Options: pt.Within(30_000)}
		options.Seed = seed
		recording, err := solve.Solve(t.Context(), stage, options)
		if err != nil {
			t.Fatal(err)
		}
		report, err := fragility.Measure(t.Context(), stage, recording, fragility.Options{Runs: 1})
		if err != nil {
			t.Fatal(err)
		}
		jumps := 0
		for _, p := range report.Presses {
			if p.Control != "jump" {
				continue
			}
			jumps++
			if min(p.Early, p.Late) == 0 || max(p.Early-p.Late, p.Late-p.Early) > 2 {
				t.Errorf("seed %d: a jump can be %d ticks early and %d late", seed, p.Early, p.Late)
			}
		}
		if jumps == 0 {
			t.Errorf("seed %d: no jump", seed)
		}
	}
}
