package search_test

import (
	"slices"
	"testing"

	"retake/sim"
	rt "retake/timeline/replaytest"
	"retake/timeline/search/fragility"
	"retake/timeline/search/puzzletest"
	"retake/timeline/search/reach"
	"retake/timeline/search/repair"
	"retake/timeline/search/shortcuts"
	"retake/timeline/search/solve"
)

const (
	orb     = "id: orb, kind: goal, at: [36, 1]"
	divider = "id: divider, kind: platform, at: [20, 1], size: [1, 19]"
	door    = "id: door, kind: pillar, at: [20, 1], size: [1, 19], move: [0, -19], speed: 100, "
	plate   = "id: plate, kind: button, at: [0, 1]"
	relay   = "id: relay, kind: logic, at: [9, 15], "
	portal  = "id: portal, kind: teleporter, at: [12, 1], to: exit"
	exit    = "id: exit, kind: marker, at: [25, 1]"
)

func TestTheSolverWinsWithEveryPuzzlePart(t *testing.T) {
	for name, c := range map[string]struct {
		characters int
		entities   []string
	}{
		"two keys for the goal": {1, []string{
			orb + ", when: [low, high], needs: all", "id: low, kind: pickup, at: [0, 1]", "id: high, kind: pickup, at: [15, 4]",
		}},
		"a goal held open from a zone": {2, []string{orb + ", when: [area]", "id: area, kind: zone, at: [10, 1]"}},
		"a long delay":                 {1, []string{orb, plate, relay + "when: [plate], delay: 25, hold: 1", door + "when: [relay]"}},
		"a chain of delays": {1, []string{
			orb + ", when: [last]", plate, relay + "when: [plate], delay: 6",
			"id: last, kind: logic, at: [12, 15], when: [relay], delay: 6",
		}},
		"a clock": {1, []string{orb, relay + "when: [relay], invert: true, delay: 4", door + "when: [relay]"}},
		"a latch whose reset must be jumped": {1, []string{
			orb, plate, "id: trap, kind: zone, at: [12, 1], size: [2, 1]",
			relay + "when: [plate], unless: [trap], latch: true", door + "when: [relay]",
		}},
		"a teleporter":            {1, []string{orb, divider, portal, exit}},
		"a teleporter held on":    {2, []string{orb, divider, plate, portal + ", when: [plate]", exit}},
		"steering out of an exit": {1, []string{"id: orb, kind: goal, at: [27, 12]", divider, portal, "id: exit, kind: marker, at: [25, 16]"}},
		"a crate that is sent ahead": {1, []string{
			orb + ", when: [far]", "id: box, kind: crate, at: [8, 1]", "id: shelf, kind: platform, at: [22, 12], size: [7, 1]",
			"id: far, kind: button, at: [25, 13]", portal, "id: exit, kind: marker, at: [25, 13]",
		}},
		"a sideways spring": {1, []string{
			"id: orb, kind: goal, at: [25, 1]", "id: moat, kind: spikes, at: [10, 1], size: [9, 0.5]",
			"id: kicker, kind: spring, at: [7, 4], facing: right, height: 20",
		}},
	} {
		stage := rt.Stage(t, puzzletest.Room(c.characters, c.entities...))
		recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: puzzletest.Within(2000)})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		puzzletest.Confirm(t, stage, recording)
	}
}

func TestShortcutsSeeThroughLogicAndLeaveTheGamesOwnAlone(t *testing.T) {
	entities := []string{
		orb + ", when: [relay]", relay + "when: [area, key], needs: all", "id: key, kind: pickup, at: [10, 1]",
		"id: area, kind: zone, at: [35, 1]", "id: talk, kind: zone, at: [15, 9]", "id: coin, kind: pickup, at: [20, 9]",
		"id: medal, kind: logic, at: [20, 15], when: [coin, talk]",
	}
	for needs, want := range map[string][]string{"all": nil, "any": {"area", "key"}} {
		stage := rt.Stage(t, puzzletest.Room(1, entities...), "needs: all", "needs: "+needs)
		options := shortcuts.Options{Options: puzzletest.Within(300)}
		report, err := shortcuts.Find(t.Context(), stage, rt.Record(t, stage, "230 right"), options)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range report.Findings {
			got = append(got, f.Entity.ID)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) || report.Unreached != nil {
			t.Errorf("with %s: got %v, want %v; not tried: %v", needs, got, want, report.Unreached)
		}
	}
}

func TestReachGoesThroughATeleporterAndNotAlongItsWay(t *testing.T) {
	stage := rt.Stage(t, puzzletest.Room(1, portal, exit, "id: rock, kind: platform, at: [15, 1], size: [8, 19]"))
	has := reachAlongTheFloor(t, stage)
	if !has(38) || has(19) {
		t.Errorf("beyond the rock: %t, inside it: %t", has(38), has(19))
	}
}

func TestRepairFetchesAKeyThatHasMoved(t *testing.T) {
	text := puzzletest.Room(1, orb+", when: [key]", "id: key, kind: pickup, at: [7, 1]", divider, portal, exit)
	recorded := rt.Record(t, rt.Stage(t, text), "200\n160 right")
	for _, place := range []string{"[7, 4]", "[0, 4]"} {
		stage := rt.Stage(t, text, "[7, 1]", place)
		result, err := repair.Repair(t.Context(), stage, recorded, puzzletest.Within(1000))
		if err != nil {
			t.Fatalf("with the key at %s: %v", place, err)
		}
		puzzletest.Confirm(t, stage, result.Recording)
	}
}

func TestCorrectionDoesNotSendABodyBackThroughAPair(t *testing.T) {
	stage := rt.Stage(t, puzzletest.Room(1, orb, divider, portal, "id: exit, kind: teleporter, at: [25, 1], to: portal"))
	recording := rt.Record(t, stage, "39\n60 right\n200\n90 right")
	report, err := fragility.Measure(t.Context(), stage, recording, fragility.Options{Runs: 100, SlipEvery: 10})
	if err != nil {
		t.Fatal(err)
	}
	if !report.Won || report.CorrectedWins != report.Runs {
		t.Errorf("%d of %d corrected runs win", report.CorrectedWins, report.Runs)
	}
}

// reachAlongTheFloor returns a test of whether the first character can get to a place.
func reachAlongTheFloor(t *testing.T, stage *sim.Stage) func(x float64) bool {
	t.Helper()
	area, err := reach.Of(t.Context(), stage, rt.Record(t, stage, "1"), 0, puzzletest.Within(200))
	if err != nil {
		t.Fatal(err)
	}
	return func(x float64) bool { return puzzletest.Covers(area, x, 1.5) }
}
