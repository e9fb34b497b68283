package solve_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

func solved(t *testing.T, stage *sim.Stage, characters int) timeline.Cast {
	t.Helper()
	recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: pt.Within(30_000), Characters: characters})
	if err != nil {
		t.Fatal(err)
	}
	pt.Confirm(t, stage, recording)
	return recording.Cast()
}

func TestEachTrickIsFound(t *testing.T) {
	const orb, wall = "id: orb, kind: goal, at: [37, 1]", "id: wall, kind: platform, at: [30, 4], size: [1, 16]"
	for name, c := range map[string]struct {
		level  string
		movers int
	}{
		"a button and a gate":        {rt.Gate, 2},
		"a jump from a head":         {pt.Room(2, "id: cliff, kind: platform, at: [30, 1], size: [10, 4]", "id: orb, kind: goal, at: [37, 5]"), 2},
		"a jump from a jumping head": {pt.Room(2, "id: cliff, kind: platform, at: [30, 1], size: [10, 7.25]", "id: orb, kind: goal, at: [37, 9]"), 2},
		"a tower of three":           {pt.Room(3, "id: cliff, kind: platform, at: [30, 1], size: [10, 11]", "id: orb, kind: goal, at: [37, 13]"), 3},
		"a way round a ledge": {pt.Room(1,
			"id: low, kind: platform, at: [10, 3.5], size: [3, 0.5]", "id: high, kind: platform, at: [10, 6.5], size: [3, 0.5]",
			"id: orb, kind: goal, at: [11, 10]"), 1},
		"a ladder in mid-air": {pt.Room(1, "id: ladder, kind: ladder, at: [20, 4.5], size: [1, 10]", "id: orb, kind: goal, at: [20, 17]"), 1},
		"a lever in mid-air": {pt.Room(1, orb, wall, "id: lever, kind: lever, at: [12, 4]",
			"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [lever]"), 1},
		"a race with a timer": {pt.Room(1, orb, wall, "id: plate, kind: button, at: [5, 1], hold: 3",
			"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [plate]"), 1},
		"a crate on a button": {pt.Room(1, orb, wall, "id: crate, kind: crate, at: [6, 1]", "id: plate, kind: button, at: [15, 1]",
			"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [plate]"), 1},
		"a doorstop": {pt.Room(2, wall, "id: plate, kind: button, at: [10, 1]",
			"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [plate]",
			"id: cliff, kind: platform, at: [36, 1], size: [4, 4]", "id: orb, kind: goal, at: [38, 7]"), 2},
		// The buttons are far apart and touched only in passing, so two jumps must come together.
		"two at once": {pt.Room(2, "id: hood, kind: platform, at: [30, 4], size: [10, 16]", "id: orb, kind: goal, at: [39, 1]",
			"id: west, kind: button, at: [0, 4.5], hold: 0.6", "id: east, kind: button, at: [27, 4.5], hold: 0.6",
			"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], speed: 30, when: [west, east], needs: all"), 2},
		"a floaty tuning": {"tuning: {gravity: 8, run_speed: 2, jump_height: 6}\n" + pt.Room(1,
			"id: pit, kind: spikes, at: [10, 1], size: [3.5, 0.5]", "id: cliff, kind: platform, at: [30, 1], size: [10, 5.5]", "id: orb, kind: goal, at: [37, 7]"), 1},
		"a frantic tuning": {"tuning: {gravity: 400, run_speed: 40, fall_speed: 90}\n" + pt.Room(1,
			"id: pit, kind: spikes, at: [10, 1], size: [8, 0.5]", "id: cliff, kind: platform, at: [30, 1], size: [10, 3]", "id: orb, kind: goal, at: [37, 5]"), 1},
		"nothing to do": {pt.Room(1, "id: orb, kind: goal, at: [2, 1]"), 0},
	} {
		t.Run(name, func(t *testing.T) {
			if cast := solved(t, rt.Stage(t, c.level), c.movers); search.Movers(&cast) != c.movers {
				t.Errorf("%d characters move, want %d", search.Movers(&cast), c.movers)
			}
		})
	}
}

// slalom is a shaft with spikes from its left and right walls in turn, that far apart.
func slalom(bends, apart int) string {
	top := 10 + bends*apart
	level := fmt.Sprintf(`version: 1
size: [12, %d]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [12, 1]}
  - {id: top, kind: platform, at: [0, %d], size: [4, 1]}
  - {id: blue, kind: spawn, at: [2, %d], character: 1}
  - {id: orb, kind: goal, at: [5, 1]}
`, top+4, top, top+1)
	for bend := range bends {
		level += fmt.Sprintf("  - {id: s%d, kind: spikes, at: [%g, %d], size: [6.25, 0.5]}\n",
			bend, 5.75*float64(bend%2), top+2-apart*(bend+1))
	}
	return level
}

func TestALongFallIsSteeredAnyNumberOfTimes(t *testing.T) {
	for _, c := range []struct{ bends, apart int }{{4, 16}, {12, 16}, {6, 10}} {
		stage := rt.Stage(t, slalom(c.bends, c.apart))
		recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: pt.Within(1000)})
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		pt.Confirm(t, stage, recording)
	}
}

func TestShippedAndGeneratedLevelsAreSolved(t *testing.T) {
	for _, shipped := range levels.Campaign()[:7] {
		t.Run(shipped.Name, func(t *testing.T) { solved(t, rt.Stage(t, string(shipped.Level)), 0) })
	}
	for seed := range uint64(6) {
		solved(t, pt.Stage(t, seed, 1+int(seed%2)), 0)
	}
}

func TestASolutionIsTidy(t *testing.T) {
	cast := solved(t, rt.Stage(t, rt.Gate+"  - {id: purple, kind: spawn, at: [1, 1], character: 3}\n"), 0)
	if runs := len(cast[0]) + len(cast[1]) + len(cast[2]); search.Movers(&cast) != 2 || runs > 8 || cast.Len() > 250 {
		t.Errorf("%d characters move, in %d runs and %d ticks: %v", search.Movers(&cast), runs, cast.Len(), cast)
	}
}

func TestWhatCannotBeWonIsNotFound(t *testing.T) {
	for name, c := range map[string]struct {
		level      string
		characters int
	}{
		"too few characters": {rt.Gate, 1},
		"no goal":            {pt.Room(1), 0},
		"no spawn":           {pt.Room(0, "id: orb, kind: goal, at: [2, 1]"), 0},
		"instant death":      {pt.Room(1, "id: orb, kind: goal, at: [20, 1]", "id: bed, kind: spikes, at: [0, 1], size: [9, 5]"), 0},
	} {
		options := solve.Options{Options: pt.Within(200), Characters: c.characters}
		_, err := solve.Solve(t.Context(), rt.Stage(t, c.level), options)
		if !errors.Is(err, search.ErrNotFound) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	stage := pt.Stage(t, 0, 3)
	with := func(workers int) (timeline.Cast, int64) {
		meter := search.Options{Workers: workers}.Start(stage, "")
		win, err := solve.Find(t.Context(), solve.Puzzle{Stage: stage}, meter)
		if err != nil {
			t.Fatal(err)
		}
		return win.Cast, meter.Steps()
	}
	want, wantSteps := with(1)
	for _, workers := range []int{2, 5} {
		if got, steps := with(workers); !got.Equal(&want) || steps != wantSteps {
			t.Errorf("%d workers take %d ticks, and one takes %d:\n%v\n%v", workers, steps, wantSteps, got, want)
		}
	}
}

func TestALargeLevelKeepsToItsBudget(t *testing.T) {
	stage := rt.Stage(t, pt.Room(1,
		"id: orb, kind: goal, at: [30, 15]", "id: door, kind: emitter, at: [39, 1], count: 500"))
	meter := pt.Within(10).Start(stage, "")
	allowed := int64(meter.StepsLeft())
	_, err := solve.Find(t.Context(), solve.Puzzle{Stage: stage}, meter)
	if !errors.Is(err, search.ErrNotFound) || allowed != 200 || meter.Steps() != allowed {
		t.Errorf("got %v, with %d ticks allowed", err, allowed)
	}
}

func TestProgressIsReportedAndCancellingEndsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := solve.Options{Options: pt.Within(1 << 40), Characters: 1}
	options.Progress = func(search.Progress) { cancel() }
	if _, err := solve.Solve(ctx, rt.Stage(t, rt.Gate), options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWhateverIsFoundOnARandomLevelVerifies(t *testing.T) {
	wins := 0
	for seed := range uint64(30) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		level.Entities = append(level.Entities, simtest.Entity(r, level, "orb", sim.Goal))
		stage, most := sim.Compile(level), 1+int(seed%3)
		recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: pt.Within(20), Characters: most})
		if errors.Is(err, search.ErrNotFound) {
			continue
		} else if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		pt.Confirm(t, stage, recording)
		if cast := recording.Cast(); search.Movers(&cast) > most {
			t.Errorf("seed %d: %d characters move, and %d may", seed, search.Movers(&cast), most)
		}
		wins++
	}
	if wins < 10 {
		t.Errorf("only %d levels were won", wins)
	}
}
