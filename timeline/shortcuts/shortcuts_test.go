package shortcuts_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"retake/sim"
	"retake/timeline"
	pt "retake/timeline/puzzletest"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	"retake/timeline/shortcuts"
)

// sealed is rt.Gate with no way over the gate.
const sealed = rt.Gate + "  - {id: arch, kind: platform, at: [22, 7], size: [1, 5]}\n"

func expect(t *testing.T, stage *sim.Stage, designed *timeline.Recording, want ...string) []shortcuts.Finding {
	t.Helper()
	var streamed []string
	findings, err := shortcuts.Find(t.Context(), stage, designed, shortcuts.Options{
		Options: pt.Within(1200), Found: func(f shortcuts.Finding) { streamed = append(streamed, f.Entity.ID+": "+f.Message) },
	})
	if err != nil {
		t.Fatal(err)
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
	if played.Fill(found.GoalTick); len(played.Toggles(0)) > 0 {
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
	stage := rt.Stage(t, sealed+"  - {id: purple, kind: spawn, at: [1, 1], character: 3}\n  - {id: handle, kind: lever, at: [30, 1], on: true}\n")
	expect(t, stage, designed(t, stage, "10 right\n"),
		`purple: the replay wins without the take of "purple"`, `handle: lever "handle" is not needed: the level can be won without using it`)
}

func TestEachOfTwoKeysIsNeeded(t *testing.T) {
	stage := rt.Stage(t, sealed+"  - {id: key, kind: button, at: [30, 1]}\n  - {id: weight, kind: crate, at: [30, 1]}\n",
		"when: [plate]", "when: [plate, key], needs: all")
	expect(t, stage, designed(t, stage))
}

func TestWithNoReplayEveryCharacterIsMeantToMove(t *testing.T) {
	findings, err := shortcuts.Find(t.Context(), rt.Stage(t, pt.Room(2, "id: orb, kind: goal, at: [30, 1]")), nil, shortcuts.Options{Options: pt.Within(500)})
	if err != nil || len(findings) != 1 || findings[0].Kind != shortcuts.FewerCharacters {
		t.Errorf("got %v, %v", findings, err)
	}
}

func TestFailures(t *testing.T) {
	stage, options := rt.Stage(t, pt.Room(1, "id: orb, kind: goal, at: [30, 15]")), shortcuts.Options{Options: pt.Within(50)}
	if _, err := shortcuts.Find(t.Context(), stage, nil, options); !errors.Is(err, search.ErrNotFound) {
		t.Errorf("with no win: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	stage, recording := rt.Won(t)
	if _, err := shortcuts.Find(ctx, stage, recording, options); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
