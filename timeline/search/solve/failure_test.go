package solve_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

func failed(t *testing.T, level string, workers int) *solve.Failure {
	t.Helper()
	options := solve.Options{Options: pt.Within(300)}
	options.Workers = workers
	_, err := solve.Solve(t.Context(), rt.Stage(t, level), options)
	var failure *solve.Failure
	if !errors.As(err, &failure) {
		t.Fatalf("got %v", err)
	}
	return failure
}

func TestAFailureSaysHowFarItGotAndWhatStayedShut(t *testing.T) {
	level := pt.Room(1, "id: orb, kind: goal, at: [37, 1]", "id: wall, kind: platform, at: [30, 4], size: [1, 16]",
		"id: low, kind: lever, at: [8, 1]", "id: high, kind: lever, at: [12, 15]",
		"id: hatch, kind: pillar, at: [20, 15], size: [1, 1], move: [0, 1], when: [low]",
		"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [low, high], needs: all")
	f := failed(t, level, 1)
	if f.Reason != solve.BudgetSpent || f.Nearest.Distance != 7 ||
		!slices.Equal(f.Unswitched, []string{"gate"}) || !slices.Equal(f.Untouched, []string{"high"}) {
		t.Errorf("%s: %q", f.Reason, f.Details())
	}
	stage := rt.Stage(t, level)
	w, cast := stage.NewWorld(), f.Nearest.Recording(stage).Cast()
	search.Play(t.Context(), w, &cast, f.Nearest.Tick, nil)
	if at := w.Bodies[stage.Characters[0]].Box.Min; f.Nearest.At != [...]float64{at.X.Float(), at.Y.Float()} {
		t.Errorf("the attempt ends at %v, not at %v", at, f.Nearest.At)
	}
	if other := failed(t, level, 5); !reflect.DeepEqual(f, other) {
		t.Errorf("one worker gives %q, and five %q", f.Details(), other.Details())
	}
}

func TestAFailureNamesWhatTheLevelLacks(t *testing.T) {
	for want, level := range map[solve.Reason]string{
		solve.NoGoal: pt.Room(1), solve.NoCharacter: pt.Room(0, "id: orb, kind: goal, at: [2, 1]"),
	} {
		if got := failed(t, level, 0).Reason; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatTheOpeningSwitchedIsNotSaidToBeUntouched(t *testing.T) {
	stage := rt.Stage(t, pt.Room(1, "id: orb, kind: goal, at: [37, 15]", "id: key, kind: pickup, at: [4, 1]",
		"id: gate, kind: pillar, at: [30, 1], size: [1, 3], move: [0, 3], when: [key]"))
	puzzle := solve.Puzzle{Stage: stage, Opening: rt.Record(t, stage, "50 right").Cast(), OpeningTicks: 50}
	_, err := solve.Find(t.Context(), puzzle, pt.Within(50).Start(stage, ""))
	if f, tells := errors.AsType[*solve.Failure](err); !tells || len(f.Unswitched)+len(f.Untouched) > 0 {
		t.Errorf("got %#v", err)
	}
}

func TestTwoFailuresTellOnlyWhatHoldsOfBoth(t *testing.T) {
	near := &solve.Approach{Distance: 1}
	f := &solve.Failure{Nearest: near, Unswitched: []string{"gate", "lift"}, Untouched: []string{"key"}}
	f.Add(&solve.Failure{Nearest: &solve.Approach{Distance: 2}, Unswitched: []string{"lift"}, Untouched: []string{"lever"}})
	if f.Nearest != near || !slices.Equal(f.Unswitched, []string{"lift"}) || len(f.Untouched) > 0 {
		t.Errorf("got %q", f.Details())
	}
}
