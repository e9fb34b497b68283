package main

import (
	"path/filepath"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/verify"
)

// corridor is won however long the keys are held, so the test does not depend on the machine's speed.
const corridor = `version: 1
size: [32, 12]

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [12, 1], character: 2}
  - {id: plate, kind: button, at: [0, 1]}
  - {id: gate, kind: pillar, at: [20, 1], size: [1, 6], move: [0, -6], when: [plate]}
  - {id: orb, kind: goal, at: [22, 1]}
`

// winCorridor records both takes.
const winCorridor = "key 1 keydown a sleep 1.5 keyup a key 2 keydown Right sleep 5 keyup Right key Escape"

// saved presses Ctrl+S, and verifies the files as the command line does.
func (d *desktop) saved() (*verify.Replay, *verify.Result) {
	d.t.Helper()
	d.untilTitled("a.yaml * - Retake")
	d.script("key ctrl+s")
	d.untilTitled("a.yaml - Retake")
	opened, err := verify.Open(d.path("a.replay"), verify.LevelChoice{})
	d.check(err)
	result, err := verify.Recording(d.t.Context(), opened.Stage, opened.Recording, verify.Options{})
	d.check(err)
	return opened, result
}

func TestTheMainJobInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	d.write("a.yaml", corridor)
	d.start("a.yaml", d.path("a.yaml"))

	d.script(winCorridor)
	opened, result := d.saved()
	if result.Failed() || result.GoalTick == sim.NoTick {
		t.Fatalf("after recording: %s", result.Summary())
	}

	// A wall in the middle of the viewport, which is the middle of the level.
	d.script("key b mousemove 578 417 sleep 0.3 mousedown 1 sleep 0.3")
	d.script("mousemove 590 380 sleep 0.3 mousemove 601 330 sleep 0.3 mouseup 1")
	walled, result := d.saved()
	wall, contact := walled.Stage.Level.Find("platform-1"), 0
	for track := opened.Recording.CharacterTracks[1]; contact < track.Samples; contact++ {
		if at, _ := track.At(contact); sim.BoxAt(at, sim.Spawn.Size).Overlaps(wall.Box()) {
			break
		}
	}
	if f := result.Findings; result.Desyncs() != 1 || f[0].Body != "orange" || f[0].FirstTick != contact ||
		result.LostGoal() == nil {
		t.Fatalf("with a wall at %v, touched at tick %d: %v", wall.At, contact, result.Details())
	}

	// A bookmark shows where the playhead is: first after a drag out and back, then at the desync's marker.
	d.script("mousemove 900 532 sleep 0.3 mousedown 1 sleep 0.3")
	d.script("mousemove 1200 532 sleep 0.3 mousemove 160 532 sleep 0.3 mouseup 1 sleep 0.3")
	d.script("key m sleep 0.5 key Return sleep 0.5 key bracketright key m sleep 0.5 key Return")
	d.script("sleep 0.5")
	marked, _ := d.saved()
	if marks := marked.Recording.Bookmarks; len(marks) != 2 || marks[0].Tick == 0 || marks[0].Tick >= contact ||
		marks[1] != (timeline.Bookmark{Tick: contact, Name: "Bookmark 2"}) {
		t.Fatalf("bookmarks: %v", marks)
	}

	d.script("key ctrl+z key ctrl+z key ctrl+z")
	_, result = d.saved()
	if text := d.read("a.yaml"); text != corridor || result.Failed() {
		t.Fatalf("after undo: %s\n%s", result.Summary(), text)
	}

	d.script("key ctrl+shift+z")
	d.until("there is recovery data", func() bool {
		files, _ := filepath.Glob(d.path("retake/recovery/*.json"))
		return len(files) > 0
	})
	d.kill()
	d.start("Retake")
	d.script("sleep 1 key Return")
	d.saved()
	if file, err := new(levels.Options).Load(d.path("a.yaml")); err != nil || file.Level.Find(wall.ID) == nil {
		t.Fatalf("the wall was not recovered: %v", err)
	}
}

// A panic in any of these would end the editor before it could save.
func TestEveryPanelAndDialogOpens(t *testing.T) {
	d := newDesktop(t)
	d.start("Retake")
	for _, key := range []string{"F1", "ctrl+k", "ctrl+o", "ctrl+i", "ctrl+g", "ctrl+f", "F3", "F4", "k", "F5"} {
		d.script("key " + key + " sleep 0.4 key Escape sleep 0.2")
	}
	for _, command := range []string{"about", "controls and sound", "light theme", "tolerance"} {
		d.script("key ctrl+k sleep 0.4")
		d.do("type", command)
		d.script("key Return sleep 0.4 key Escape sleep 0.2")
	}
	for _, x := range []string{"90", "146", "1075", "1145", "1207"} {
		d.script("mousemove " + x + " 73 sleep 0.2 click 1 sleep 0.3")
	}
	d.script("key ctrl+s sleep 0.5")
	d.do("type", d.path("copy"))
	d.script("key Return")
	d.untilTitled("copy.yaml - Retake")
	d.script("key ctrl+q")
	d.check(d.editor.Wait())
	if settings := d.read("retake/settings.json"); !strings.Contains(settings, `"light_theme": true`) {
		t.Fatalf("the settings are %s", settings)
	}
}
