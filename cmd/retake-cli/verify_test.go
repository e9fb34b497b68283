package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	rt "retake/timeline/replaytest"
)

func TestGoalOnly(t *testing.T) {
	workFolder(t)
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
	workFolder(t)
	write(t, "sub/orphan.replay", read(t, "gate.replay"))
	expect(t, "verify sub --own-copy", allWell, "in sync on its own copy of the level, 200 ticks")
}

// twoEdits makes six replays of gate.yaml, of which two leave orange idle. Then it moves blue, which all
// of them notice, and builds a wall, which costs the four winners their goal.
func twoEdits(t *testing.T) {
	t.Helper()
	workFolder(t)
	for i := range 3 {
		expect(t, fmt.Sprintf("record gate.yaml --take 1=1.txt --take 2=2.txt -o win%d.replay", i), allWell)
	}
	for i := range 2 {
		expect(t, fmt.Sprintf("record gate.yaml --take 1=1.txt -o idle%d.replay", i), allWell)
	}
	write(t, "gate.yaml", strings.Replace(rt.Gate, "[2, 1]", "[2.25, 1]", 1)+rt.Wall)
}

func TestAFolderLeadsWithItsEditsByHarm(t *testing.T) {
	twoEdits(t)
	const lead = "`wall`: 4 goals lost (`wall` was added, in gate.yaml)\n" +
		"`blue`: 6 drifted, no goal lost to it (`blue` was moved, in gate.yaml)\n\n"
	text := expect(t, "verify .", finding, "win2.replay: ", "goal lost (recorded at tick 188): `blue`, `wall`\n",
		"--details lists the desyncs of 1 more replay")
	if !strings.HasPrefix(text, lead) {
		t.Errorf("got %s", text)
	}
	if all := expect(t, "verify . --details", finding); strings.Count(all, "no longer reaches") != 4 {
		t.Errorf("got %s", all)
	}
	const edits = `{"edits":[{"blame":"wall","desynced":4,"goals_lost":4},{"blame":"blue","desynced":6,"goals_lost":0}],`
	if got := compact(t, expect(t, "verify . --json", finding)); !strings.HasPrefix(got, edits) {
		t.Errorf("got %s", got)
	}
	write(t, "gate.yaml", strings.Replace(rt.Gate, "[2, 1]", "[2.25, 1]", 1)+"  - {id: box, kind: crate, at: [0, 1]}\n")
	write(t, "runs/notes.txt", "")
	expect(t, "record gate.yaml --take 1=1.txt -o runs/below.replay", allWell)
	expect(t, "verify win0.replay win1.replay", finding, "`blue`: 2 drifted, all still win",
		"stderr: win0.replay and win1.replay: note: not compared, being new in the level: box\n")
	write(t, "gate.yaml", strings.Replace(rt.Gate, "[2, 1]", "[1, 1]", 1))
	expect(t, "verify .", finding, "(`blue` was moved, in gate.yaml)") // However each replay names it.
}

func TestOneReportOnAFolder(t *testing.T) {
	twoEdits(t)
	write(t, "gate.yaml", strings.Replace(read(t, "gate.yaml"), "id: wall", `id: "<script>"`, 1))
	write(t, "cut.replay", "")
	here, _ := filepath.Abs(".")
	expect(t, "report "+here+" -o a.html", badInput, "a.html: 0 passed, 6 failed, 1 could not be read")
	expect(t, "verify . -o b.html", badInput)
	page := read(t, "a.html")
	worst, next := strings.Index(page, "4 goals lost"), strings.Index(page, "6 drifted")
	if worst < 0 || next < worst || !strings.Contains(page, "cut.replay") || strings.Count(page, "<img") != 4 {
		t.Error("the page lacks its ranked edits, their pictures, or the bad file")
	}
	if strings.Contains(page, "<script") || strings.Contains(page, here) || page != read(t, "b.html") {
		t.Error("the page has a script or the folder's path, or is not the one that verify writes")
	}
}

func TestAcceptOneEdit(t *testing.T) {
	twoEdits(t)
	idle := read(t, "idle0.replay")
	expect(t, "accept . --only bleu", badInput, "no desync is blamed on `bleu`", `"blue"`)
	expect(t, "accept idle0.replay win0.replay --only wall", finding, "idle0.replay: unchanged; still desynced by `blue`",
		"win0.replay: accepted, but the goal is lost")
	if read(t, "idle0.replay") != idle {
		t.Error("a replay that does not blame the edit was written")
	}
	expect(t, "accept . --only blue", allWell, "win1.replay: accepted; still desynced by `wall`")
	if text := expect(t, "verify .", finding, "`wall`: 3 goals lost", "3 passed"); strings.Contains(text, "`blue`") {
		t.Errorf("got %s", text)
	}
	write(t, "gate.yaml", strings.Replace(read(t, "gate.yaml"), rt.Wall, "", 1))
	expect(t, "verify gate.replay win1.replay win2.replay", allWell)
}

func TestRequireWin(t *testing.T) {
	workFolder(t)
	write(t, "compose.yml", "services: {}\n")
	write(t, "retake-import.yaml", "unit: 16\n")
	write(t, "retake-project.yaml", "name: Ours\n")
	expect(t, "verify .", allWell)
	expect(t, "verify . --require-win --junit out.xml", finding, "wall.yaml: no replay wins", "1 of 2 levels won",
		"compose.yml: note: skipped")
	if xml := read(t, "out.xml"); !strings.Contains(xml, `tests="3" failures="1"`) {
		t.Errorf("got %s", xml)
	}
	if got := compact(t, expect(t, "verify . --require-win --json", finding)); !strings.Contains(got, `"unwon":["wall.yaml"]`) {
		t.Errorf("got %s", got)
	}
	write(t, "wall.yaml", rt.Gate)
	expect(t, "record wall.yaml --take 1=1.txt -o idle.replay", allWell)
	expect(t, "verify idle.replay --require-win", finding, "wall.yaml: no replay wins")
	expect(t, "verify idle.replay --require-win --level gate.yaml", finding, "gate.yaml: no replay wins")
	write(t, "runs/notes.txt", "")
	expect(t, "verify runs --require-win", badInput, "no .replay file")
	expect(t, "record wall.yaml --take 1=1.txt --take 2=2.txt -o runs/any.replay", allWell)
	expect(t, "verify . --require-win", allWell, "2 of 2 levels won")
	write(t, "new/level.yaml", rt.Gate)
	expect(t, "verify new --require-win", finding, "0 of 1 level won")
}

func TestCheckOfFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a/gate.yaml", rt.Gate)
	write(t, "a/b/idle.yml", strings.Replace(rt.Gate, ", when: [plate]", "", 1))
	write(t, "a/.hidden/bad.yaml", "size: [")
	write(t, "empty/compose.yml", "services: {}\n")
	expect(t, "check empty", badInput, "no level is in this folder", "compose.yml: note: skipped")
	got := compact(t, expect(t, "check a --json", finding))
	if !strings.Contains(got, `"problems":[{"line":8,"column":5,"entity":"plate","message":`) ||
		!strings.Contains(got, `gate.yaml","problems":[]}]}`) {
		t.Errorf("got %s", got)
	}
	write(t, "a/typo.yaml", strings.Replace(rt.Gate, "when", "wehn", 1))
	expect(t, "check a --json --junit out.xml", badInput, `"errors"`)
	if xml := read(t, "out.xml"); !strings.Contains(xml, `tests="3" failures="1" errors="1"`) ||
		!strings.Contains(xml, "idle.yml:8:5: ") {
		t.Errorf("got %s", xml)
	}
}

func TestWildcardsNeedNoShell(t *testing.T) {
	workFolder(t)
	write(t, ".lock.yaml", "")
	write(t, "a/b/deep.yaml", rt.Gate)
	expect(t, "check *.yaml", allWell, "gate.yaml: ok", "wall.yaml: ok")
	expect(t, "check **/d*.yaml", allWell, "deep.yaml: ok")
	expect(t, "state g?te.replay", allWell)
	expect(t, "verify *.replay no*.replay", badInput, "gate.replay: in sync", "stderr: no*.replay: ")
}

func TestRequireWinWithNoLevelIsNoPass(t *testing.T) {
	workFolder(t)
	expect(t, "record gate.yaml --take 1=1.txt -o idle.replay", allWell)
	write(t, "sub/orphan.replay", read(t, "idle.replay"))
	expect(t, "verify sub --own-copy --require-win --junit out.xml", badInput, "no level to check")
	if report := read(t, "out.xml"); !strings.Contains(report, `errors="1"`) {
		t.Errorf("the report passes: %s", report)
	}
}

func TestRequireWinCoversAListedLevelThatASearchPassesOver(t *testing.T) {
	workFolder(t)
	write(t, "retake-project.yaml", "levels: [gate.yaml, wall.yaml, .drafts/cave.yaml]\n")
	write(t, "wall.yaml", "name: Wall\n")
	write(t, ".drafts/cave.yaml", rt.Gate)
	expect(t, "verify . --require-win", finding, "wall.yaml: no replay wins", "cave.yaml: no replay wins", "1 of 3 levels")
}

func TestABadLevelLeavesNoOldReport(t *testing.T) {
	workFolder(t)
	expect(t, "verify . --junit out.xml -o out.html", allWell)
	expect(t, "verify . --junit out.xml -o out.html --level gone.yaml", badInput, "stderr: gone.yaml")
	if !strings.Contains(read(t, "out.xml"), `errors="1"`) || !strings.Contains(read(t, "out.html"), "gone.yaml") {
		t.Error("a report still tells of the run before")
	}
}

func TestAReportOnOneReplayLeavesOutItsFolder(t *testing.T) {
	workFolder(t)
	write(t, "private/orphan.replay", read(t, "gate.replay"))
	path, _ := filepath.Abs("private/orphan.replay")
	expect(t, "report "+path+" -o out.html", allWell)
	if page := read(t, "out.html"); strings.Contains(page, "private") || !strings.Contains(page, "there is no orphan.yaml") {
		t.Error("the page has the replay's folder, or lacks the note on its level")
	}
}
