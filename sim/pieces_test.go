package sim_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

func playAlike(t *testing.T, seed uint64, a, b *sim.Level) {
	t.Helper()
	first, second := sim.Compile(a).NewWorld(), sim.Compile(b).NewWorld()
	for tick, controls := range simtest.Controls(simtest.Rand(seed), 300) {
		first.Step(controls)
		second.Step(controls)
		if first.Hash() != second.Hash() {
			t.Fatalf("seed %d: the two differ at tick %d", seed, tick+1)
		}
	}
}

func randomArea(r *rand.Rand) image.Rectangle {
	x, y := r.IntN(16), r.IntN(8)
	return image.Rect(x, y, x+1+r.IntN(4), y+1+r.IntN(4))
}

func TestCellsPlayAsOneEntityEach(t *testing.T) {
	for seed := range uint64(400) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		level.Materials = sim.Materials{{Cell: 'r', Like: sim.Platform}, {Cell: 'h', Like: sim.Ladder}}
		var terrain sim.Terrain
		for range 12 {
			terrain = terrain.Filled(randomArea(r), sim.Cell("##r==HHh..^"[r.IntN(11)]))
		}
		entities := slices.Clone(level.Entities)
		for run := range terrain.Runs(sim.AllCells) {
			material, _ := level.Materials.Of(run.Cell)
			for x := run.X; x < run.X+run.Length; x++ {
				cell := material.Entity(image.Rect(x, run.Y, x+1, run.Y+1))
				entities = append(entities, cell.WithID("cell-"+strconv.Itoa(len(entities))))
			}
		}
		playAlike(t, seed, level.WithTerrain(terrain), level.WithEntities(entities))
	}
}

func TestConvertingToTerrainChangesNoPlay(t *testing.T) {
	converted := 0
	for seed := range uint64(400) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		entities := slices.Clone(level.Entities)
		for i := range 10 {
			material, _ := level.Materials.Of(sim.Cell("##==HH^"[r.IntN(7)]))
			entities = append(entities, material.Entity(randomArea(r)).WithID("block-"+strconv.Itoa(i)))
		}
		level = level.WithEntities(entities).WithTerrain(sim.Terrain{}.Filled(randomArea(r), sim.OneWayCell))
		painted := level.ConvertedToTerrain(level.Entities)
		converted += len(level.Entities) - len(painted.Entities)
		playAlike(t, seed, level, painted)
	}
	if converted < 2000 {
		t.Errorf("only %d entities were converted", converted)
	}
}

func TestCellsMergeIntoFewPieces(t *testing.T) {
	level := &sim.Level{Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning(), Terrain: sim.TerrainOf(
		"##..H",
		"##..H",
		"#####",
		"#####",
	)}
	var got []image.Rectangle
	for _, piece := range sim.Compile(level).Pieces {
		got = append(got, sim.CellsUnder(piece.Box()))
	}
	want := []image.Rectangle{image.Rect(0, 0, 5, 2), image.Rect(0, 2, 2, 4), image.Rect(4, 2, 5, 4)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyHowCellsPlayIsADifference(t *testing.T) {
	before := &sim.Level{Terrain: sim.TerrainOf("##~"), Materials: sim.Materials{{Cell: '~', Like: sim.Spikes}}}
	restyled := &sim.Level{Terrain: sim.TerrainOf("#r^"), Materials: sim.Materials{{Cell: 'r', Like: sim.Platform}}}
	if !before.PlaysLike(restyled) {
		t.Error("another look is taken for another play")
	}
	redefined := &sim.Level{Terrain: before.Terrain, Materials: sim.Materials{
		{Cell: '~', Like: sim.Ladder}, {Cell: '^', Like: sim.Ladder},
	}}
	repaints := slices.Collect(before.RepaintedInPlay(redefined))
	if len(repaints) != 1 || repaints[0].X != 2 || before.PlaysLike(redefined) {
		t.Fatalf("got %v", repaints)
	}
	if undone := redefined.Repainted([]sim.Run{repaints[0].Run}, before.Materials); !undone.PlaysLike(before) {
		t.Errorf("painting it back gave %v", undone)
	}
}

func TestTheSurveySeesTerrain(t *testing.T) {
	for rows, want := range map[string]string{"^": "touches the terrain's spikes at [0, 0]", "#": "inside a solid"} {
		spawn := sim.NewEntity("red", sim.Spawn, sim.Vec{})
		level := &sim.Level{Size: sim.LevelSize.Default.Vec, Tuning: sim.DefaultTuning(), Terrain: sim.TerrainOf(rows)}
		got := sim.Compile(level.WithEntities([]*sim.Entity{spawn})).Survey().Problem(spawn)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q", rows, got)
		}
	}
}
