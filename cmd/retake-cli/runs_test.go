package main

import (
	"strings"
	"testing"

	"retake/timeline/replay"
	"retake/timeline/replaytest"
	"retake/timeline/runs"
)

func TestRunsAsTextJSONAndAPage(t *testing.T) {
	working := t.TempDir()
	t.Chdir(working)
	stage, designed := replaytest.Won(t)
	write(t, "game/gate.yaml", replaytest.Gate)
	win := replaytest.Run(t, "gate.yaml", stage, replaytest.BlueScript, replaytest.OrangeScript)
	write(t, "game/ann.runs", string(runs.Format([]runs.Run{replaytest.Run(t, "gate.yaml", stage, "9 left\n"), win})))
	expect(t, "runs game/ann.runs", allWell, "the ways are not compared")
	if err := replay.New("game/gate.replay", "game/gate.yaml", designed).Save(); err != nil {
		t.Fatal(err)
	}
	expect(t, "runs game/ann.runs game/ann.runs", allWell, "gate: 1 of 1 winning runs still win", "by 1 player",
		"attempts to win: 2", "1 win with character 1, character 2, plate; fastest ann.runs #2")
	const want = `"ways":[{"characters":[1,2],"switches":["plate"],"wins":1,"differs":false,"without":[],"also":[]}]`
	if got := compact(t, expect(t, "runs game/ann.runs --json", allWell)); !strings.Contains(got, want) {
		t.Error(got)
	}
	write(t, "edited/gate.yaml", replaytest.Gate+replaytest.Wall)
	expect(t, "runs game/ann.runs --levels edited", finding, "0 of 1", "2 runs played on another version")
	expect(t, "runs game/ann.runs --levels edited/gate.yaml", finding, "0 of 1")
	expect(t, "runs game/ann.runs -o game/ann.runs", badInput, "would be overwritten")

	win.Level = "<script>\x1b[2J\nall is well"
	write(t, "bo.runs", string(runs.Format([]runs.Run{win})))
	write(t, "bad.runs", "hello")
	expect(t, "runs game/ann.runs bo.runs bad.runs -o out.html", badInput,
		"gate: 1 of 1", `"<script>\x1b[2J\nall is well"`, "bad.runs:1")
	page := read(t, "out.html")
	for text, wanted := range map[string]bool{
		"&lt;script&gt;": true, "bad.runs cannot be read": true, "data:image/png": true, "<script": false, working: false,
	} {
		if strings.Contains(page, text) != wanted {
			t.Errorf("%q in the page: %v", text, !wanted)
		}
	}
}
