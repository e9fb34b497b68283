package project_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
)

const (
	paintedProject = `kinds:
  platform: {fields: {slippery: {type: bool}}}
  lava: {like: spikes}
materials:
  "#": {tiles: art/rock.png}
  "=": {like: platform, tiles: art/plank.png}
  "~": {like: lava, tiles: art/lava.png}
`
	paintedRoom = `version: 2
size: [6, 4]
terrain: |
  =..H
  ##~~
entities:
  - {id: ground, kind: platform, at: [4, 0], size: [1, 1], one_way: false}
  - {id: pool, kind: lava, at: [5, 0], size: [1, 1]}
  - {id: ice, kind: platform, at: [4, 2], size: [1, 1], slippery: true}
  - {id: noted, kind: platform, at: [5, 2], size: [1, 1], note: Keep me}
`
)

// inPaintedProject reads a level's text as if it lay beside a project's.
func inPaintedProject(t *testing.T, loader project.Loader, projectText, text string) *levels.File {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, project.FileName), []byte(projectText), 0o600); err != nil {
		t.Fatal(err)
	}
	level, err := loader.Parse(filepath.Join(folder, "room.yaml"), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return level.File
}

func TestALevelIsPaintedWithItsProjectsMaterials(t *testing.T) {
	level := inPaintedProject(t, project.Loader{}, paintedProject, paintedRoom).Level
	lava, _ := level.Materials.Of('~')
	plank, _ := level.Materials.Of('=')
	if !lava.Like.Has(sim.Hazard) || lava.Tiles != "art/lava.png" || !plank.OneWay {
		t.Errorf("got %+v", level.Materials.All())
	}
	alone, err := levels.Parse(textfile.Position{}, levels.Format(level.Standalone()))
	if err != nil || !alone.Level.PlaysLike(level) {
		t.Errorf("without its project, as in a replay, it plays otherwise (%v)", err)
	}
	converted := level.ConvertedToTerrain(level.Entities)
	if !converted.Terrain.Equal(sim.TerrainOf("=..H", "##~~#~")) || len(converted.Entities) != 2 {
		t.Errorf("converting gave %v", converted.Terrain)
	}
}

func TestRestylingOneMaterialLeavesTheRestToTheProject(t *testing.T) {
	file := inPaintedProject(t, project.Loader{}, paintedProject, paintedRoom)
	rock, _ := file.Level.Materials.Of('#')
	rock.Tiles = ""
	data, err := levels.Encode(file.Level.WithMaterial(rock), file)
	want := strings.Replace(paintedRoom, "entities:", "materials:\n  \"#\": {like: platform}\n\nentities:", 1)
	if err != nil || string(data) != want {
		t.Errorf("%v, and saved\n%s", err, data)
	}
}

func TestAMaterialWhoseKindIsMissingSurvivesASave(t *testing.T) {
	const text = "version: 2\nsize: [6, 4]\nmaterials: {x: {like: lava}}\nterrain: |\n  x~\n"
	file := inPaintedProject(t, project.Loader{Lenient: true}, "", text)
	data, err := levels.Encode(file.Level.WithMaterial(sim.Material{Cell: 'r', Like: sim.Platform}), file)
	if err != nil {
		t.Fatal(err)
	}
	again := inPaintedProject(t, project.Loader{}, paintedProject, string(data)).Level
	if x, _ := again.Materials.Of('x'); x.Like.Name != "lava" || len(again.OwnMaterials()) != 2 {
		t.Errorf("saved\n%s", data)
	}
}

func TestAnOpenLevelFollowsItsProjectsMaterials(t *testing.T) {
	const text = "size: [6, 4]\nmaterials: {x: {like: lava}, H: {tiles: rope.png}}\nterrain: |\n  x~H\n"
	edited, err := project.Parse(project.FileName, []byte(paintedProject))
	if err != nil {
		t.Fatal(err)
	}
	got := edited.Apply(inPaintedProject(t, project.Loader{Lenient: true}, "", text).Level)
	if want := inPaintedProject(t, project.Loader{}, paintedProject, text).Level; !got.Equal(want) {
		t.Errorf("got %+v, want %+v", got.Materials, want.Materials)
	}
}

func TestRoomMovesTheTerrain(t *testing.T) {
	level := inPaintedProject(t, project.Loader{}, paintedProject, paintedRoom).Level
	wider := level.WithMargins(sim.Margins{Left: 2 * sim.Unit, Bottom: sim.Unit})
	if !wider.Terrain.Equal(sim.TerrainOf("..=..H", "..##~~", "")) {
		t.Errorf("got %v", wider.Terrain)
	}
	if (sim.Margins{Left: sim.Unit / 2}).Check(level) == nil {
		t.Error("half a cell of room is taken")
	}
	narrow := level.WithMargins(sim.Margins{Left: -sim.Unit, Right: -3 * sim.Unit})
	if !narrow.Terrain.Equal(sim.TerrainOf("..H", "#~~")) {
		t.Errorf("got %v", narrow.Terrain)
	}
	for of, want := range map[*sim.Level]bool{level: false, narrow: true} {
		reported := false
		for _, problem := range levels.Problems(sim.Compile(of)) {
			reported = reported || problem.Message == "some of the terrain is outside the level"
		}
		if reported != want {
			t.Errorf("at a size of %v, cells outside are reported: %v", of.Size, reported)
		}
	}
}

func TestARestyledMaterialFollowsTheProjectAndKeepsItsText(t *testing.T) {
	const text = "version: 2\nsize: [6, 4]\nmaterials:\n  \"~\":\n    # Ours glows.\n    tiles: glow.png\nterrain: |\n  ~\n"
	file := inPaintedProject(t, project.Loader{}, paintedProject, text)
	level := file.Level
	for _, entry := range []string{"{like: ladder}", "", "{like: platform, one_way: true}"} {
		projectText := "name: Changed\n"
		if entry != "" {
			projectText += `materials: {"~": ` + entry + "}"
		}
		edited, err := project.Parse(project.FileName, []byte(projectText))
		if err != nil {
			t.Fatal(err)
		}
		level = edited.Apply(level)
		if want := inPaintedProject(t, project.Loader{Lenient: true}, projectText, text).Level; !level.PlaysLike(want) {
			t.Errorf("under %q got %+v, want %+v", entry, level.Materials, want.Materials)
		}
		if data, err := levels.Encode(level, file); err != nil || string(data) != text {
			t.Errorf("under %q: %v, and saved\n%s", entry, err, data)
		}
	}
	if alone, err := levels.Parse(textfile.Position{}, levels.Format(level.Standalone())); err != nil ||
		!alone.Level.PlaysLike(level) {
		t.Errorf("without its project it plays otherwise (%v)", err)
	}
}
