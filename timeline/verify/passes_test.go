package verify_test

import (
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

// told is all that the command line says of a result.
func told(r *verify.Result) string {
	return strings.Join(slices.Concat([]string{r.Summary()}, r.Details(), r.Notes), "\n")
}

// reread saves a recording, replaces each old text by a new one, and reads it again.
func reread(t *testing.T, r *timeline.Recording, oldNew ...string) *timeline.Recording {
	t.Helper()
	text := strings.NewReplacer(oldNew...).Replace(string(replay.New("a.replay", "a.yaml", r).Format()))
	file, err := replay.Parse("a.replay", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Recording
}

func wantTold(t *testing.T, stage *sim.Stage, r *timeline.Recording, failed bool, texts ...string) {
	t.Helper()
	result := resultOn(t, stage, reread(t, r))
	if result.Failed() != failed {
		t.Errorf("failed is %v:\n%s", result.Failed(), told(result))
	}
	for _, text := range texts {
		if !strings.Contains(told(result), text) {
			t.Errorf("want %q in\n%s", text, told(result))
		}
	}
}

func TestAnEditOfInputsHidesNoDesync(t *testing.T) {
	_, won := rt.Won(t)
	harmless := [...]timeline.Take{rt.Take(t, 0, "48 right\n1 use\n151"), rt.Take(t, 1, "39\n1 use\n160 right")}
	for _, take := range harmless {
		walled := rt.Stage(t, rt.Gate+rt.Wall)
		wantTold(t, walled, rt.WithEditedTake(won, walled, take), true,
			"orange left its path at 00:02.14: `wall` was added", "no longer reaches the goal at 00:03.76: `wall` was added")
		slowed := rt.Stage(t, rt.Gate, "when: [plate]", "when: [plate], speed: 11")
		wantTold(t, slowed, rt.WithEditedTake(won, slowed, take), true, "gate left its path", "given another `speed`")
		moved := rt.Stage(t, rt.Gate, "[28, 1]", "[28, 9]")
		wantTold(t, moved, rt.WithEditedTake(won, moved, take), true, "no desync", "`orb` was moved")
	}
}

func TestAWinStaysExpectedUntilItIsAcceptedOrRecordedAgain(t *testing.T) {
	stage, won := rt.Won(t)
	short := rt.Take(t, 1, "40\n20 right")
	wantTold(t, stage, rt.WithEditedTake(won, stage, rt.Take(t, 1, "30\n170 right")), false, "in sync", "goal at tick 178")
	lost := rt.WithEditedTake(won, stage, short)
	wantTold(t, stage, lost, true, "no desync", "orange no longer reaches the goal at 00:03.76: `orange`'s take")
	wantTold(t, stage, rt.WithEditedTake(won, stage, timeline.Take{Character: 1}), true, "`orange`'s take was cleared")
	wantTold(t, stage, lost.WithTake(stage, rt.Take(t, 0, rt.BlueScript)), true, "goal lost")
	wantTold(t, stage, reread(t, lost).WithTake(stage, short), false, "in sync")
	wantTold(t, stage, lost.Accepted(stage), false, "in sync")
	wantTold(t, stage, rt.WithEditedTake(lost, stage, rt.Take(t, 1, rt.OrangeScript)), false, "goal at tick 188")
}

func TestASwitchThatDiffersIsADesync(t *testing.T) {
	const bell = rt.Gate + "  - {id: bell, kind: button, at: [15, 1]}\n"
	won := rt.Record(t, rt.Stage(t, bell), rt.BlueScript, rt.OrangeScript)
	wantTold(t, rt.Stage(t, bell, "[15, 1]", "[15, 9]"), won, true,
		"bell does not switch as it did at 00:02.14: `bell` was moved (level, ticks 107-116)")
	nudged := rt.Stage(t, bell, "[15, 1]", "[15.2, 1]")
	wantTold(t, nudged, won, true, "bell does not switch")
	if result, _ := verify.Recording(t.Context(), nudged, won, verify.Options{Tolerance: sim.Unit / 4}); result.Failed() {
		t.Errorf("within the tolerance: %s", told(result))
	}
}

func TestBallsAreComparedToTheLastTick(t *testing.T) {
	const pit = rt.Gate + "  - {id: pit, kind: balls, at: [12, 5], size: [4, 3], count: 9, fuse: [1.2, 1.2]}\n"
	recording := rt.Record(t, rt.Stage(t, pit), "75")
	wantTold(t, rt.Stage(t, pit), recording, false)
	weaker := rt.Stage(t, pit, "count: 9", "count: 9, blast_speed: 3")
	wantTold(t, weaker, recording, true, "`pit` was given another `blast_speed` (level, ticks 75-75, by hash)")
	wantTold(t, weaker, reread(t, recording, "      75\n", "      400\n"), true, "ticks 75-75")
}

func TestWhatIsNotComparedIsSaid(t *testing.T) {
	const spare = "  - {id: spare, kind: crate, at: [0, 1]}\n"
	stage, won := rt.Won(t)
	wantTold(t, stage, rt.Record(t, rt.Stage(t, rt.Gate+spare), rt.BlueScript), false,
		"being removed from the level: spare")
	wantTold(t, rt.Stage(t, rt.Gate+spare), won, false, "being new in the level: spare")
	wantTold(t, stage, reread(t, won, "160 right", "170 right"), false, "ticks 201 to 210 have inputs, but no recorded")
	wantTold(t, stage, reread(t, won, "character: 1\n", "character: 1\n    muted: true\n"), true, "being muted: blue")
	if notes := resultOn(t, stage, won).Notes; notes != nil {
		t.Errorf("an intact replay has the notes %q", notes)
	}
}

func TestPartsOfDifferentSavesAreNamed(t *testing.T) {
	_, won := rt.Won(t)
	merged := reread(t, won, "at: [4, 1]", "at: [5, 1]")
	wantTold(t, rt.Stage(t, rt.Gate, "at: [4, 1]", "at: [5, 1]"), merged, true,
		"orange left its path at 00:00.00: the file's parts come from different saves, as after a merge; accept")
}

func TestAMergedReplayOfRules1IsNotBlamedOnTheRulesAlone(t *testing.T) {
	_, won := rt.Won(t)
	won.CharacterTracks[0] = won.CharacterTracks[1]
	won.TakeOrigins[0].Rules = 1
	wantTold(t, rt.Stage(t, rt.Gate), won, true, "rules version 1", "or the file's parts come from different saves")
}
