package cause_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline/cause"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

func painted(level *sim.Level, cell sim.Cell, areas ...image.Rectangle) *sim.Level {
	for _, area := range areas {
		level = level.WithTerrain(level.Terrain.Filled(area, cell))
	}
	return level
}

func TestBlameNamesTheCellsThatMatter(t *testing.T) {
	gate := rt.Stage(t, rt.Gate).Level
	converted := gate.ConvertedToTerrain(gate.Entities)
	harmless := []image.Rectangle{image.Rect(3, 9, 30, 10), image.Rect(31, 1, 32, 3)}
	deadly := converted.WithTerrain(converted.Terrain)
	deadly.Materials = sim.Materials{{Cell: '#', Like: sim.Spikes}}
	for _, recordedOn := range []*sim.Level{gate, converted} {
		text := (&replay.File{Recording: rt.Record(t, sim.Compile(recordedOn), rt.BlueScript, rt.OrangeScript)}).Format()
		file, err := replay.Parse("a.replay", text)
		if err != nil || !file.Recording.Origin.Level.Terrain.Equal(recordedOn.Terrain) {
			t.Fatalf("the replay lost its terrain: %v", err)
		}
		if desyncs := desyncsOn(sim.Compile(painted(converted, '#', harmless...)), file.Recording); len(desyncs) > 0 {
			t.Errorf("harmless edits gave %v", desyncs)
		}
		for want, level := range map[string]*sim.Level{
			"`terrain` was painted from [15, 1] to [15, 5]": painted(converted, '#', image.Rect(15, 1, 16, 6)),
			"`terrain` was erased from [14, 0] to [17, 0]":  painted(converted, '.', image.Rect(14, 0, 18, 1)),
			"`terrain` was painted at [15, 1]":              painted(converted, '^', image.Rect(15, 1, 16, 2)),
		} {
			level = painted(level, '#', harmless...)
			findings := explain(t, sim.Compile(level), file.Recording)
			if f := findings[0]; f.Reason != want || f.Cause != cause.Level || !slices.Equal(f.Blame, []string{"terrain"}) {
				t.Errorf("got %q and %v, want %q", f.Reason, f.Blame, want)
			}
			reverted := cause.Revert(level, findings[0].Changes)
			if !reverted.Equal(painted(converted, '#', harmless...)) {
				t.Errorf("%s: reverting gave %v", want, reverted.Terrain)
			}
		}
	}
	if got := cause.Changes(converted, deadly)[0].String(); got != "`terrain` was given another material from [0, 0] to [7, 0]" {
		t.Errorf("got %s", got)
	}
}

func TestTwoStrokesAreTwoRoots(t *testing.T) {
	stage := rt.Stage(t, rt.Gate)
	recording := rt.Record(t, stage, "30 left\n", "30 right\n")
	walled := painted(stage.Level, '#', image.Rect(0, 1, 1, 3), image.Rect(7, 1, 8, 3))
	findings := explain(t, sim.Compile(walled), recording)
	if len(findings) != 4 || findings[1].Root != 1 || findings[3].Root != 1 {
		t.Errorf("got %+v", findings)
	}
}

func TestCellChangesAreTheShapesThatHangTogether(t *testing.T) {
	after := &sim.Level{Terrain: sim.TerrainOf(
		"#...#..=",
		"#.#.#...",
		".#.#^..#",
	)}
	want := "[`terrain` was painted from [0, 0] to [4, 2] `terrain` was painted at [7, 0] `terrain` was painted at [7, 2]]"
	if got := fmt.Sprint(cause.Changes(&sim.Level{}, after)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestRevertingEveryCellChangeGivesTheOldTerrain(t *testing.T) {
	for seed := range uint64(200) {
		r, versions := simtest.Rand(seed), [2]*sim.Level{{}, {}}
		for i := range 30 {
			x, y := r.IntN(40), r.IntN(30)
			versions[i%2] = painted(versions[i%2], sim.Cell("#=^H."[r.IntN(5)]), image.Rect(x, y, x+r.IntN(12), y+r.IntN(5)))
		}
		if got := cause.Revert(versions[1], cause.Changes(versions[0], versions[1])); !got.Equal(versions[0]) {
			t.Fatalf("seed %d: got %v, want %v", seed, got.Terrain, versions[0].Terrain)
		}
	}
}
