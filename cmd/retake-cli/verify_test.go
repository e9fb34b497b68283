package main

import (
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

func TestGoalOnly(t *testing.T) {
	project(t)
	write(t, "nudged.yaml", strings.Replace(rt.Gate, "[4, 1]", "[5, 1]", 1))
	expect(t, "verify gate.replay --level nudged.yaml", finding)
	expect(t, "verify gate.replay --level nudged.yaml --goal-only --junit out.xml", allWell, "`orange` was moved")
	if xml := read(t, "out.xml"); !strings.Contains(xml, `failures="0"`) {
		t.Errorf("got %s", xml)
	}
	expect(t, "verify gate.replay --level wall.yaml --goal-only", finding, "goal lost")
	expect(t, "record gate.yaml --take 1=1.txt -o idle.replay", allWell)
	expect(t, "verify idle.replay --goal-only", allWell, "no goal to lose")
}

func TestOwnCopyIsSaidOnce(t *testing.T) {
	project(t)
	write(t, "sub/orphan.replay", read(t, "gate.replay"))
	expect(t, "verify sub --own-copy", allWell, "in sync on its own copy of the level, 200 ticks")
}
