package main

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/gif"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/assets"
	"retake/timeline/export"
	rt "retake/timeline/replaytest"
)

// expect runs a command line, checks its status and that it prints each text, and returns its stdout.
func expect(t *testing.T, line string, status int, texts ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	got := run(t.Context(), strings.Fields(line), &stdout, &stderr)
	printed := "stdout: " + stdout.String() + "stderr: " + stderr.String()
	if got != status {
		t.Errorf("%s: status %d, want %d\n%s", line, got, status, printed)
	}
	for _, text := range texts {
		if !strings.Contains(printed, text) {
			t.Errorf("%s: want %q in\n%s", line, text, printed)
		}
	}
	return stdout.String()
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// workFolder enters a new folder with gate.yaml, its winning gate.replay, and wall.yaml.
func workFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "gate.yaml", rt.Gate)
	write(t, "wall.yaml", rt.Gate+rt.Wall)
	write(t, "1.txt", rt.BlueScript)
	write(t, "2.txt", rt.OrangeScript)
	expect(t, "record gate.yaml --take 1=1.txt --take 2=2.txt -o gate.replay", allWell, "goal at tick 188")
}

func compact(t *testing.T, text string) string {
	t.Helper()
	var out bytes.Buffer
	if err := json.Compact(&out, []byte(text)); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return out.String()
}

func TestCheck(t *testing.T) {
	workFolder(t)
	write(t, "aimless.yaml", strings.Replace(rt.Gate, "kind: goal", "kind: crate", 1))
	write(t, "typo.yaml", strings.Replace(rt.Gate, "when", "wehn", 1))
	expect(t, "check gate.yaml", allWell)
	expect(t, "check gate.yaml aimless.yaml", finding, "aimless.yaml:1:1: the level has no goal")
	expect(t, "check typo.yaml aimless.yaml", badInput, "stderr: typo.yaml:9:", "no goal")
}

func TestVerifyJSON(t *testing.T) {
	workFolder(t)
	const replays = `"replays":[{"file":"gate.replay","ticks":200,`
	const head = `{"edits":[{"blame":"wall","desynced":1,"goals_lost":1}],` + replays
	const lost = `"lost_goal":{"cause":"level","blame":["wall"]}}]}`
	for line, want := range map[string]struct {
		status int
		json   string
	}{
		"verify gate.replay --json --synctest": {allWell, `{"edits":[],` + replays + `"goal_tick":188,"recorded_goal_tick":188,"desyncs":[]}]}`},
		"verify gate.replay --json --level wall.yaml": {finding, head + `"goal_tick":null,"recorded_goal_tick":188,"desyncs":[` +
			`{"body":"orange","first_tick":107,"last_tick":200,"peak":15.03,"cause":"level","blame":["wall"]}],` + lost},
		"verify gate.replay --json --level wall.yaml --tolerance 99": {finding, head + `"goal_tick":null,"recorded_goal_tick":188,"desyncs":[],` + lost},
	} {
		got := compact(t, expect(t, line, want.status))
		if got != want.json {
			t.Errorf("%s:\n got %s\nwant %s", line, got, want.json)
		}
	}
}

func TestVerifyFolders(t *testing.T) {
	workFolder(t)
	whole := read(t, "gate.replay")
	write(t, "sub/orphan.REPLAY", whole)
	write(t, ".git/ignored.replay", "")
	write(t, "empty/notes.txt", "")
	expect(t, "verify . gate.replay --own-copy", allWell, "2 passed", "stderr: "+filepath.Join("sub", "orphan.REPLAY"),
		"own copy")
	expect(t, "verify empty gate.replay", badInput, "empty: no .replay file", "gate.replay: in sync")
	write(t, "cut.replay", whole[:len(whole)-20])
	write(t, "gate.yaml", rt.Gate+rt.Wall)
	expect(t, "verify . --junit out.xml --own-copy", badInput, "1 passed, 1 failed, 1 could not be read", "stderr: ",
		"cut.replay:")
	if xml := read(t, "out.xml"); !strings.Contains(xml, `tests="3" failures="1" errors="1"`) {
		t.Errorf("got %s", xml)
	}
}

func TestInputsEditedInTheFile(t *testing.T) {
	workFolder(t)
	write(t, "gate.replay", strings.Replace(read(t, "gate.replay"), "160 right", "60 right\n      100 left", 1))
	expect(t, "verify gate.replay", finding, "`orange`'s inputs were edited (input, ticks 101-200")
}

func TestAccept(t *testing.T) {
	workFolder(t)
	expect(t, "accept gate.replay", allWell, "unchanged")
	write(t, "gate.yaml", strings.Replace(rt.Gate, "[4, 1]", "[5, 1]", 1))
	expect(t, "verify gate.replay", finding)
	expect(t, "accept .", allWell, "accepted, goal at tick")
	expect(t, "verify gate.replay", allWell)
	write(t, "gate.yaml", rt.Gate+rt.Wall)
	expect(t, "accept gate.replay", finding, "the goal is lost")
	expect(t, "verify gate.replay", allWell)
}

func TestState(t *testing.T) {
	workFolder(t)
	states := func(flags string) (list []export.State) {
		err := json.Unmarshal([]byte(expect(t, "state gate.replay --json "+flags, allWell)), &list)
		if err != nil {
			t.Fatal(err)
		}
		return list
	}
	list := states("--ticks 500,0,150,500")
	if len(list) != 4 || list[0].Hash != list[3].Hash || *list[1].Bodies["blue"].At != (export.Pair{2, 1}) ||
		*list[1].Bodies["plate"].On || !*list[2].Bodies["plate"].On {
		t.Errorf("got %+v", list)
	}
	for mode, x := range map[string]float64{"inputs": 14.25, "recorded": 21.28, "corrected": 21.28} {
		if got := states("--ticks 150 --level wall.yaml --mode " + mode)[0].Bodies["orange"].At[0]; got != x {
			t.Errorf("%s: orange is at %v, want %v", mode, got, x)
		}
	}
	expect(t, "state gate.replay", allWell, "tick 200 (00:04.00)", "0.75 x 1")
}

func TestRenderAndReport(t *testing.T) {
	workFolder(t)
	for line, format := range map[string]string{
		"render gate.yaml -o out.png": "png", "render gate.replay --tick 900 --mode recorded -o out.png": "png",
		"render gate.replay --from 10 --to 20 -o out.gif": "gif",
	} {
		expect(t, line+" --size 160x90", allWell)
		config, got, err := image.DecodeConfig(strings.NewReader(read(t, "out."+format)))
		if err != nil || got != format || config.Width != 160 {
			t.Errorf("%s: %v, %s, %v", line, config, got, err)
		}
	}
	expect(t, "report gate.replay --level wall.yaml -o out.html", finding, "1 desync")
	if !strings.Contains(read(t, "out.html"), "<code>wall</code> was added") {
		t.Error("the report lacks the cause")
	}
}

func TestExportAndDiff(t *testing.T) {
	workFolder(t)
	expect(t, "export gate.replay -o a.csv", allWell)
	expect(t, "export gate.replay --level wall.yaml -o b.csv", allWell)
	expect(t, "export gate.yaml -o level.json", allWell)
	expect(t, "verify gate.replay --level level.json", allWell)
	expect(t, "diff a.csv gate.replay", allWell, "in sync")
	want := `[{"body":"orange","first_tick":107,"last_tick":200,"peak":15.03,"cause":"external","blame":[],"field":"position",`
	for _, line := range []string{"diff a.csv b.csv --json", "diff gate.replay b.csv --json"} {
		got := compact(t, expect(t, line, finding))
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s", line, got)
		}
	}
	write(t, "units.csv", "tick,body,x,y\n0,blue,2,1\n")
	write(t, "pixels.csv", "tick,body,x,y\n0,blue,32,176\n")
	expect(t, "diff units.csv pixels.csv", finding)
	expect(t, "diff units.csv pixels.csv --replayed-scale 16 --replayed-y-down --replayed-origin 0,12", allWell)
	expect(t, "diff pixels.csv gate.replay --scale 16 --y-down --origin 0,12", allWell)
}

func TestMistakesLoseNothing(t *testing.T) {
	workFolder(t)
	write(t, "empty.txt", "# nothing\n")
	before := read(t, "gate.replay")
	for line, message := range map[string]string{
		"":                                  "name a command",
		"verfy gate.replay":                 "verify",
		"verify":                            "at least one file",
		"verify missing.replay":             "missing.replay: ",
		"verify gate.yaml":                  "a level, not a replay",
		"verify gate.replay --tolerance -1": "0 or more",
		"verify --junit gate.replay other.replay":             "ends in .xml",
		"check gate.replay":                                   "a replay, not a level",
		"record gate.yaml -o gate.replay":                     "--take",
		"record gate.yaml --take 1=1.txt":                     "-o",
		"record gate.yaml --take 5=1.txt -o gate.replay":      "from 1 to 4",
		"record gate.yaml --take 3=1.txt -o gate.replay":      "no spawn for character 3",
		"record gate.yaml --take 1=empty.txt -o gate.replay":  "is empty",
		"record gate.yaml --take 1=1.txt --take 1=2.txt -o x": "twice",
		"record gate.yaml --take 1=1.txt -o ./gate.yaml":      "is an input",
		"record gate.yaml --take 1=1.txt -o wall.yaml":        "not a replay",
		"record gate.yaml --take 1=1.txt -o no/x.replay":      "folder no does not exist",
		"state gate.replay --ticks -1":                        "whole number",
		"state gate.replay --ticks 4320001":                   "24 hours",
		"state gate.replay --mode recordd":                    `did you mean "recorded"`,
		"render gate.replay -o gate.yaml":                     ".png or .gif",
		"render gate.replay --from 1 -o x.png":                ".gif",
		"render gate.replay --from 9 --to 1 -o x.gif":         "after its end",
		"render gate.replay --tick 1 --to 2 -o x.gif":         "not both",
		"export gate.replay -o gate.replay":                   "is an input",
		"diff 1.txt gate.replay":                              "1.txt:1:1: no header row",
	} {
		stdout := expect(t, line, badInput, message)
		if stdout != "" {
			t.Errorf("%s printed %q", line, stdout)
		}
	}
	if read(t, "gate.replay") != before || read(t, "gate.yaml") != rt.Gate || read(t, "wall.yaml") != rt.Gate+rt.Wall {
		t.Error("a file was overwritten")
	}
}

func TestVersion(t *testing.T) {
	expect(t, "--version", allWell, assets.Version, "level format ", "replay format ", "rules ")
}
