package repair_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/repair"
	"retake/timeline/search/solve"
)

// repaired also checks that the changes are the whole difference, and that the start is untouched.
func repaired(t *testing.T, stage *sim.Stage, broken *timeline.Recording) *repair.Result {
	t.Helper()
	before := broken.Cast()
	result, err := repair.Repair(t.Context(), stage, broken, pt.Within(20_000))
	if err != nil {
		t.Fatal(err)
	}
	pt.Confirm(t, stage, result.Recording)
	for _, change := range result.Changes {
		before[change.Character] = before[change.Character].Spliced(change.Tick, change.Tick+change.Old.Len(), change.New)
	}
	original, untouched := broken.Cast(), max(0, result.BrokenAt-3*sim.TickRate)
	for character, inputs := range result.Recording.Cast() {
		if !search.Trimmed(inputs).Equal(search.Trimmed(before[character])) {
			t.Errorf("the changes %v lead to %v, not %v", result.Changes, before[character], inputs)
		}
		if !inputs.Slice(0, untouched).Equal(original[character].Slice(0, untouched)) {
			t.Errorf("the changes %v start long before the break at %d", result.Changes, result.BrokenAt)
		}
	}
	return result
}

func TestAMovedLedgeTakesOneSmallChange(t *testing.T) {
	level := pt.Room(1, "id: pit, kind: spikes, at: [10, 1], size: [30, 0.5]",
		"id: ledge, kind: platform, at: [12, 2], size: [20, 1]", "id: orb, kind: goal, at: [30, 3]")
	broken := rt.Record(t, rt.Stage(t, level), "200\n40 right\n18 right jump\n140 right\n")
	broken.Bookmarks = []timeline.Bookmark{{Tick: 240, Name: "leap"}}
	broken.Alternatives = []timeline.Take{rt.Take(t, 0, "5 left\n")}
	broken.Takes[0].Name = "bold"

	result := repaired(t, rt.Stage(t, level, "at: [12, 2]", "at: [13.5, 2]"), broken)
	const want = "[blue at 00:04.00 (tick 200): `43 right` in place of `40 right`]"
	if got := fmt.Sprint(result.Changes); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if r := result.Recording; !reflect.DeepEqual(r.Bookmarks, broken.Bookmarks) ||
		!reflect.DeepEqual(r.Alternatives, broken.Alternatives) ||
		r.Takes[0].Name != "bold" {
		t.Errorf("something is lost: %v, %v, %v", r.Bookmarks, r.Alternatives, r.Takes)
	}
}

func TestLargerEdits(t *testing.T) {
	const low = "  - {id: %s, kind: platform, at: [%g, 1], size: [1, 2]}\n"
	for name, c := range map[string]struct {
		level   string
		changed []bool
	}{
		"two hurdles":          {rt.Gate + fmt.Sprintf(low, "first", 13.0) + fmt.Sprintf(low, "second", 25.0), []bool{false, true}},
		"a wall with a ladder": {rt.Gate + rt.Wall + "  - {id: ladder, kind: ladder, at: [14, 1], size: [1, 5]}\n", []bool{false, true}},
		"a far button": {strings.Replace(rt.Gate, "at: [9, 1]", "at: [17, 4]", 1) + "  - {id: shelf, kind: platform, at: [17, 3.5], size: [2, 0.5]}\n" +
			"  - {id: arch, kind: platform, at: [22, 7], size: [1, 5]}\n", nil},
		"a further goal, with no desync": {strings.Replace(rt.Gate, "at: [28, 1]", "at: [31, 4]", 1), []bool{false, true}},
		"a new lever": {strings.Replace(rt.Gate, "when: [plate]", "when: [plate, lever], needs: all", 1) +
			"  - {id: lever, kind: lever, at: [0, 1]}\n  - {id: arch, kind: platform, at: [22, 7], size: [1, 5]}\n", nil},
	} {
		t.Run(name, func(t *testing.T) {
			_, broken := rt.Won(t)
			result := repaired(t, rt.Stage(t, c.level), broken)
			for _, change := range result.Changes {
				if c.changed != nil && !c.changed[change.Character] {
					t.Errorf("needless: %v", change)
				}
			}
		})
	}
}

func TestTakesThatStillWinAreKept(t *testing.T) {
	_, broken := rt.Won(t)
	if result := repaired(t, rt.Stage(t, rt.Gate, "at: [4, 1]", "at: [4.5, 1]"), broken); len(result.Changes) != 0 {
		t.Errorf("got %v", result.Changes)
	}
}

func TestAReplayThatFailsVerifyByItsHashesAloneIsNotIntact(t *testing.T) {
	stage, broken := rt.Won(t)
	broken.Hashes[2]++
	if result := repaired(t, stage, broken); len(result.Changes) != 0 || result.BrokenAt != 2*sim.TickRate {
		t.Errorf("broken at %d, with the changes %v", result.BrokenAt, result.Changes)
	}
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	_, broken := rt.Won(t)
	stage := rt.Stage(t, rt.Gate+rt.Wall+"  - {id: ladder, kind: ladder, at: [14, 1], size: [1, 5]}\n")
	with := func(workers int) []repair.Change {
		result, err := repair.Repair(t.Context(), stage, broken, search.Options{Workers: workers})
		if err != nil {
			t.Fatal(err)
		}
		return result.Changes
	}
	if one, two, five := with(1), with(2), with(5); !reflect.DeepEqual(one, two) || !reflect.DeepEqual(one, five) {
		t.Errorf("1, 2 and 5 workers give\n%v\n%v\n%v", one, two, five)
	}
}

func TestAMutedTakeIsKept(t *testing.T) {
	stage := rt.Stage(t, rt.Gate+"  - {id: purple, kind: spawn, at: [1, 1], character: 3}\n")
	muted := rt.Take(t, 2, "9 right\n")
	muted.Muted = true
	broken := rt.Record(t, stage, rt.BlueScript, rt.OrangeScript).WithTake(stage, muted)
	stage = sim.Compile(stage.Level.Map(func(e *sim.Entity) *sim.Entity {
		if e.ID == "orb" {
			return e.With(sim.At, sim.Value{Vec: e.At.Add(sim.Vec{X: 3 * sim.Unit})})
		}
		return e
	}))
	if got := repaired(t, stage, broken).Recording.TakeOf(2); !reflect.DeepEqual(got, &muted) {
		t.Errorf("got %v", got)
	}
}

func TestAFailedRepairSaysHowFarItGot(t *testing.T) {
	_, won := rt.Won(t)
	sealed := rt.Stage(t, rt.Gate+rt.Wall, "size: [1, 5]", "size: [1, 11]")
	_, err := repair.Repair(t.Context(), sealed, won, pt.Within(3000))
	failure, tells := errors.AsType[*solve.Failure](err)
	if !tells || failure.Nearest == nil {
		t.Fatalf("got %v", err)
	}
	if gap := sealed.Level.Find("wall").At.X.Float() - failure.Nearest.At[0]; gap < 0 || gap > 2 {
		t.Errorf("it is %v units from the wall: %q", gap, failure.Details())
	}
}

func TestWhatIsNotRepaired(t *testing.T) {
	stage, won := rt.Won(t)
	sealed := rt.Stage(t, rt.Gate+rt.Wall, "size: [1, 5]", "size: [1, 11]")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx       context.Context
		stage     *sim.Stage
		recording *timeline.Recording
		want      error
	}{
		"intact":    {t.Context(), stage, won, repair.ErrIntact},
		"empty":     {t.Context(), stage, &timeline.Recording{}, repair.ErrIntact},
		"never won": {t.Context(), sealed, rt.Record(t, stage, "", rt.OrangeScript), repair.ErrNeverWon},
		"sealed":    {t.Context(), sealed, won, search.ErrNotFound},
		"no goal":   {t.Context(), rt.Stage(t, rt.Gate, "kind: goal", "kind: ladder, size: [1, 1]"), won, search.ErrNotFound},
		"cancelled": {cancelled, sealed, won, context.Canceled},
	} {
		if _, err := repair.Repair(c.ctx, c.stage, c.recording, pt.Within(500)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestADesyncLongBeforeTheLossTakesOneSmallChangeToo(t *testing.T) {
	level := pt.Room(1, "id: pit, kind: spikes, at: [10, 1], size: [30, 0.5]",
		"id: ledge, kind: pillar, at: [12, 2], size: [20, 1], move: [0, 1]", "id: orb, kind: goal, at: [30, 3]")
	broken := rt.Record(t, rt.Stage(t, level), "400\n40 right\n18 right jump\n140 right\n")
	result := repaired(t, rt.Stage(t, level, "at: [12, 2]", "at: [13.5, 2]"), broken)
	if result.BrokenAt != 0 || len(result.Changes) != 1 || len(result.Changes[0].New) != 1 {
		t.Errorf("broken at %d, with the changes %v", result.BrokenAt, result.Changes)
	}
}
