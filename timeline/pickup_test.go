package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/search/puzzletest"
	"retake/timeline/search/shortcuts"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

// These tests follow one kind, which nothing outside its own file knows of, through all that handles kinds.

const (
	orb = "id: orb, kind: goal, at: [30, 1]"
	// coin is on the way to the orb, and drives nothing.
	coin = "id: coin, kind: pickup, at: [10, 1]"
	// key is a jump up and the wrong way, and opens door.
	key  = "id: key, kind: pickup, at: [0, 4], size: [0.5, 0.5]"
	door = "id: door, kind: pillar, at: [20, 1], size: [1, 19], move: [0, -19], speed: 60, when: [key]"
)

func TestAPickupIsSavedInFormat2AndIsNoProblem(t *testing.T) {
	stage := rt.Stage(t, puzzletest.Room(1, orb, coin, key, door))
	data, err := levels.Encode(stage.Level, nil)
	if err != nil || !strings.HasPrefix(string(data), "version: 2\n") ||
		!rt.Stage(t, string(data)).Level.Equal(stage.Level) {
		t.Errorf("got %v and\n%s", err, data)
	}
	if problems := levels.Problems(stage); problems != nil {
		t.Errorf("got %v", problems)
	}
	without := rt.Stage(t, puzzletest.Room(1, orb)).Level
	if !strings.HasPrefix(string(levels.Format(without)), "version: 1\n") {
		t.Error("a level without one is not format 1")
	}
}

// collected is a run over the coin, which has been saved and opened again.
func collected(t *testing.T) (*sim.Stage, *timeline.Recording) {
	t.Helper()
	stage := rt.Stage(t, puzzletest.Room(1, orb, coin))
	file, err := replay.Parse("a.replay", (&replay.File{Recording: rt.Record(t, stage, "200 right")}).Format())
	if err != nil {
		t.Fatal(err)
	}
	return stage, file.Recording
}

func coinOutOfReach(t *testing.T) *sim.Stage {
	t.Helper()
	return rt.Stage(t, puzzletest.Room(1, orb, coin), "[10, 1]", "[10, 6]")
}

// takenAt is when a runner from x = 2, who is 0.75 wide and gains 0.16 a tick less 0.32 in all, is past x = 10.
const takenAt = 48

func TestAMissedPickupIsADesyncWithACause(t *testing.T) {
	stage, recording := collected(t)
	if got := recording.Toggles["coin"]; !slices.Equal(got, timeline.Toggles{takenAt}) {
		t.Errorf("the coin was recorded as %v", got)
	}
	for stage, want := range map[*sim.Stage]string{
		stage: "", coinOutOfReach(t): fmt.Sprint("coin ", takenAt, " level [coin] `coin` was moved"),
	} {
		result, err := verify.Recording(t.Context(), stage, recording, verify.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, f := range result.Findings {
			got += fmt.Sprintf("%s %d %s %v %s", f.Body, f.FirstTick, f.Cause, f.Blame, f.Reason)
		}
		if got != want || result.Failed() != (want != "") || result.GoalTick == sim.NoTick {
			t.Errorf("got %q and %s, want %q and a win", got, result.Summary(), want)
		}
	}
}

func TestRecordedModeShowsAPickupAsItWas(t *testing.T) {
	_, recording := collected(t)
	stage := coinOutOfReach(t)
	shown := playback.New(playback.Recorded, stage, recording, 0)
	played := playback.New(playback.Inputs, stage, recording, 0)
	for _, tick := range []int{150, takenAt - 1, takenAt, 0} {
		if shown.Seek(tick).Switches[0].On() != (tick >= takenAt) || played.Seek(tick).Switches[0].On() {
			t.Errorf("at tick %d the coin is wrong", tick)
		}
	}
}

func TestTheSolverFetchesAKeyAmongManyCoins(t *testing.T) {
	entities := []string{orb, key, door}
	for i := range 30 {
		entities = append(entities, fmt.Sprintf("id: c%d, kind: pickup, at: [%d, %d], size: [0.3, 0.3]", i, 3+i/2, 2+i%2*2))
	}
	stage := rt.Stage(t, puzzletest.Room(1, entities...))
	recording, err := solve.Solve(t.Context(), stage, solve.Options{Options: puzzletest.Within(300)})
	if err != nil {
		t.Fatal(err)
	}
	puzzletest.Confirm(t, stage, recording)
	if len(recording.Toggles["key"]) != 1 {
		t.Errorf("it won with the key going %v", recording.Toggles["key"])
	}
}

func TestShortcutsFindANeedlessKeyAndLeaveCoinsAlone(t *testing.T) {
	for height, want := range map[string][]string{"[1, 19]": nil, "[1, 2]": {"key"}} {
		stage := rt.Stage(t, puzzletest.Room(1, orb, coin, key, door), "[1, 19]", height)
		designed := rt.Record(t, stage, "20 left\n40 jump\n250 right")
		if !designed.Won() {
			t.Fatal("the designer's run does not win")
		}
		report, err := shortcuts.Find(t.Context(), stage, designed, shortcuts.Options{Options: puzzletest.Within(300)})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range report.Findings {
			got = append(got, f.Entity.ID)
		}
		if !slices.Equal(got, want) || report.Unreached != nil {
			t.Errorf("with a door of %s: got %v, want %v; not tried: %v", height, got, want, report.Unreached)
		}
	}
}
