package main

import (
	"strings"
	"testing"
)

const (
	mergedProject = `# The game.
levels: [gate.yaml]
kinds:
  coin: {like: pickup, size: [0.5, 0.5]}
  airlock:
    entities:
      - {id: plate, kind: button, at: [0, 0], hold: 3}
      - {id: door, kind: pillar, at: [6, 0], size: [1, 4], move: [0, -4], when: [plate]}
`
	mergedCave = `version: 2
size: [32, 12]
terrain: |
  ................................
  ################################
entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: west, kind: airlock, at: [5, 1]}
  - {id: spare, kind: lever, at: [0, 1]}
  - {id: c1, kind: coin, at: [14, 1]}
  - {id: orb, kind: goal, at: [28, 1]}
`
	projectFile = "deep/retake-project.yaml"
	caveFile    = "deep/caves/cave.yaml"
)

func caveRepository(t *testing.T) {
	t.Helper()
	repository(t)
	expect(t, "git-setup", allWell)
	write(t, projectFile, mergedProject)
	write(t, caveFile, mergedCave)
	write(t, "run.txt", "400 right\n")
	expect(t, "record "+caveFile+" --take 1=run.txt -o deep/caves/cave.replay", allWell, "goal at")
}

func TestGitMergesAProjectItsTerrainAndItsReplay(t *testing.T) {
	ourProject := []string{"[gate.yaml]", "[gate.yaml, a.yaml]", "when: [plate]", "when: [plate], speed: 40"}
	theirProject := []string{
		"[gate.yaml]", "[b.yaml, gate.yaml]", "[6, 0]", "[5, 0]", "kinds:", "kinds:\n  gem: {like: pickup}",
	}
	caveRepository(t)
	change := func(project []string, cave ...string) func() {
		return func() {
			replaceIn(t, projectFile, project...)
			replaceIn(t, caveFile, cave...)
			expect(t, "accept deep", allWell, "accepted")
		}
	}
	diverge(t, change(ourProject, "\n  ..", "\n  #.", "[14, 1]", "[15, 1]"),
		change(theirProject, "..\n", ".#\n", "kind: coin", "kind: gem"))
	out := git(t, "merge theirs")
	for text, want := range map[string][]string{
		out:                  {"cave.yaml: note: not fully checked", "cave.replay: note: recorded anew"},
		read(t, projectFile): {"# The game.", "[b.yaml, gate.yaml, a.yaml]", "gem:", "[5, 0]", "speed: 40"},
		read(t, caveFile):    {"  #" + strings.Repeat(".", 30) + "#\n", "kind: gem, at: [15, 1]"},
	} {
		for _, part := range want {
			if !strings.Contains(text, part) {
				t.Errorf("want %q in\n%s", part, text)
			}
		}
	}
	expect(t, "verify deep", allWell)
	expect(t, "accept deep", allWell, "unchanged")
}

func TestALinkToADeletedEntityConflictsEvenWhereTheProjectIsOutOfDate(t *testing.T) {
	caveRepository(t)
	diverge(t, func() { replaceIn(t, caveFile, "  - {id: spare, kind: lever, at: [0, 1]}\n", "") }, func() {
		replaceIn(t, projectFile, "kinds:", "kinds:\n  gem: {like: pickup}")
		replaceIn(t, caveFile, "kind: coin", "kind: gem", "kind: goal", "kind: goal, when: [spare]")
	})
	if out := mergeWithConflict(t); !strings.Contains(out, `"orb" is linked to "spare"`) {
		t.Error(out)
	}
}

func TestMergeTellsAProjectFromItsContent(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "base", "tuning: {gravity: 50}\n")
	write(t, "ours", "tuning: {gravity: 40}\n")
	write(t, "theirs", "tuning: {gravity: 50, run_speed: 9}\n")
	expect(t, "merge base ours theirs", allWell)
	if got := read(t, "ours"); got != "tuning: {gravity: 40, run_speed: 9}\n" {
		t.Errorf("got %q", got)
	}
	expect(t, "merge base ours missing", badInput, "missing: ")
}
