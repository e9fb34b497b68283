package main

import (
	"encoding/json"
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

func TestBench(t *testing.T) {
	workFolder(t)
	var figures map[string]json.RawMessage
	printed := expect(t, "bench gate.replay --threads 1 --json --pprof cpu.pprof", allWell)
	if err := json.Unmarshal([]byte(printed), &figures); err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"ns_per_tick", "seek_p50_us", "seek_p99_us", "checkpoint_bytes", "systems"} {
		if value := string(figures[key]); value == "" || value == "0" || strings.Contains(value, ".") {
			t.Errorf("%s is %q", key, value)
		}
	}
	if string(figures["threads"]) != "1" || read(t, "cpu.pprof") == "" {
		t.Errorf("%s threads, or an empty profile", figures["threads"])
	}
	expect(t, "bench gate.replay", allWell, "pillar", "random seek")
	expect(t, "bench gate.replay --pprof gate.yaml", badInput, "must end in .pprof")
	expect(t, "bench gate.replay --threads 0", badInput)
}

func TestStateListsBallCentres(t *testing.T) {
	workFolder(t)
	write(t, "gate.yaml", rt.Gate+"  - {id: pit, kind: balls, at: [12, 1], size: [2, 1], count: 2, radius: 0.5}\n")
	expect(t, "state gate.replay", allWell, "2 balls")
	var states []struct{ Bodies map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(expect(t, "state gate.replay --ticks 0 --json", allWell)), &states); err != nil {
		t.Fatal(err)
	}
	if got := compact(t, string(states[0].Bodies["pit"])); got != `{"balls":[[12.5,1.5],[13.5,1.5]]}` {
		t.Errorf("got %s", got)
	}
}
