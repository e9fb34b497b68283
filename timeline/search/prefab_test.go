package search_test

import (
	"slices"
	"testing"

	"retake/levels"
	"retake/sim"
	rt "retake/timeline/replaytest"
	"retake/timeline/search/fragility"
	"retake/timeline/search/puzzletest"
	"retake/timeline/search/repair"
	"retake/timeline/search/shortcuts"
	"retake/timeline/search/solve"
)

// packed has everything in a prefab, and of kinds of its own. A run to the right takes the key and wins.
const packed = `size: [40, 20]
kinds:
  hero: {like: spawn}
  coin: {like: pickup}
  prize: {like: goal}
  shutter: {like: pillar, size: [1, 19], move: [0, -19], speed: 100}
  hall:
    entities:
      - {id: floor, kind: platform, at: [0, 0], size: [40, 1]}
      - {id: blue, kind: hero, at: [2, 1], character: 1}
      - {id: key, kind: coin, at: [7, 1]}
      - {id: door, kind: shutter, at: [20, 1], when: [key]}
      - {id: orb, kind: prize, at: [26, 1]}
entities:
  - {id: west, kind: hall, at: [0, 0]}
`

// packedWith gives the instance more keys.
func packedWith(t *testing.T, keys string) *sim.Stage {
	t.Helper()
	return rt.Stage(t, packed, "kind: hall,", "kind: hall, "+keys+",")
}

func TestTheSolverWinsInAFlippedPrefab(t *testing.T) {
	stage := packedWith(t, "flip: true, set: {key: {at: [0, 4]}}")
	recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: puzzletest.Within(2000)})
	if err != nil {
		t.Fatal(err)
	}
	puzzletest.Confirm(t, stage, recording)
}

func TestShortcutsNameAMemberThatIsNotNeeded(t *testing.T) {
	for height, want := range map[string][]string{"19": nil, "1": {"west/key"}} {
		stage := packedWith(t, "set: {door: {size: [1, "+height+"]}}")
		options := shortcuts.Options{Options: puzzletest.Within(300)}
		report, err := shortcuts.Find(t.Context(), stage, rt.Record(t, stage, "200 right"), options)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range report.Findings {
			got = append(got, f.Entity.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("with a door of %s: got %v, want %v", height, got, want)
		}
	}
}

func TestReachStopsAtAMemberThatStaysShut(t *testing.T) {
	stage := packedWith(t, "set: {key: {at: [7, 15]}}")
	has := reachAlongTheFloor(t, stage)
	if !has(18) || has(23) {
		t.Errorf("before the door: %t, beyond it: %t", has(18), has(23))
	}
}

func TestRepairFetchesAMemberThatHasMoved(t *testing.T) {
	recorded := rt.Record(t, rt.Stage(t, packed), "200\n200 right")
	for _, place := range []string{"[7, 4]", "[0, 4]"} {
		stage := packedWith(t, "set: {key: {at: "+place+"}}")
		result, err := repair.Repair(t.Context(), stage, recorded, puzzletest.Within(1000))
		if err != nil {
			t.Fatalf("with the key at %s: %v", place, err)
		}
		puzzletest.Confirm(t, stage, result.Recording)
	}
}

func TestFragilityPlaysAPrefab(t *testing.T) {
	stage := rt.Stage(t, packed)
	recording := rt.Record(t, stage, "20\n60 right\n20\n140 right")
	report, err := fragility.Measure(t.Context(), stage, recording, fragility.Options{Runs: 20, SlipEvery: 10})
	if err != nil {
		t.Fatal(err)
	}
	if !report.Won || report.CorrectedWins != report.Runs {
		t.Errorf("%d of %d corrected runs win", report.CorrectedWins, report.Runs)
	}
}

func TestTheChecksLookIntoAPrefab(t *testing.T) {
	if problems := levels.Problems(rt.Stage(t, packed)); problems != nil {
		t.Errorf("got %v", problems)
	}
	problems := levels.Problems(packedWith(t, "set: {orb: {at: [50, 1]}}"))
	if len(problems) != 1 || problems[0].Message != `prize "west/orb" is outside the level` {
		t.Errorf("got %v", problems)
	}
}
