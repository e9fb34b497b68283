package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"retake/sim/simtest"
)

func (d *desktop) read(name string) string {
	d.t.Helper()
	data, err := os.ReadFile(d.path(name))
	d.check(err)
	return string(data)
}

func TestKeysThatTypeCharactersRunNoCommands(t *testing.T) {
	d := newDesktop(t)
	d.check(exec.Command(simtest.Tool(t, "setxkbmap"), "-display", d.display, "de").Run())
	d.check(os.WriteFile(d.path("a.yaml"), []byte(corridor), 0o644))
	d.start("a.yaml", d.path("a.yaml"))

	// Keys are X11's codes: 108 is AltGr, and 10, 11 and 17 are 1, 2 and 8. A recording would leave a replay.
	d.script("keydown 108 key 11 keyup 108 sleep 0.3 key super+1 sleep 0.3")

	// Into the level's name: Option as macOS reports it, AltGr as Windows and as X11 do, and a shortcut that is none.
	d.script("mousemove 1200 137 sleep 0.3 click 1 sleep 0.3 key x")
	for _, chord := range []string{"key alt+l", "key ctrl+alt+q", "keydown 108 key 17 keyup 108", "key ctrl+b"} {
		d.script(chord + " sleep 0.1 key 10 sleep 0.2")
	}
	d.script("key Return")
	d.untilTitled("a.yaml * - Retake")
	d.script("key ctrl+s")
	d.untilTitled("a.yaml - Retake")
	if _, err := os.Stat(d.path("a.replay")); err == nil || !strings.Contains(d.read("a.yaml"), "x11[11") {
		t.Fatalf("a replay: %v; the level:\n%s", err == nil, d.read("a.yaml"))
	}
}
