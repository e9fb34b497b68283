package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
)

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	simtest.Link(t, target, path)
}

func TestACopiedPairPlaysOnTheCopiedLevel(t *testing.T) {
	workFolder(t)
	write(t, "copy.yml", rt.Gate+rt.Wall)
	write(t, "copy.replay", read(t, "gate.replay"))
	expect(t, "verify .", finding, "goal lost", "`wall` was added", "playing on copy.yml, the level of its own name",
		"1 passed, 1 failed")
	expect(t, "accept copy.replay", finding, "the goal is lost")
	if !strings.Contains(read(t, "copy.replay"), "level: copy.yml") {
		t.Error("the accepted replay still names the level that it was copied from")
	}
}

func TestALinkedReplayPlaysOnTheLevelOfTheRealFile(t *testing.T) {
	workFolder(t)
	write(t, "run.replay", read(t, "gate.replay"))
	write(t, "gate.yaml", rt.Gate+rt.Wall)
	link(t, "../gate.replay", "by-name/other.replay")
	link(t, "../run.replay", "by-path/other.replay")
	link(t, "../by-name", "by-folder/linked")
	link(t, ".", "by-folder/loop")
	for _, folder := range []string{"by-name", "by-path", "by-folder"} {
		expect(t, "verify "+folder, finding, "goal lost", "`wall` was added")
	}
	expect(t, "accept by-path", finding)
	expect(t, "verify run.replay by-path", allWell, "2 passed")
}

func TestAMissingLevelIsNoPass(t *testing.T) {
	workFolder(t)
	if err := os.Remove("gate.yaml"); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"verify", "accept", "repair"} {
		expect(t, command+" gate.replay", badInput, "gate.replay: its level is missing: there is no gate.yaml", "--own-copy")
		expect(t, command+" gate.replay --own-copy", allWell, "playing on the replay's own copy")
	}
	expect(t, "verify gate.replay --own-copy", allWell, "in sync on its own copy of the level")
	expect(t, "state gate.replay", allWell, "playing on the replay's own copy")
	link(t, "nowhere.yaml", "gate.yaml")
	expect(t, "verify gate.replay --own-copy", badInput, "gate.yaml")
}

func TestEachFolderThatFailsIsCountedBesideTheResults(t *testing.T) {
	workFolder(t)
	write(t, "a/notes.txt", "")
	write(t, "b/notes.txt", "")
	expect(t, "verify a b gate.replay", badInput, "1 passed, 0 failed, 2 could not be read")
}
