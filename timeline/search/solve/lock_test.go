package solve_test

import (
	"fmt"
	"strings"
	"testing"

	"retake/levels"
	rt "retake/timeline/replaytest"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

func TestALockOfManyLeversIsNotOpenedByTryingEverySetting(t *testing.T) {
	const (
		gate    = "id: gate, kind: pillar, at: [35, 1], size: [1, 3], move: [0, 3], "
		on, off = "[l0, l2, l3, l5, l8, l9, l11, l13]", "[l1, l4, l6, l7, l10, l12]"
	)
	for name, wiring := range map[string][]string{
		"directly": {gate + "needs: all, when: " + on + ", unless: " + off},
		"through logic": {
			gate + "needs: all, when: [right, clear]",
			"id: right, kind: logic, at: [1, 15], needs: all, when: " + on,
			"id: clear, kind: logic, at: [3, 15], invert: true, when: " + off,
		},
	} {
		entities := append([]string{
			"id: orb, kind: goal, at: [38, 1]", "id: wall, kind: platform, at: [35, 4], size: [1, 16]",
		}, wiring...)
		for lever := range 14 {
			entities = append(entities, fmt.Sprintf("id: l%d, kind: lever, at: [%d, 1]", lever, 4+2*lever))
		}
		stage := rt.Stage(t, pt.Room(1, entities...))
		recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: pt.Within(1500)})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		pt.Confirm(t, stage, recording)
	}
}

func TestAHeldButtonLetsThreeOpenALockThatIsMeantForFour(t *testing.T) {
	level := strings.Replace(string(levels.Campaign()[11].Level), "id: spotlight,", "id: spotlight, hold: 9,", 1)
	stage, options := rt.Stage(t, level), pt.Within(5000)
	options.Seed = 2
	recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: options, Characters: 3})
	if err != nil {
		t.Fatal(err)
	}
	pt.Confirm(t, stage, recording)
}
