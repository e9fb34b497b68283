package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

const emptyMap = `<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"></map>`

// writers holds a command line for each file that one can write, by the file's path.
var writers = map[string]string{
	"r.replay":                      "record gate.yaml --take 1=1.txt -o r.replay",
	"s.replay":                      "solve open.yaml -o s.replay",
	"out/gate.replay":               "repair gate.replay -o out",
	"out/twostep.shortcut-1.replay": "check twostep.yaml --shortcuts --budget 0.2Mticks -o out",
	"out/map.yaml":                  "import map.tmx -o out --force",
	"o.png":                         "render gate.replay --size 16x16 -o o.png",
	"o.html":                        "report gate.replay -o o.html",
	"o.json":                        "export gate.replay -o o.json",
	"level.json":                    "export gate.yaml -o level.json",
	"o.csv":                         "export gate.replay -o o.csv",
	"schema.json":                   "schema -o schema.json",
	"o.pprof":                       "bench gate.replay --pprof o.pprof",
	"o.xml":                         "verify gate.replay --junit o.xml",
}

// writersProject enters a folder with what the writers need. In it, gate.replay needs a repair.
func writersProject(t *testing.T) {
	t.Helper()
	workFolder(t)
	write(t, "map.tmx", emptyMap)
	write(t, "open.yaml", strings.Replace(rt.Gate, "[28, 1]", "[6, 1]", 1))
	write(t, "twostep.yaml", read(t, "open.yaml"))
	write(t, "gate.yaml", strings.Replace(rt.Gate, "[28, 1]", "[30.5, 1]", 1))
	write(t, "out/empty", "")
}

func TestNoCommandReplacesOtherWork(t *testing.T) { wantOtherWorkKept(t, false) }

func TestNoCommandReplacesOtherWorkThroughALink(t *testing.T) { wantOtherWorkKept(t, true) }

func wantOtherWorkKept(t *testing.T, throughLink bool) {
	t.Helper()
	writersProject(t)
	whole := read(t, "gate.replay")
	others := map[string]string{
		"newer":      strings.Replace(whole, fmt.Sprint("version: ", replay.FormatVersion), "version: 99", 1),
		"conflicted": strings.Replace(whole, "takes:", "<<<<<<< HEAD\ntakes:", 1),
		"cut":        whole[:len(whole)-20],
		"level":      rt.Gate,
		"JSON level": `{"size": [8, 4]}`,
		"map":        emptyMap,
		"package":    `{"name": "game"}`,
		"notes":      "to do\n",
	}
	for path, line := range writers {
		for name, text := range others {
			if strings.HasSuffix(name, "level") && path == "out/map.yaml" {
				continue
			}
			if throughLink {
				link(t, strings.Repeat("../", strings.Count(path, "/"))+"other.txt", path)
			}
			write(t, path, text)
			if throughLink || name != "notes" {
				expect(t, line, badInput, "would be overwritten")
			}
			if read(t, path) != text || os.Remove(path) != nil {
				t.Fatalf("%s replaced the %s", line, name)
			}
		}
	}
}

func TestEveryCommandReplacesItsOwnOutput(t *testing.T) {
	writersProject(t)
	for path, line := range writers {
		for range 2 {
			var stderr strings.Builder
			if run(t.Context(), strings.Fields(line), new(strings.Builder), &stderr) == badInput || read(t, path) == "" {
				t.Errorf("%s: %s", line, &stderr)
			}
		}
	}
}

func TestExportLeavesTheReplaysLevelAlone(t *testing.T) {
	workFolder(t)
	expect(t, "export gate.yaml -o level.json", allWell)
	expect(t, "record level.json --take 1=1.txt -o a.replay", allWell)
	expect(t, "export a.replay -o level.json", badInput, "is an input")
	expect(t, "export a.replay --level wall.yaml -o level.json", badInput, "is an input")
	expect(t, "check level.json", allWell)
}

func TestCommandsKeepAReplaysComments(t *testing.T) {
	writersProject(t)
	text := "# why\n" + strings.Replace(read(t, "gate.replay"), "48 right", "48 right # plate", 1)
	for line, path := range map[string]string{
		"accept gate.replay":                             "gate.replay",
		"repair gate.replay --write":                     "gate.replay",
		"repair gate.replay -o out":                      "out/gate.replay",
		"record gate.yaml --take 1=1.txt -o gate.replay": "gate.replay",
		"solve open.yaml -o gate.replay":                 "gate.replay",
	} {
		write(t, "gate.replay", text)
		run(t.Context(), strings.Fields(line), new(strings.Builder), new(strings.Builder))
		if got := read(t, path); got == text || !strings.HasPrefix(got, "# why\n") || !strings.Contains(got, "# plate\n") {
			t.Errorf("%s gives\n%s", line, got)
		}
	}
}
