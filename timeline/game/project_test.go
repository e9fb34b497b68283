package game_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"retake/timeline/export"
	"retake/timeline/game"
)

const clockwork = `version: 1
name: Clockwork
tuning: {run_speed: 4}
levels: [z.yaml, gone.yaml, caves/deep.yaml]
kinds:
  coin:
    like: pickup
    fields:
      value: {type: whole, default: 1}
      weight: {type: number}
      tint: {type: colour}
      tags: {type: text, list: true}
  chest:
    entities:
      - {id: gold, kind: coin, at: [0, 0], value: 5, weight: 0.25, tags: [old, "1"]}
`

const vault = `version: 2
size: [12, 8]
terrain: "############"
entities:
  - {id: blue, kind: spawn, at: [1, 1], character: 1}
  - {id: west, kind: chest, at: [3, 1]}
`

func TestAProjectIsTheSameOnDiskInAnArchiveAndExported(t *testing.T) {
	files := fstest.MapFS{"retake-project.yaml": {Data: []byte(clockwork)}, "ci.yaml": {Data: []byte("jobs: {}")}}
	for _, name := range []string{"z", "a", "caves/deep", "caves/by", "caves-2", ".a", ".git/a", "mod/a"} {
		files[name+".yaml"] = &fstest.MapFile{Data: []byte(vault)}
	}
	files["mod/retake-project.yaml"] = &fstest.MapFile{}
	folder := t.TempDir()
	check(os.CopyFS(folder, files))

	var games []*game.Game
	for _, p := range []*game.Project{must(game.LoadProject(folder)), must(game.LoadProjectFS(files))} {
		want := []string{"z.yaml", "caves/deep.yaml", "a.yaml", "caves-2.yaml", "caves/by.yaml"}
		if p.Name != "Clockwork" || !slices.Equal(p.Levels, want) {
			t.Errorf("%s has %v", p.Name, p.Levels)
		}
		games = append(games, must(p.Start("caves/deep.yaml")))
	}
	caves := must(game.LoadProject(filepath.Join(folder, "caves")))
	if !slices.Equal(caves.Levels, []string{"deep.yaml", "by.yaml"}) {
		t.Errorf("the caves are %v", caves.Levels)
	}
	exported := must(json.Marshal(export.LevelOf(games[0].Level())))
	games = append(games, must(caves.Start("deep.yaml")), must(game.Parse("deep.json", exported)))

	for i, g := range games {
		hold(g, 30, right)
		gold := must(g.Find("west/gold"))
		for name, want := range map[string]string{"value": "5", "weight": "0.25", "tint": "#ffffff", "tags": `["old", "1"]`} {
			if got := must(gold.Field(name)).String(); got != want {
				t.Errorf("game %d: %s is %s, want %s", i, name, got, want)
			}
		}
		w := g.World()
		if !w.Switches[gold.Switch].On() || w.Bodies[0].Speed.X.String() != "0.08" {
			t.Errorf("game %d: blue is %+v", i, w.Bodies[0])
		}
		wantNoDesync(t, games[0].World().Stage, must(g.Replay()))
		check(g.Restore(games[0].Snapshot()))
	}
}

func TestAFolderWithNoProjectListsOnlyItsOwnLevels(t *testing.T) {
	files := fstest.MapFS{"ci.yaml": {Data: []byte("jobs: {}")}}
	for _, name := range []string{"z", "a", ".a", "caves/deep", "old.yaml/a"} {
		files[name+".yaml"] = &fstest.MapFile{Data: []byte(vault)}
	}
	folder := t.TempDir()
	check(os.CopyFS(folder, files))
	for _, p := range []*game.Project{must(game.LoadProject(folder)), must(game.LoadProjectFS(files))} {
		if !slices.Equal(p.Levels, []string{"a.yaml", "z.yaml"}) {
			t.Errorf("the levels are %v", p.Levels)
		}
	}
}
