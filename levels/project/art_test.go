package project_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/levels/project"
)

func TestALevelHasItsProjectsLookAndImages(t *testing.T) {
	folder := t.TempDir()
	const shared = `look: cave # damp
kinds:
  coin: {like: pickup, sprite: art/coin.png}
  hoard: {entities: [{id: a, kind: crate, at: [0, 0], sprite: ../outside.png}]}
materials:
  "#": {tiles: art/gone.png}
  "~": {like: spikes}
`
	for name, text := range map[string]string{
		project.FileName: shared, "art/coin.png": imagestest.PNG(imagestest.Drawn("r")),
		"deep/a.yaml": `{size: [9, 9], terrain: "#", entities: [{id: c, kind: coin, at: [1, 1]},
{id: h, kind: hoard, at: [4, 1]}]}`,
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	loaded, err := project.Loader{}.Load(filepath.Join(folder, "deep/a.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	level := loaded.Level
	set := levels.LoadImages(t.Context(), loaded.Path, level)
	problems := levels.ImageProblems(level, set)
	if coin, _ := set.Get("art/coin.png"); coin == nil || len(problems) != 2 ||
		!strings.HasSuffix(problems[0].Message, "is missing") || !strings.Contains(problems[1].Message, "is outside") {
		t.Error(coin, problems)
	}
	rock, _ := level.Materials.Of('#')
	rock.Tiles = "art/coin.png"
	if own := level.WithMaterial(rock).OwnMaterials(); len(own) != 1 {
		t.Errorf("with other tiles for one material, the level states %v", own)
	}
	changed := loaded.Project.WithLook("workshop")
	if level.Look() != "cave" || level.Standalone().Look() != "cave" || changed.Apply(level).Look() != "workshop" {
		t.Error("the level does not follow the project's look")
	}
	if saved, err := changed.Encode(); !strings.Contains(string(saved), "look: workshop # damp") {
		t.Errorf("%v\n%s", err, saved)
	}
}
