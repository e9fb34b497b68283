package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// enterLogs enters a copy of a folder of logs that Godot wrote.
func enterLogs(t *testing.T, folder string) {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS("../../timeline/trace/testdata/"+folder)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(copied)
}

func TestLogsAsGodotWroteThem(t *testing.T) {
	enterLogs(t, "logs")
	expect(t, "diff run.csv dropped-step.csv --rate 60", finding, "from frame 131 (00:02.18): one frame behind from frame 131",
		"blue and orange went first, and gate follows at frame 195")
	expect(t, "diff run.csv hp-differs.csv", finding, "1 desync", "blue's `hp` is 90, not 100, from frame 78;")
	expect(t, "diff vectors.csv vectors.csv", allWell, "in sync")
	expect(t, "diff run.csv vanished.csv", finding, "orange is missing in frames 100-160", "orange is missing after frame 300")
	expect(t, "diff vanished.csv run.csv", finding, "orange is extra in frames 100-160")
	expect(t, "diff run.csv nan.csv", finding, "blue's position is NaN from frame 200")
	expect(t, "diff nan.csv nan.csv", finding, "NaN in both logs from frame 200")
	expect(t, "diff run.csv cut-off.csv", finding, "the log ends in frame 135", "one frame behind from frame 131")
	expect(t, "diff dropped-step.csv cut-off.csv", finding, "the log ends in frame 135", "they agree until then")
	expect(t, "diff cut-off.csv dropped-step.csv", allWell, "cut off in line 545")
	expect(t, "diff run.csv stray-print.csv", allWell, "skipped line 102", "WIN frame 333")
	expect(t, "diff from-1042.csv from-1057.csv --align", allWell, "in sync, 345 ticks")
	expect(t, "diff from-1042.csv from-1057.csv", finding, "they match when aligned")
	expect(t, "diff run.csv from-1057.csv", badInput, "they match when aligned")
	expect(t, "diff from-1042.csv hp-differs.csv --align", finding, "from frame 78 (frame 1120 of from-1042.csv)")
	expect(t, "diff run.csv hp-differs.csv --ignore hp", allWell, `as asked: "hp"`)
	expect(t, "diff run.csv vanished.csv --ignore or*", allWell, `bodies not compared, as asked: "orange"`)
	expect(t, "diff run.csv run.csv --columns x=east", badInput, `no heading is "east"`, `"pos_x", "pos_y"`)

	got := compact(t, expect(t, "diff run.csv hp-differs.csv --rate 60 --json", finding))
	want := `"first_tick":65,"last_tick":288,"peak":0,"cause":"external","blame":[],"field":"hp","first_frame":78,` +
		`"last_frame":345,"recorded":"100","replayed":"90"`
	if !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestFaultsPlantedInGodotAreNamed(t *testing.T) {
	enterLogs(t, "godot")
	expect(t, "diff none.log none.log", allWell)
	expect(t, "diff none.log dropped-step.log", finding, "one frame behind from frame 70 to the end, as after a dropped step")
	expect(t, "diff none.log variable-step.log", finding, "from frame 1: a variable time step")
	expect(t, "diff none.log state-bug.log", finding, "Player's `hp` is 80, not 90, from frame 84; its position agrees")
}

func TestTheOddRunsOut(t *testing.T) {
	enterLogs(t, "logs")
	write(t, "short.csv", read(t, "run.csv")[:strings.Index(read(t, "run.csv"), "\n300,")+1])
	expect(t, "diff run.csv stray-print.csv run.csv", allWell, "all 3 runs agree")
	expect(t, "diff hp-differs.csv run.csv stray-print.csv", finding, "the odd one out is hp-differs.csv", "is 90, not 100")
	expect(t, "diff short.csv short.csv run.csv", finding, "the odd one out is run.csv", "goes on after frame 299")
	expect(t, "diff run.csv nan.csv vanished.csv", finding, "no majority: 3 runs go 3 different ways")
	expect(t, "diff run.csv gone.csv run.csv", badInput, "all 2 runs agree", "gone.csv")
	var doc struct {
		Replays []struct{ File string }
		Runs    struct{ Odd []string }
	}
	text := expect(t, "diff nan.csv run.csv hp-differs.csv stray-print.csv --json", finding)
	if err := json.Unmarshal([]byte(text), &doc); err != nil || len(doc.Replays) != 4 ||
		fmt.Sprint(doc.Runs.Odd) != "[nan.csv hp-differs.csv]" {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestDiffWritesJUnitAndAPage(t *testing.T) {
	enterLogs(t, "logs")
	for _, name := range []string{"run.csv", "hp-differs.csv"} {
		write(t, name, strings.ReplaceAll(read(t, name), "blue", "<script>"))
	}
	wantIn := func(file string, texts ...string) {
		t.Helper()
		for _, text := range texts {
			if got := read(t, file); !strings.Contains(got, text) || strings.Contains(got, "<script>") {
				t.Errorf("want %q, and no markup of the user's, in %s", text, got)
			}
		}
	}
	expect(t, "diff run.csv hp-differs.csv --junit out.xml -o out.html", finding)
	wantIn("out.xml", `failures="1"`, "is 90, not 100, from frame 78")
	wantIn("out.html", `class="first"><td>78</td><td>100</td><td>90</td>`, "90 to 100", "frame 345")
	expect(t, "diff run.csv run.csv hp-differs.csv --junit out.xml -o out.html", finding)
	wantIn("out.xml", `tests="3" failures="1"`)
	wantIn("out.html", "the odd one out is hp-differs.csv")
	expect(t, "diff run.csv gone.csv --junit out.xml -o out.html", badInput)
	wantIn("out.xml", `errors="1"`)
	expect(t, "diff run.csv gone.csv --json", badInput, `"errors": [`, `"file": "gone.csv"`)
	expect(t, "diff run.csv nan.csv -o nan.csv", badInput, "is an input")
}

func TestDiffsPageLeavesOutTheFolderOfTheLogs(t *testing.T) {
	enterLogs(t, "logs")
	folder, _ := os.Getwd()
	for names, want := range map[string]string{
		"vanished.csv run.csv": "vanished.csv lacks it", "run.csv stray-print.csv": "Compared with run.csv",
		"run.csv run.csv nan.csv": "the odd one out is nan.csv", "gone.csv run.csv": "gone.csv: ",
	} {
		args := []string{"diff", "-o", "out.html"}
		for _, name := range strings.Fields(names) {
			args = append(args, filepath.Join(folder, name))
		}
		run(t.Context(), args, io.Discard, io.Discard)
		if page := read(t, "out.html"); strings.Contains(page, folder) || !strings.Contains(page, want) {
			t.Errorf("%s: want %q, and no folder, in %s", names, want, page)
		}
	}
}

func TestAGameThatLogsCentresInPixels(t *testing.T) {
	workFolder(t)
	expect(t, "export gate.replay -o units.csv", allWell)
	sizes := map[string][2]float64{"blue": {0.75, 1}, "orange": {0.75, 1}, "gate": {1, 6}}
	all, alone := "frame,node,position,hp\n", "frame,x,y\n"
	for _, line := range strings.Fields(read(t, "units.csv"))[1:] {
		cells := strings.Split(line, ",")
		x, _ := strconv.ParseFloat(cells[2], 64)
		y, _ := strconv.ParseFloat(cells[3], 64)
		size := sizes[cells[1]]
		x, y = 32*(x+size[0]/2), 32*(12-y-size[1]/2)
		all += fmt.Sprintf("%s,%s,(%.3f, %.3f),3\n", cells[0], cells[1], x, y)
		if cells[1] == "orange" {
			alone += fmt.Sprintf("%s,%.3f,%.3f\n", cells[0], x, y)
		}
	}
	write(t, "game.csv", all)
	write(t, "alone.csv", alone)
	const flags = "--scale 32 --y-down --origin 0,12 --centres"
	expect(t, "diff gate.replay game.csv", finding, "a wrong scale, by a factor of 32", "the positions match with "+flags)
	expect(t, "diff gate.replay game.csv "+flags, allWell, `only in game.csv: "hp"`)
	expect(t, "diff game.csv gate.replay "+flags, allWell)
	expect(t, "diff gate.replay alone.csv "+flags, allWell, `taken for "orange"`, `only in gate.replay: "blue", "gate"`)
	expect(t, "diff gate.replay game.csv alone.csv "+flags, allWell, "all 3 runs agree")
	expect(t, "diff units.csv game.csv --replayed-centres", badInput, "no replay gives the sizes")
}
