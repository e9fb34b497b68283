package shortcuts_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/shortcuts"
)

// sealed is rt.Gate with no way over the gate.
const sealed = rt.Gate + "  - {id: arch, kind: platform, at: [22, 7], size: [1, 5]}\n"

func expect(t *testing.T, stage *sim.Stage, designed *timeline.Recording, want ...string) []shortcuts.Finding {
	t.Helper()
	var streamed []string
	report, err := shortcuts.Find(t.Context(), stage, designed, shortcuts.Options{
		Options: pt.Within(1200),
		Found:   func(f shortcuts.Finding) { streamed = append(streamed, f.Entity.ID+": "+f.Message) },
	})
	if err != nil {
		t.Fatal(err)
	}
	findings := report.Findings
	if len(report.Unreached) > 0 {
		t.Error(report.Summary())
	}
	if !slices.Equal(streamed, want) || len(findings) != len(want) {
		t.Fatalf("got %d findings, %q; want %q", len(findings), streamed, want)
	}
	for _, f := range findings {
		pt.Confirm(t, stage, f.Recording)
	}
	return findings
}

func designed(t *testing.T, stage *sim.Stage, more ...string) *timeline.Recording {
	t.Helper()
	return rt.Record(t, stage, append([]string{rt.BlueScript, rt.OrangeScript}, more...)...)
}

func TestASoundLevelHasNone(t *testing.T) {
	stage := rt.Stage(t, sealed)
	expect(t, stage, designed(t, stage))
	expect(t, stage, nil)
}

func TestAPlantedLedgeLeadsOverTheGate(t *testing.T) {
	stage := rt.Stage(t, rt.Gate+"  - {id: ledge, kind: platform, at: [17, 3.5], size: [2, 0.5]}\n")
	findings := expect(t, stage, designed(t, stage),
		`blue: the level can be won with 1 character moving, not 2: "blue" stays idle`,
		`plate: button "plate" is not needed: the same takes win if it does nothing`)
	if cast := findings[0].Recording.Cast(); search.Movers(&cast) != 1 || cast[0] != nil {
		t.Errorf("the recording has %v", cast)
	}
}

func TestAJumpFromAJumpingHeadLeadsOverTheGate(t *testing.T) {
	stage, recording := rt.Won(t)
	found := expect(t, stage, recording, `plate: button "plate" is not needed: the level can be won without using it`)[0].Recording
	played := timeline.New(stage, found.Cast(), 0)
	played.Fill(found.RecordedGoalTick())
	if len(played.Toggles(0)) > 0 {
		t.Errorf("the button is pressed at %v", played.Toggles(0))
	}
}

func TestANeedlessButtonThatCannotBeAvoided(t *testing.T) {
	stage := rt.Stage(t, sealed+`  - {id: beam, kind: button, at: [15, 1], size: [1, 11]}
  - {id: flag, kind: pillar, at: [1, 9], size: [1, 1], move: [0, 1], when: [beam]}
`)
	expect(t, stage, designed(t, stage), `beam: button "beam" is not needed: the same takes win if it does nothing`)
}

func TestAnUnusedLeverAndANeedlessTake(t *testing.T) {
	stage := rt.Stage(t, sealed+`  - {id: purple, kind: spawn, at: [1, 1], character: 3}
  - {id: handle, kind: lever, at: [30, 1], on: true}
`)
	expect(t, stage, designed(t, stage, "10 right\n"),
		`purple: the replay wins without the take of "purple"`,
		`handle: lever "handle" is not needed: the level can be won without using it`)
}

func TestEachOfTwoKeysIsNeeded(t *testing.T) {
	stage := rt.Stage(t, sealed+"  - {id: key, kind: button, at: [30, 1]}\n  - {id: weight, kind: crate, at: [30, 1]}\n",
		"when: [plate]", "when: [plate, key], needs: all")
	expect(t, stage, designed(t, stage))
}

func find(t *testing.T, stage *sim.Stage, designed *timeline.Recording, options search.Options) *shortcuts.Report {
	t.Helper()
	report, err := shortcuts.Find(t.Context(), stage, designed, shortcuts.Options{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func kinds(report *shortcuts.Report) (all []shortcuts.Kind) {
	for _, f := range report.Findings {
		all = append(all, f.Kind)
	}
	return all
}

func TestWithNoReplayEveryCharacterIsMeantToMove(t *testing.T) {
	report := find(t, rt.Stage(t, pt.Room(2, "id: orb, kind: goal, at: [30, 1]")), nil, pt.Within(500))
	if !slices.Equal(kinds(report), []shortcuts.Kind{shortcuts.FewerCharacters}) || len(report.Notes) != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestAButtonThatIsPressedFromTheStart(t *testing.T) {
	const wall, door = "id: wall, kind: platform, at: [22, 4], size: [1, 16]",
		"id: door, kind: pillar, at: [22, 1], size: [1, 3], move: [0, 3], when: [plate]"
	for name, c := range map[string]struct {
		entities []string
		findings int
	}{
		"the crate must come off": {[]string{wall, door + ", invert: true"}, 0},
		"the crate must stay":     {[]string{wall, door}, 0},
		"a way over a shut door":  {[]string{door + ", invert: true"}, 1},
		"a way over an open door": {[]string{strings.Replace(door, "[0, 3]", "[0, -3]", 1)}, 1},
	} {
		for _, height := range []int{1, 3} {
			t.Run(fmt.Sprintf("%s, with the crate at height %d", name, height), func(t *testing.T) {
				level := pt.Room(1, append(c.entities, "id: orb, kind: goal, at: [28, 1]",
					"id: plate, kind: button, at: [8, 1]", fmt.Sprintf("id: box, kind: crate, at: [8, %d]", height))...)
				report := find(t, rt.Stage(t, level), nil, pt.Within(600))
				if len(report.Findings) != c.findings || len(report.Unreached) > 0 {
					t.Fatalf("got %+v", report)
				}
				for _, f := range report.Findings {
					pt.Confirm(t, rt.Stage(t, level), f.Recording)
				}
			})
		}
	}
}

func TestTheDefaultFindsALowGateAlikeWithAnyNumberOfWorkers(t *testing.T) {
	stage := rt.Stage(t, rt.Gate, "size: [1, 6]", "size: [1, 3]")
	want := find(t, stage, designed(t, stage), search.Options{Workers: 1})
	if !slices.Equal(kinds(want), []shortcuts.Kind{shortcuts.FewerCharacters, shortcuts.NeedlessSwitch}) ||
		want.Effort.Budget != (search.Budget{Work: shortcuts.DefaultWork}) {
		t.Fatalf("got %+v", want)
	}
	for _, workers := range []int{2, 5} {
		if got := find(t, stage, designed(t, stage), search.Options{Workers: workers}); !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers give %+v, and one gives %+v", workers, got, want)
		}
	}
}

func TestQuestionsThatTheBudgetNeverReachedAreNamed(t *testing.T) {
	stage := rt.Stage(t, sealed)
	report := find(t, stage, designed(t, stage), search.Options{Budget: search.Budget{Work: 1}})
	const want = `never tried: without the take of "blue", without the take of "orange", with 1 character, without "plate"`
	if got := report.Summary(); !strings.Contains(got, "none found within the budget") || !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}

	// Each of many switches is either tried in earnest, or named.
	level, links := sealed, "plate"
	for i := range 20 {
		level += fmt.Sprintf("  - {id: twin%d, kind: button, at: [9, 1], size: [2, 0.25]}\n", i)
		links += fmt.Sprintf(", twin%d", i)
	}
	stage = rt.Stage(t, level, "when: [plate]", "needs: all, when: ["+links+"]")
	report = find(t, stage, designed(t, stage), pt.Within(600))
	n := len(report.Unreached)
	if n < 16 || n > 20 || !strings.HasSuffix(report.Summary(), fmt.Sprintf(" and %d more", n-10)) {
		t.Errorf("got %s", report.Summary())
	}
}

func TestAReplayThatNoLongerWinsIsAFinding(t *testing.T) {
	won := designed(t, rt.Stage(t, sealed))
	for wall, want := range map[string][]shortcuts.Kind{
		"[1, 2]":  {shortcuts.LostWin},
		"[1, 11]": {shortcuts.LostWin, shortcuts.NoWin},
	} {
		stage := rt.Stage(t, sealed+strings.Replace(rt.Wall, "[1, 5]", wall, 1))
		if report := find(t, stage, won, pt.Within(1200)); !slices.Equal(kinds(report), want) {
			t.Errorf("a wall of %s gives %+v", wall, report)
		}
	}
}

func TestFailures(t *testing.T) {
	report := find(t, rt.Stage(t, pt.Room(2, "id: orb, kind: goal, at: [30, 15]")), nil, pt.Within(50))
	if !slices.Equal(kinds(report), []shortcuts.Kind{shortcuts.NoWin}) || len(report.Unreached) != 1 {
		t.Errorf("with no win: %+v", report)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	stage, recording := rt.Won(t)
	if _, err := shortcuts.Find(ctx, stage, recording, shortcuts.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
