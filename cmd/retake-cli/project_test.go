package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

const (
	projectText = `levels: [caves/gate.yaml]
tuning: {run_speed: 9}
kinds:
  coin: {like: pickup, fields: {value: {type: whole, default: 1}, tags: {type: text, list: true}}}
  spare: {like: crate}
  hoard: {entities: [{id: gold, kind: coin, at: [0, 0]}]}
`
	gameProject = "game/retake-project.yaml"
)

// gameFolder enters a new folder with a project, its level caves/gate.yaml, and a winning replay.
func gameFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, gameProject, projectText)
	write(t, "game/caves/gate.yaml", rt.Gate+"  - {id: west, kind: hoard, at: [15, 1], set: {gold: {tags: big}}}\n")
	write(t, "blue.txt", rt.BlueScript)
	write(t, "orange.txt", rt.OrangeScript)
	expect(t, "record game/caves/gate.yaml --take 1=blue.txt --take 2=orange.txt -o game/caves/gate.replay", allWell, "goal at tick")
}

func TestCommandsFindTheProject(t *testing.T) {
	gameFolder(t)
	found := filepath.FromSlash(gameProject)
	expect(t, "check game", allWell, found+filepath.FromSlash(": ok\ngame/caves/gate.yaml: ok\n"))
	expect(t, "check game/caves/gate.yaml "+gameProject, allWell, gameProject+": ok\n")
	expect(t, "verify game", allWell, "in sync")
	expect(t, "state game/caves/gate.replay --ticks 1 --json", allWell, `"west/gold"`)
	expect(t, "schema game/caves", allWell, `"const": "hoard"`)
	expect(t, "schema --project", allWell, `"title": "Retake project"`)
	expect(t, "solve "+gameProject+" -o a.replay", badInput, "this is a project, not a level")
	expect(t, "verify "+gameProject, badInput, "this is a project, not a replay")

	write(t, gameProject, strings.NewReplacer("[0, 0]", "[0, 5]", "[caves", "[gone.yaml, caves").Replace(projectText))
	expect(t, "verify game", finding, "`west/gold` was moved in retake-project.yaml")
	expect(t, "check game", finding, found+`:1:10: the listed level "gone.yaml" is missing`)
	expect(t, "verify game --goal-only --require-win", finding, "gone.yaml: no replay wins")
	write(t, gameProject, "kinds: [")
	expect(t, "verify game --own-copy", badInput, found+":1:")
	if err := os.Remove(gameProject); err != nil {
		t.Fatal(err)
	}
	expect(t, "verify game --own-copy", badInput, "no retake-project.yaml is in or above")
}

func TestAProjectThatNoLevelFindsIsNotOK(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "Retake-Project.yaml", "tuning: {run_speed: 9}")
	if _, err := os.Stat("retake-project.yaml"); err == nil {
		t.Skip("this file system ignores letter case")
	}
	expect(t, "check Retake-Project.yaml", finding, "must be named retake-project.yaml")
}

func TestAnExportNeedsNoProject(t *testing.T) {
	gameFolder(t)
	expect(t, "export game/caves/gate.yaml -o alone.json", allWell)
	expect(t, "export game/caves/gate.yaml -o game/inside.json", allWell)
	text := strings.Join(strings.Fields(read(t, "alone.json")), "")
	if !strings.Contains(text, `"id":"west/gold","kind":"coin"`) || !strings.Contains(text, `"value":1,"tags":["big"]`) ||
		strings.Contains(text, "hoard") || strings.Contains(text, "spare") {
		t.Errorf("got %s", text)
	}
	expect(t, "verify game --level alone.json", allWell, "in sync")
	expect(t, "verify game --level game/inside.json", allWell, "in sync")
}

func TestCopiesOfALevelPlayLikeItWhereItsKindsHaveTheNamesOfMaterials(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, gameProject, "kinds: {rock: {like: platform}}\nmaterials: {r: {like: rock}, p: {like: platform}}")
	write(t, "blue.txt", "60 right")
	for _, kinds := range []string{"rock: {like: spikes}", "rock: {like: crate}", "platform: {one_way: true}"} {
		write(t, "game/a.yaml", "size: [9, 4]\nkinds: {"+kinds+"}\nterrain: |\n  ....p\n  rrrrrrrrr\n"+
			"entities: [{id: blue, kind: spawn, at: [1, 1], character: 1}]")
		expect(t, "record game/a.yaml --take 1=blue.txt -o game/a.replay", allWell)
		expect(t, "export game/a.yaml -o alone.json", allWell)
		expect(t, "verify game --level alone.json", allWell, "in sync")
		write(t, "moved.replay", strings.Replace(read(t, "game/a.replay"), "a.yaml", "gone.yaml", 1))
		expect(t, "verify moved.replay --own-copy", allWell, "in sync")
	}
}

func TestNoOutputIsAProjectsFile(t *testing.T) {
	gameFolder(t)
	for _, command := range []string{
		"record game/caves/gate.yaml --take 1=blue.txt -o ", "solve game/caves/gate.yaml -o ", "verify game --junit ",
	} {
		for _, path := range []string{gameProject, "game/caves/retake-project.yaml"} {
			expect(t, command+path, badInput, "this is a project's file")
		}
	}
	if read(t, gameProject) != projectText {
		t.Error("the project has changed")
	}
}
