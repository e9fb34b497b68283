package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

// ample is a budget that no search here comes near, since each has something to find.
const ample = " --budget 1h"

func TestSolve(t *testing.T) {
	workFolder(t)
	expect(t, "solve gate.yaml -o found.replay"+ample, allWell, "found.replay: solved with 2 characters moving")
	expect(t, "verify found.replay", allWell)
	expect(t, "solve gate.yaml --characters 1 --budget 0.02 -o alone.replay", finding,
		"none found within the budget of 20ms")
	if _, err := os.Stat("alone.replay"); err == nil {
		t.Error("a failed search wrote a file")
	}
	expect(t, "solve gate.yaml -o gate.yaml", badInput, "would be overwritten")
	expect(t, "solve gate.yaml -o wall.yaml", badInput, "would be overwritten")
	expect(t, "solve gate.yaml", badInput, "-o")
	expect(t, "solve gate.yaml --characters 5 -o a.replay", badInput, "from 1 to 4")
	expect(t, "solve gate.yaml --budget 0 -o a.replay", badInput, "as in 30s")
}

func TestCheckShortcuts(t *testing.T) {
	workFolder(t)
	write(t, "gate.yaml", rt.Gate+"  - {id: ledge, kind: platform, at: [17, 3.5], size: [2, 0.5]}\n")
	expect(t, "check gate.yaml --shortcuts -o cheats"+ample, finding, "the level can be won with 1 character moving, not 2",
		`gate.yaml:8:5: button "plate" is not needed`, "gate.shortcut-2.replay")
	expect(t, "verify cheats", allWell, "2 passed")

	write(t, "plain.yaml",
		"version: 1\nsize: [9, 9]\nentities:\n  - {id: blue, kind: spawn, at: [1, 5], character: 1}\n  - {id: orb, kind: goal, at: [1, 1]}\n")
	expect(t, "record plain.yaml --take 1=2.txt -o plain.replay", allWell)
	expect(t, "check plain.yaml --shortcuts"+ample, finding, `the replay wins without the take of "blue"`)
	write(t, "plain.replay", "cut short")
	printed := expect(t, "check plain.yaml --shortcuts", badInput, "plain.replay")
	if printed != "" {
		t.Errorf("a level that was not searched is reported: %s", printed)
	}
	expect(t, "check gate.yaml --budget 1s", badInput, "go with --shortcuts")
}

func TestASearchForShortcutsNeverSaysOK(t *testing.T) {
	workFolder(t)
	printed := expect(t, "check gate.yaml --shortcuts --budget 1ns", allWell,
		"gate.yaml: shortcuts: none found within the budget of 1ns (", "ticks played); never tried: ", `without "plate"`)
	if strings.Contains(printed, ": ok") {
		t.Errorf("got %s", printed)
	}
	write(t, "gate.yaml", rt.Gate+strings.Replace(rt.Wall, "[1, 5]", "[1, 11]", 1))
	expect(t, "check gate.yaml --shortcuts --budget 50kticks -o cheats", finding,
		"gate.yaml:1:1: the level's own replay no longer wins",
		"no solution to compare with: none found within the budget of 50kticks")
	expect(t, "check gate.yaml --shortcuts --budget 0ticks", badInput, "as in 500kticks")
}

func TestRepairOverwritesOnlyWhenTold(t *testing.T) {
	workFolder(t)
	write(t, "gate.yaml", rt.Gate+"  - {id: box, kind: crate, at: [0, 1]}\n")
	expect(t, "repair gate.replay", allWell, "nothing to repair", "not compared, being new in the level: box")
	for _, folder := range []string{"suite/a", "suite/b"} {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			t.Fatal(err)
		}
		expect(t, "record gate.yaml --take 1=1.txt --take 2=2.txt -o "+folder+"/run.replay", allWell)
	}
	write(t, "gate.yaml", rt.Gate+strings.Replace(rt.Wall, "[1, 5]", "[1, 2]", 1))
	broken := read(t, "suite/a/run.replay")

	expect(t, "repair suite"+ample, finding, "can be repaired with --write or -o", "orange at 00:")
	expect(t, "repair suite -o mended/all"+ample, allWell, "repaired as")
	printed := expect(t, "verify mended/all/a/run.replay mended/all/b --json", allWell)
	if strings.Contains(printed, "notes") {
		t.Errorf("the copies have lost their level: %s", printed)
	}
	expect(t, "repair suite -o suite", badInput, "would be overwritten")
	expect(t, "repair suite/a suite/b -o mended", badInput, "would be written here")
	expect(t, "repair suite -o gate.yaml", badInput, "name a folder")
	expect(t, "repair suite -o mended --write", badInput, "not both")
	if read(t, "suite/a/run.replay") != broken {
		t.Fatal("the replay was overwritten")
	}

	expect(t, "repair suite missing.replay --write"+ample, badInput, "repaired: it wins", "missing.replay")
	expect(t, "verify suite", allWell, "2 passed")
	write(t, "gate.yaml", rt.Gate+strings.Replace(rt.Wall, "[1, 5]", "[1, 11]", 1))
	expect(t, "repair suite/a --write --budget 20ms", finding, "no repair: none found within the budget")
}

func TestFragility(t *testing.T) {
	workFolder(t)
	expect(t, "fragility gate.replay --runs 20", allWell, "20 of 20 runs with slips win, and 20 with correction",
		"orange  right  10+")
	var report struct {
		Runs, Wins int
		Presses    []struct {
			Body              string
			Tick, Early, Late int
		}
	}
	printed := expect(t, "fragility gate.replay --runs 20 --seed 7 --window 3 --json", allWell)
	if err := json.Unmarshal([]byte(printed), &report); err != nil {
		t.Fatal(err)
	}
	p := report.Presses[1]
	if report.Runs != 20 || report.Wins != 20 || p.Body != "orange" || p.Tick != 40 || p.Early != 3 || p.Late != 3 {
		t.Errorf("got %+v", report)
	}
	expect(t, "fragility gate.replay --level wall.yaml --runs 5 --json", finding, "does not win even with no slip",
		`"presses": []`)
	expect(t, "fragility gate.replay --budget 100ticks", allWell,
		"0 of 0 runs with slips", "cut short by the budget of 100ticks", "0 of 1000 runs and 0 of 2 presses")
	expect(t, "fragility gate.replay --budget 100ticks --json", allWell,
		`"runs": 0`, `"cut_short": true`, `"runs_wanted": 1000`, `"presses_wanted": 2`, `"presses": []`)
	expect(t, "fragility gate.replay --runs 0", badInput, "from 1 to")
}

func TestSolveSaysHowFarItGot(t *testing.T) {
	workFolder(t)
	const alone = "solve gate.yaml --characters 1 --budget 100kticks -o alone.replay"
	expect(t, alone, finding, "\n  nearest: ", "units from")
	expect(t, alone+" --json", finding, `"budget"`, `"distance"`, `"unswitched"`)
	expect(t, "solve gate.yaml --json -o found.replay", allWell, `"found.replay"`, `"goal_tick"`)
}
