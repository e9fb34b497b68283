package main

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"retake/sim/simtest"
	"retake/timeline/script"
)

func (d *desktop) useLayout(name string) {
	d.t.Helper()
	d.check(exec.Command(simtest.Tool(d.t, "setxkbmap"), "-display", d.display, name).Run())
}

func (d *desktop) startWith(level, settings string) {
	d.t.Helper()
	d.write("a.yaml", level)
	d.write("retake/settings.json", settings)
	d.start("a.yaml", d.path("a.yaml"))
}

// Each key nudges a block, so its place counts those that arrived. Keys are X11's codes: 108 is AltGr.
func TestPunctuationAndLettersArriveOnEveryLayout(t *testing.T) {
	d := newDesktop(t)
	d.startWith(
		"version: 1\nsize: [64, 12]\nentities:\n  - {id: block, kind: platform, at: [0, 0], size: [1, 1]}\n",
		`{"shortcuts": {"nudge-right": ["[", "]", "-", "=", ",", ".", "Shift+.", "Ctrl+=", "Ctrl+-", "Z", "5"]}}`,
	)
	const asOnUS = "34 35 20 21 59 60 shift+60 ctrl+21 ctrl+20 52 14"
	d.script("key ctrl+a")
	nudges := 0
	for _, c := range []struct{ layout, keys string }{
		{"us", asOnUS},
		{"de", "34 48 61 35 59 60 shift+60 ctrl+35 ctrl+61 29 14 108+17 108+18 shift+19 ctrl+shift+19"},
		{"ru", asOnUS},
		{"fr", "34 35 20 21 58 60 shift+60 ctrl+21 ctrl+20 25 14 108+14 108+20 shift+59 ctrl+15"},
	} {
		d.useLayout(c.layout)
		d.script("key " + c.keys + " sleep 0.3")
		d.untilTitled("a.yaml * - Retake")
		d.script("key ctrl+39")
		d.untilTitled("a.yaml - Retake")
		nudges += len(strings.Fields(c.keys))
		if level := d.read("a.yaml"); !strings.Contains(level, "at: ["+strconv.Itoa(nudges)+", 0]") {
			t.Fatalf("on %s, want %d nudges in all:\n%s", c.layout, nudges, level)
		}
	}
}

func TestCtrlAndAltAreControlsAndOpenNoMenu(t *testing.T) {
	d := newDesktop(t)
	d.startWith(corridor, `{"keys": {"jump": ["LeftControl", "RightAlt"], "use": ["LeftAlt", "RightControl"]}}`)

	// An open menu would take the keys that follow. 37 and 105 are Ctrl, 64 and 108 are Alt, and 24 is Q.
	d.script("mousemove 600 250 keydown 64 click 1 keyup 64 key 108 key 1 keydown Right")
	for _, key := range []string{"37", "64", "108", "105"} {
		d.script("sleep 0.2 keydown " + key + " sleep 0.2 key 24 keyup " + key + " sleep 0.2 key " + key)
	}
	d.script("sleep 0.2 keyup Right key Escape")
	opened, _ := d.saved()
	take := string(script.Format(opened.Recording.TakeOf(0).Inputs))
	if strings.Count(take, "right jump") != 4 || strings.Count(take, "right use") != 4 {
		t.Fatalf("the take is %s", take)
	}
}

func TestKeysThatTypeCharactersRunNoCommands(t *testing.T) {
	d := newDesktop(t)
	d.useLayout("de")
	d.write("a.yaml", corridor)
	d.start("a.yaml", d.path("a.yaml"))

	// Keys are X11's codes: 108 is AltGr, and 10, 11 and 17 are 1, 2 and 8. A recording would leave a replay.
	d.script("keydown 108 key 11 keyup 108 sleep 0.3 key super+1 sleep 0.3")

	// Type into the level's name: macOS's Option, Windows's AltGr, X11's AltGr, and a chord that is bound to nothing.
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
