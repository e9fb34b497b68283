package levels_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"retake/levels"
	"retake/sim"
)

const levelWithArt = `version: 2
size: [20, 10]
look: cave
background: "#27b99a"

pictures:
  - {image: far.png, size: [32, 18], parallax: [0.4, 1], repeat_x: true}
  - {image: vines.png, part: [0, 8, 16, 16], at: [2, 1], mirror: true, front: true, rotate: -90, opacity: 0.8}

entities:
  - {id: a, kind: walker, at: [2, 1], sprite: {image: a.png, fps: 5, run: {image: run.png, frames: 6}, dead: dead.png}}
  - {id: b, kind: lever, at: [6, 1], sprite: {image: "1.png", tile: true, on: {part: [1, 2, 3, 4]}}, mirror: true}
  - {id: c, kind: crate, at: [8, 1], sprite: none}
`

func TestArtIsWrittenAsItWasRead(t *testing.T) {
	level := mustParse(t, levelWithArt).Level
	if got, err := levels.FormatChecked(level); string(got) != levelWithArt {
		t.Errorf("%v\n%s", err, got)
	}
	want := sim.Clip{Image: "run.png", Frames: 6, FPS: 5 * sim.Unit}
	if got := level.Find("a").Get(sim.OwnSprite).Sprite.States["run"]; got != want {
		t.Errorf("run is %+v", got)
	}
	for _, e := range level.Entities {
		if spelt := levels.ValueJSON(sim.OwnSprite, e.Get(sim.OwnSprite)); !json.Valid(spelt) {
			t.Errorf("not JSON: %s", spelt)
		}
	}
	if spelt := levels.PicturesJSON(level.Scenery.Pictures); !json.Valid(spelt) {
		t.Errorf("not JSON: %s", spelt)
	}
}

func TestArtNeverChangesPlay(t *testing.T) {
	bare := mustParse(t, `{size: [20, 10], entities: [{id: a, kind: walker, at: [2, 1]},
{id: b, kind: lever, at: [6, 1]}, {id: c, kind: crate, at: [8, 1]}]}`).Level
	if level := mustParse(t, levelWithArt).Level; !level.PlaysLike(bare) || level.Equal(bare) || bare.Format() != 1 {
		t.Error("art counts as play, or not as an edit")
	}
}

func TestWrongArtIsRefusedByLine(t *testing.T) {
	for _, c := range [][3]string{
		{"look: cave", "look: caves", `a.yaml:3:7: look cannot be "caves"`},
		{`"#27b99a"`, "green", "a.yaml:4:13: background must be a colour"},
		{"image: far.png, ", "", `a.yaml:7:5: a picture needs "image"`},
		{"parallax", "paralax", `a.yaml:7:38: unknown key "paralax"`},
		{"[0, 8, 16, 16]", "[0, 8, 0, 16]", "a.yaml:8:30: part must be"},
		{"opacity: 0.8", "opacity: 80", "opacity must be within"},
		{"frames: 6", "frames: 0", "a.yaml:11:100: frames must be"},
		{"image: a.png, ", "", `a.yaml:11:47: a sprite needs "image"`},
	} {
		_, err := parse(strings.Replace(levelWithArt, c[0], c[1], 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: %v", c[1], err)
		}
	}
}

func TestEditsOfSceneryKeepTheRestOfTheFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := mustParse(t, "# mine\n"+rapid.SampledFrom([]string{
			levelWithArt, "size: [4, 4]", "size: [4, 4]\npictures:\nentities: []\n", "{size: [4, 4]}",
			"size: [4, 4]\npictures:\n- far.png\n- image: b.png\n  front: true",
		}).Draw(t, "text"))
		level := *file.Level
		choices := append(slices.Clone(level.Scenery.Pictures), sim.NewPicture("new.png"))
		level.Scenery.Pictures = rapid.SliceOfN(rapid.SampledFrom(choices), 0, 4).Draw(t, "pictures")
		level.Scenery.Look = rapid.SampledFrom(append([]string{""}, sim.Looks...)).Draw(t, "look")
		level.Scenery.Background = rapid.SampledFrom([]string{"", "#000000"}).Draw(t, "background")
		saved, err := levels.Encode(&level, file)
		if err != nil || !strings.HasPrefix(string(saved), "# mine\n") || !mustParse(t, string(saved)).Level.Equal(&level) {
			t.Fatalf("%v\n%s", err, saved)
		}
	})
}
