package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/editor"
	"retake/editor/editortest"
	"retake/editor/run"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// Orange's front is at 4.75 + 0.16*(tick-42), which passes 15 at tick 107.
const (
	wallDesync = "orange left its path at 00:02.14: platform-1 was added"
	wallLoss   = "orange no longer reaches the goal at 00:03.76: platform-1 was added"
)

func TestMarkersFollowADragAndVanishOnUndo(t *testing.T) {
	s := won(t)
	addWall(s)
	wantFindings(t, s, wallDesync, wallLoss)
	s.Tab.Press(at(15.5, 3))
	s.Tab.Move(at(17.5, 3))
	wantFindings(t, s, "orange left its path at 00:02.38: platform-1 was added",
		"orange no longer reaches the goal at 00:03.76: finding the cause…")
	s.Tab.Move(at(17.5, 6))
	wantFindings(t, s)
	s.Keys("Esc", "Home")
	s.Settle()
	s.Keys("]")
	if s.Tab.Playhead() != 107 || s.Tab.Character != 1 || !s.Tab.Comparisons()[0].Off {
		t.Fatalf("at tick %d with %+v", s.Tab.Playhead(), s.Tab.Comparisons())
	}
	s.Keys("Ctrl+Z")
	wantFindings(t, s)
}

func TestWhatADesyncOffers(t *testing.T) {
	s := won(t)
	addWall(s)
	s.Drag(at(28.5, 1.5), at(27.5, 1.5))
	s.Settle()
	s.Run("revert")
	wantFindings(t, s)
	wantEntity(t, s, "orb", "at: [27, 1]")

	s.Keys("Ctrl+Z")
	s.Settle()
	s.Run("rerecord")
	s.Hold(30) // It waits for a control.
	s.Control("D", timeline.Right, true)
	s.Hold(10)
	s.Hold(100, timeline.Jump)
	s.Keys("Esc")
	wantTake(t, s, 1, "40/52 right/100 right jump")
	wantFindings(t, s)

	s.Keys("Ctrl+Z")
	wantFindings(t, s, wallDesync, wallLoss)
	s.Run("accept")
	wantFindings(t, s)
	if !s.Notice.Warning {
		t.Fatal("no word of the lost goal")
	}
}

func TestRenamingKeepsTheTracks(t *testing.T) {
	s := won(t)
	must(t, s.Tab.Rename("gate", "door"))
	wantFindings(t, s)
	s.Tab.Select(selecting("door"))
	s.Keys("Right")
	wantFindings(t, s, "door left its path at 00:00.00: door was moved")
}

func TestInterferenceShowsWhileRecording(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("1")
	s.Hold(200, timeline.Right) // Into the closed gate.
	s.Keys("2")
	s.Hold(35, timeline.Right)
	s.Hold(120)
	if findings := s.Tab.Findings(); len(findings) != 1 || findings[0].Body != "blue" ||
		findings[0].Cause != cause.Interference {
		t.Fatalf("got %+v", findings)
	}
}

func TestEveryTickGetsOneInputHoweverTheFramesFall(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("1")
	for range 60 {
		s.Frame(time.Second / 60)
	}
	s.Frame(time.Microsecond)
	for range 2 { // Two taps within one slow frame.
		s.Hold(0, timeline.Jump)
	}
	s.Frame(6 * editortest.TickTime)
	for s.Tab.Playhead() < 56 {
		s.Frame(editortest.TickTime)
	}
	s.Keys("Esc")
	wantTake(t, s, 0, "50/1 jump/1/1 jump/3")
	if len(s.Host.Heard) != 56 || !slices.IsSorted(s.Host.Heard) {
		t.Fatalf("heard %v", s.Host.Heard)
	}
}

func TestLosingTheKeysReleasesThemAndPauses(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("1")
	s.Control("D", timeline.Right, true)
	s.Hold(5)
	s.LoseKeys()
	s.Hold(99)
	s.Hold(2, timeline.Jump)
	s.Keys("Esc")
	wantTake(t, s, 0, "5 right/2 jump")
}

func TestRecordingFromThePlayheadIsTickExact(t *testing.T) {
	s := won(t)
	s.Tab.SeekTo(60)
	s.Keys("-", "R")
	s.Hold(8, timeline.Left) // At half speed.
	s.Keys("Esc", "End", "Shift+R")
	s.Hold(20, timeline.Jump)
	s.Control("E", timeline.Use, true)
	s.Keys(".", ".", "Esc")
	wantTake(t, s, 1, "40/20 right/4 left/4/2 use")
	s.Keys("Ctrl+Z", "Ctrl+Z")
	wantTake(t, s, 1, "40/160 right")
}

func TestAStickHasADeadZoneAndIsQuantised(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.SetGamepad(editor.Gamepad{Next: true})
	jump := editor.Gamepad{Controls: [timeline.ControlCount]bool{timeline.Jump: true}}
	for _, pad := range []editor.Gamepad{{X: 0.15, Y: -0.1}, {X: 0.575}, {X: -1}, jump, {}} {
		s.SetGamepad(pad)
		s.Hold(1)
	}
	s.Keys("Esc")
	wantTake(t, s, 1, "1/1 x=0.5/1 left/1 jump/1")
}

func TestBindingAKeyTakesItFromWhereItWas(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Settings.Bind(timeline.Jump, 1, "W")
	s.SaveSettings()
	s.Restart()
	if c, bound := s.Settings.ControlFor("W"); !bound || c != timeline.Jump {
		t.Fatalf("W is %v", c)
	}
}

func TestTransport(t *testing.T) {
	s := won(t)
	s.Host.Heard = nil
	for _, c := range []struct {
		keys         []string
		frames, want int
	}{
		{[]string{"Home", ".", ".", ","}, 9, 1},
		{[]string{"Space"}, 9, 10},
		{[]string{"Shift+[", "=", "="}, 5, 30},
		{[]string{"Shift+]", "-", "-"}, 3, 12},
		{[]string{"Shift+Space"}, 4, 29},
		{[]string{"Space", "Shift+L", "Space"}, 500, 200},
	} {
		s.Keys(c.keys...)
		s.Hold(c.frames)
		if s.Tab.Playhead() != c.want || s.Tab.World().Tick() != c.want {
			t.Fatalf("after %v the playhead is at %d, want %d", c.keys, s.Tab.Playhead(), c.want)
		}
	}
	if s.Tab.Playing || len(s.Host.Heard) != 9+3+171 {
		t.Fatalf("%d ticks were heard; only forward play at a modest speed should be", len(s.Host.Heard))
	}
	s.Keys("Ctrl+G")
	if s.Host.Text.Accept("9:99") == nil || s.Host.Text.Accept("0:01,5") != nil || s.Tab.Playhead() != 75 {
		t.Fatalf("at %d", s.Tab.Playhead())
	}
}

func TestPianoRollEdits(t *testing.T) {
	s := won(t)
	stroke := s.Tab.BeginStroke(0, timeline.Jump)
	stroke.Paint(run.TickRange{}, run.TickRange{From: 0, To: 99}, sim.FullTilt)
	stroke.Paint(run.TickRange{}, run.TickRange{From: 40, To: 50}, sim.FullTilt)
	s.Tab.EndStroke()
	wantTake(t, s, 0, "40 right/8 right jump/2 jump/18")
	s.Tab.SelectTicks(0, run.TickRange{From: 38, To: 42})
	s.Keys("Ctrl+C", "Insert")
	wantTake(t, s, 0, "44 right/8 right jump/2 jump/18")
	s.Tab.SetAxis(tools.Horizontal, -25)
	s.Tab.SelectTicks(0, run.TickRange{From: 0, To: 30})
	s.Keys("Delete")
	s.Tab.SeekTo(30)
	s.Run("trim")
	s.Keys("Ctrl+V")
	wantTake(t, s, 0, "8 right/4 x=-0.25/2 right/8 right jump/2 jump/6/2 right/2 right jump")
	for range 6 {
		s.Keys("Ctrl+Z")
	}
	wantTake(t, s, 0, "48 right/20")
	wantFindings(t, s)
}

func TestBookmarksMoveWithInsertedAndDeletedTicks(t *testing.T) {
	s := won(t)
	for tick, name := range map[int]string{5: "a", 12: "b", 14: "c", 30: "d"} {
		s.Tab.SetBookmark(tick, name)
	}
	for _, step := range []struct {
		from, to  int
		key, want string
	}{
		{10, 20, "Insert", "[{5 a} {22 b} {24 c} {40 d}]"},
		{20, 30, "Delete", "[{5 a} {20 b, c} {30 d}]"},
		{0, 0, "Ctrl+Z", "[{5 a} {22 b} {24 c} {40 d}]"},
		{35, 999, "Delete", "[{5 a} {22 b} {24 c} {35 d}]"},
		{35, 40, "Insert", "[{5 a} {22 b} {24 c} {35 d}]"}, // Past the take's end, nothing is delayed.
	} {
		s.Tab.SelectTicks(0, run.TickRange{From: step.from, To: step.to})
		s.Keys(step.key)
		if got := fmt.Sprint(s.Tab.Recording().Bookmarks); got != step.want {
			t.Errorf("after %s of %d-%d: got %s, want %s", step.key, step.from, step.to, got, step.want)
		}
	}
}

func TestAlternativesMutingAndBookmarksSurviveSaving(t *testing.T) {
	s := won(t)
	s.Run("keep-alternative")
	s.Keys("2")
	s.Hold(30, timeline.Left)
	s.Keys("Esc", "M")
	must(t, s.Host.Text.Accept("turn"))
	s.Keys("Shift+1", "Shift+M", "Ctrl+S")
	s.Restart()
	s.OpenAll(s.Path("a.replay"))
	s.Tab.UseAlternative(0)
	wantTake(t, s, 1, "40/160 right")
	name, _ := s.Tab.BookmarkAt(30)
	if r := s.Tab.Recording(); name != "turn" || r.Alternatives[0].Inputs.Len() != 30 || !r.TakeOf(0).Muted ||
		s.Tab.GoalTick() != sim.NoTick {
		t.Fatalf("got %+v", r)
	}
	if ghosts := s.Tab.Alternatives(); len(ghosts) != 1 || ghosts[0].Cast()[1].Len() != 30 {
		t.Fatal("the alternative is not played as a ghost")
	}
}

func TestPlaybackModes(t *testing.T) {
	s := won(t)
	addWall(s)
	orange := s.Tab.Stage().Characters[1]
	for mode, want := range map[string]float64{"inputs": 14.25, "recorded": 22.88, "corrected": 22.56} {
		s.Run("mode-" + mode)
		s.Tab.SeekTo(160)
		s.Settle()
		if got := s.Tab.World().Bodies[orange].Box.Min.X.Float(); got != want ||
			(len(s.Tab.Corrections()) > 0) != (mode == "corrected") {
			t.Errorf("%s: orange is at %v, with corrections %v", mode, got, s.Tab.Corrections())
		}
	}
}

func TestTracesAgainstAReplayAndEachOther(t *testing.T) {
	s := won(t)
	export := func(name string) {
		s.Run("export-trace")
		s.ChooseFile(name)
		s.Settle()
	}
	export("before.csv")
	addWall(s)
	export("after")
	want := []string{"orange's position is (14.25, 1), not (14.4, 1), from tick 107 (00:02.14)"}
	s.OpenAll(s.Path("before.csv"))
	wantFindings(t, s, want...)
	s.Keys("Ctrl+Z")
	wantFindings(t, s)

	s.OpenAll(s.Path("before.csv"), s.Path("after.csv"))
	wantFindings(t, s, want...)
	s.Keys("End")
	s.Settle()
	if got := s.Tab.Comparisons()[0]; len(s.Tabs) != 2 || got.Replayed.String() != "[14.25, 1]" || !got.Off {
		t.Fatalf("got %+v", got)
	}
	must(t, field(t, s, "replayed scale").Set("2"))
	s.Settle()
	if len(s.Tabs) != 2 || s.Tab.Findings()[0].FirstTick != 0 {
		t.Fatalf("got %+v", s.Tab.Findings())
	}

	s.Write("other.csv", "tick,body,x,y\n0,stranger,1,1\n")
	s.OpenAll(s.Path("before.csv"), s.Path("other.csv"))
	s.Settle()
	if verdict, inSync := s.Tab.Verdict(); inSync {
		t.Fatalf("traces with nothing in common: %s", verdict)
	}
}

func TestExportsAndVerifyingAFolder(t *testing.T) {
	s := won(t)
	addWall(s)
	s.Keys("Ctrl+S")
	s.Tab.Camera.Size.X, s.Tab.Camera.Size.Y = 160, 90
	s.Tab.Camera.Fit(s.Tab.Level().Bounds(), 0)
	for id, file := range map[string][2]string{
		"export-picture": {"out.png", "PNG"}, "export-clip": {"out.gif", "GIF89a"}, "export-report": {"out.html", "platform-1"}, "export-json": {"out.json", `"takes"`},
		"export-tmx": {"out.tmx", `name="platform-1"`}, "export-tmj": {"out.tmj", `"name": "platform-1"`},
	} {
		s.Run(id)
		s.ChooseFile(file[0])
		s.Settle()
		if !strings.Contains(s.Read(file[0]), file[1]) {
			t.Errorf("%s lacks %s", file[0], file[1])
		}
	}
	s.Run("verify-folder")
	s.ChooseFile("")
	s.Settle()
	if !strings.HasPrefix(s.Host.Question.Text, "platform-1: 1 goal lost\n\na.replay: ") {
		t.Errorf("got %+v", s.Host.Question)
	}
	s.Choose("Save JUnit XML…")
	s.ChooseFile("out.xml")
	s.Settle()
	if !strings.Contains(s.Read("out.xml"), "<failure") {
		t.Error("the JUnit file has no failure")
	}
	s.Run("sync-test")
	s.Settle()
	if !strings.Contains(s.Host.Question.Text, "200 ticks changed nothing") {
		t.Errorf("got %+v", s.Host.Question)
	}
}

func TestPlayModeLeadsToTheNextLevelAndKeepsTheRun(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("b.yaml", "size: [9, 9]")
	s.Write("c.yaml", strings.Replace(editortest.Gate, "name: Gate", "name: Last", 1))
	editing := s.Tab
	s.Say("For the designer")
	s.Keys("F5")
	if s.Notice.Text != "" {
		t.Fatalf("the player is told %q", s.Notice.Text)
	}
	s.Win()
	s.Hold(130)
	if s.Tab.Level().Name != "Last" || !strings.Contains(s.Notice.Text, "b has no spawn") {
		t.Fatalf("in %s, with %+v", s.Tab.Doc.Name(), s.Notice)
	}
	s.Keys("Ctrl+S")
	s.ChooseFile(s.Host.File.Name)
	if saved := s.Read("a-playtest.replay"); !strings.Contains(saved, "level: a.yaml\ngoal_tick: 188") {
		t.Fatalf("saved\n%s", saved)
	}
	s.Keys("Esc")
	if s.Game != nil || s.Tab != editing || editing.Unsaved() {
		t.Fatal("play mode touched the level that was being edited")
	}
	s.Choose("Use them")
	s.Settle()
	if editing.GoalTick() != 188 {
		t.Fatalf("the goal is at %d", editing.GoalTick())
	}
}

func TestAcceptingTellsOfALostGoalBeforeTheTimelineIsFilled(t *testing.T) {
	s := won(t)
	s.Keys("B")
	s.Drag(at(15, 1), at(16, 6))
	s.Run("accept")
	s.Settle()
	if !s.Notice.Warning {
		t.Fatal("no word of the lost goal")
	}
}

func TestTraceSettingsAddUpAndKeepThePlace(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("a.csv", "tick,body,x,y\n0,hero,2,2\n90,hero,8,2\n")
	s.OpenAll(s.Path("a.csv"), s.Path("a.csv"))
	s.Settle()
	s.Tab.SeekTo(40)
	s.Tab.Tolerance = sim.Unit
	for _, name := range []string{"recorded scale", "replayed scale"} {
		must(t, field(t, s, name).Set("2"))
	}
	wantFindings(t, s)
	if field(t, s, "recorded scale").Text != "2" || s.Tab.Playhead() != 40 || s.Tab.Tolerance != sim.Unit {
		t.Fatalf("scale %s, tick %d, tolerance %v", field(t, s, "recorded scale").Text, s.Tab.Playhead(), s.Tab.Tolerance)
	}
	if s.Available(s.ActionByID("export-picture")) {
		t.Fatal("a picture would not show the traces")
	}
}
