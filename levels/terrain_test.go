package levels_test

import (
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline/export"
)

const paintedLevel = `version: 2
size: [20, 8]
materials:
  "=": {like: platform, tiles: art/plank.png}  # stays one-way
  h: {like: spikes, facing: down}
terrain: |  # the cave
    ..........====..H...
    ##..h     .     H..#

    ######^^^###########
# Who is in it
entities:
  - {id: red, kind: spawn, at: [1, 3], character: 1}
`

func savedText(t *testing.T, level *sim.Level, source *levels.File) string {
	t.Helper()
	data := encoded(t, level, source)
	if !mustParse(t, data).Level.Equal(level) {
		t.Fatalf("another level was saved:\n%s", data)
	}
	return data
}

func TestTerrainIsReadFromTheBottomUp(t *testing.T) {
	level := mustParse(t, paintedLevel).Level
	if want := sim.TerrainOf("..........====..H", "##..h...........H..#", "", "######^^^###########"); !level.Terrain.Equal(want) {
		t.Errorf("got %v", level.Terrain)
	}
	plank, _ := level.Materials.Of('=')
	hanging, _ := level.Materials.Of('h')
	ladder, _ := level.Materials.Of('H')
	if !plank.OneWay || plank.Tiles != "art/plank.png" || hanging.Facing != sim.Down || ladder.Like != sim.Ladder {
		t.Errorf("got %v", level.Materials.All())
	}
}

func TestASaveChangesOnlyThePaintedRows(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		file := mustParse(t, strings.ReplaceAll(paintedLevel, "\n", lineEnd))
		painted := file.Level.Terrain.With(sim.Run{X: 16, Y: 3, Length: 1, Cell: '.'}, sim.Run{Y: 4, Length: 2, Cell: '#'})
		want := strings.Replace(paintedLevel, "..........====..H...", "##..................\n    ..........====......", 1)
		if got := savedText(t, file.Level.WithTerrain(painted), file); got != strings.ReplaceAll(want, "\n", lineEnd) {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestTerrainComesAndGoesWithoutATrace(t *testing.T) {
	const plain = "version: 1\nsize: [9, 9] # small\n\n# Nobody\nentities: []\n"
	file := mustParse(t, plain)
	text := savedText(t, file.Level.WithTerrain(sim.TerrainOf("#", "")), file)
	if want := "version: 2\nsize: [9, 9] # small\n\nterrain: |\n  #\n  .\n\n# Nobody\nentities: []\n"; text != want {
		t.Errorf("got\n%s", text)
	}
	if got := savedText(t, file.Level, mustParse(t, text)); got != plain {
		t.Errorf("got\n%s", got)
	}
}

func TestAnyPaintingIsSavedInTheFilesOwnLayout(t *testing.T) {
	exported, err := json.Marshal(export.LevelOf(mustParse(t, paintedLevel).Level))
	again, _ := json.Marshal(export.LevelOf(mustParse(t, string(exported)).Level))
	if err != nil || string(again) != string(exported) ||
		!mustParse(t, string(exported)).Level.PlaysLike(mustParse(t, paintedLevel).Level) {
		t.Fatalf("%v: %s", err, exported)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{
		paintedLevel, string(exported), `{"size": [9, 9]}`, "size: [9, 9] # kept", "size: [9, 9] # kept\nterrain:\n",
		"terrain: |-\n\n  .\n  ##\n\n\nsize: [9, 9] # kept", "size: [9, 9] # kept\nterrain: |\n ##", "size: [9, 9] # kept\nterrain: |\n",
	} {
		for range 40 {
			file := mustParse(t, text)
			x, y := random.IntN(9)-3, random.IntN(9)-3
			area := image.Rect(x, y, x+random.IntN(30), y+random.IntN(9))
			level := file.Level.WithTerrain(file.Level.Terrain.Filled(area, sim.Cell("..#=^H"[random.IntN(6)])))
			if random.IntN(4) == 0 && len(level.Materials) == 0 {
				level.Materials = sim.Materials{{Cell: '"', Like: sim.Ladder, Tiles: "a b.png"}, {Cell: '=', Like: sim.Platform}}
			}
			savedText(t, level, nil)
			saved := savedText(t, level, file)
			if json.Valid([]byte(text)) != json.Valid([]byte(saved)) {
				t.Fatalf("%s\nbecame\n%s", text, saved)
			}
			for _, comment := range []string{"# kept", "# Who is in it", "# stays one-way"} {
				if strings.Contains(text, comment) != strings.Contains(saved, comment) {
					t.Fatalf("the layout of\n%s\nbecame\n%s", text, saved)
				}
			}
			text = saved
		}
	}
}

func TestBadTerrainIsReportedAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"terrain: |\n  ##\n  #.é#":                                                `a.yaml:4:5: "é" is no material; use one of . # = ^ H`,
		"terrain: |\n\n  #x":                                                      `a.yaml:4:4: "x" is no material`,
		`terrain: "##\n#x"`:                                                       `a.yaml:2:10: row 2 from the top, cell 2: "x"`,
		"terrain: >\n  ##\n  ##":                                                  `a.yaml:2:10: write "terrain: |"`,
		"terrain:\n  ..==\n  ####":                                                `a.yaml:3:3: write "terrain: |"`,
		"terrain:\n  ####\n  ####":                                                `a.yaml:2:1: write "terrain: |"`,
		"terrain: |\n  " + strings.Repeat("#", 4097):                              "a.yaml:3:4099: a row is at most 4096 cells",
		"terrain: |\n" + strings.Repeat("  #\n", 4097):                            "limit of 4096 rows",
		"materials: {ab: {like: spikes}}":                                         "a.yaml:2:13: a material is named by one",
		"materials: {'.': {like: spikes}}":                                        "a material is named by one",
		"materials: {x: {tiles: a.png}}":                                          `material "x" needs "like": one of platform, spikes, ladder`,
		"materials: {x: {like: walker}}":                                          "cells cannot be like a walker",
		"materials: {x: {like: spike}}":                                           `"spikes"`,
		"materials: {x: {like: ladder, one_way: true}}":                           `unknown key "one_way" in material "x"`,
		"materials:\n  H: {tiles: a}\n  'H': {tiles: b}":                          `a.yaml:4:3: material "H" is given twice, first on line 3`,
		"terrain: |\n" + strings.Repeat("  "+strings.Repeat("#=", 500)+"\n", 251): "limit of 250,000",
	} {
		_, err := parse("size: [9, 9]\n" + text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestWhatYAMLWouldTakeForACommentIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"terrain: |\n      ==\n  ###  ###\n":               "a.yaml:4:3: YAML takes this row for a comment",
		"terrain: |\n####\n####\n":                         "a.yaml:3:1: YAML takes this row for a comment",
		"background: #27b99a\n":                            "a.yaml:2:1: background must be a colour in quotes",
		"materials:\n  H: {tiles: a}\n\n  #: {tiles: b}\n": `a.yaml:5:3: write this material as "#"`,

		"terrain: |\n  ##\n########\n":    "<nil>",
		"terrain: |\n    ##\n  # Floor\n": "<nil>",
		"background: # none yet\n":        "<nil>",
		"materials:\n  ':': {like: ladder}\n  # H: {tiles: a}\nterrain: |\n  #:\n": "<nil>",
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			_, err := parse(strings.ReplaceAll("size: [9, 9]\n"+text, "\n", lineEnd))
			if !strings.HasPrefix(fmt.Sprint(err), want) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
}
