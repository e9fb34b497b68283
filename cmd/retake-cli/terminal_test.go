package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"retake/timeline/export"
	rt "retake/timeline/replaytest"
)

func TestTextFromFilesCannotSteerTheTerminal(t *testing.T) {
	workFolder(t)
	const name, id = "a\x1b[2J\u009b\u202e\x9b", "wa\u202ell"
	if err := os.WriteFile(name+".replay", []byte(read(t, "gate.replay")), 0o644); err != nil {
		t.Skip("no such names here:", err)
	}
	write(t, "lost.replay", strings.Replace(read(t, "gate.replay"), "gate.yaml", `"x\e]0;title\a\r.yaml"`, 1))
	write(t, "gate.yaml", strings.ReplaceAll(rt.Gate, "orange", id)+rt.Wall)
	write(t, "bad.yaml", `size: [1, 1]`+"\n"+`entities: [{id: a, kind: spawn, at: [0, 0], character: "\r9"}]`)
	expect(t, "verify "+name+".replay", finding, `a\u001b[2J\u009b\u202e\x9b.replay: `, `wa\u202ell`)
	expect(t, "verify lost.replay", badInput, `x\u001b]0;title\u0007\u000d.yaml`)
	expect(t, "check bad.yaml", badInput, `not \u000d9`)

	printed := expect(t, "state gate.replay --json", allWell, `"wa\u202ell"`)
	var states []export.State
	if err := json.Unmarshal([]byte(printed), &states); err != nil || states[0].Bodies[id].At == nil {
		t.Errorf("%v in %s", err, printed)
	}
}

func TestCompletionScriptsAreUnchanged(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		var want strings.Builder
		root := rootCommand()
		root.SetOut(&want)
		root.SetArgs([]string{"completion", shell})
		if err := root.Execute(); err != nil || expect(t, "completion "+shell, allWell, "retake-cli") != want.String() {
			t.Errorf("%s: %v, or another script", shell, err)
		}
	}
	expect(t, "__complete ver", allWell, "verify\t")
}

func TestResultsThatCannotBePrintedAreNoPass(t *testing.T) {
	workFolder(t)
	readOnly, err := os.Open("gate.yaml")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = readOnly.Close() }()
	for _, line := range []string{"check .", "verify .", "state gate.replay", "verify . --json"} {
		var stderr strings.Builder
		status := run(t.Context(), strings.Fields(line), readOnly, &stderr)
		if status != badInput || !strings.Contains(stderr.String(), "write gate.yaml") {
			t.Errorf("%s exits with %d, and says %q", line, status, &stderr)
		}
	}
}
