package fragility_test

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
	"retake/timeline/search/fragility"
	pt "retake/timeline/search/puzzletest"
)

func measure(
	tb testing.TB, stage *sim.Stage, recording *timeline.Recording, options fragility.Options,
) *fragility.Report {
	tb.Helper()
	report, err := fragility.Measure(tb.Context(), stage, recording, options)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// leap is a run-up and one jump over spikes. winning lists the take-off ticks that win, found by trying each.
func leap(t *testing.T, width float64) (stage *sim.Stage, recording *timeline.Recording, winning []int) {
	t.Helper()
	pit := fmt.Sprintf("id: pit, kind: spikes, at: [20, 1], size: [%g, 0.5]", width)
	stage = rt.Stage(t, pt.Room(1, pit, "id: orb, kind: goal, at: [30, 1]"))
	for tick := 80; tick < 130; tick++ {
		if r := rt.Record(t, stage, fmt.Sprintf("%d right\n20 right jump\n100 right\n", tick)); r.Won() {
			winning = append(winning, tick)
			if len(winning) <= 3 {
				recording = r
			}
		}
	}
	if recording == nil {
		t.Fatal("no jump clears the spikes")
	}
	return stage, recording, winning
}

func TestATickPerfectJumpIsFound(t *testing.T) {
	stage, recording, winning := leap(t, 4)
	if len(winning) != 1 {
		t.Fatalf("the jump works at %v", winning)
	}
	report := measure(t, stage, recording, fragility.Options{Runs: 300, Samples: 300})
	jump := report.Presses[1]
	if jump.Body != "blue" || jump.Control != "jump" || jump.Tick != winning[0] || jump.Ticks != 20 || jump.Leeway() != 1 {
		t.Errorf("the jump is %+v", jump)
	}
	// The run-up has about one slip. The chance that there is none, or that they cancel out, is 45%.
	if report.Wins < 110 || report.Wins > 160 || report.CorrectedWins != 300 {
		t.Errorf("%d runs win, and %d with correction", report.Wins, report.CorrectedWins)
	}
	wins, ends := 0, map[sim.Vec]bool{}
	for _, sample := range report.Samples {
		at, _ := sample.Tracks[0].At(105)
		ends[at] = true
		if sample.Won {
			wins++
		}
	}
	if wins != report.Wins || len(ends) < 2 {
		t.Errorf("the samples have %d wins of %d, and %d paths", wins, report.Wins, len(ends))
	}
}

func TestAWindowIsExactlyTheTicksThatWin(t *testing.T) {
	stage, recording, winning := leap(t, 3)
	jump := measure(t, stage, recording, fragility.Options{Runs: 1}).Presses[1]
	if jump.Early != 2 || jump.Tick-jump.Early != winning[0] || jump.Tick+jump.Late != winning[len(winning)-1] {
		t.Errorf("the jump is %+v, and works at %v", jump, winning)
	}
}

func TestAForgivingReplayAlwaysWins(t *testing.T) {
	stage, recording := rt.Won(t)
	report := measure(t, stage, recording, fragility.Options{Runs: 100})
	if !report.Won || report.Wins != 100 || report.CorrectedWins != 100 || len(report.Presses) != 2 {
		t.Fatalf("got %+v", report)
	}
	if blue, orange := report.Presses[0], report.Presses[1]; blue.Early != 0 || orange.Early != report.Window ||
		orange.Late != report.Window {
		t.Errorf("got %+v", report.Presses)
	}
}

func TestOnlyTheSeedChangesTheResult(t *testing.T) {
	stage, recording, _ := leap(t, 4)
	with := func(seed uint64, workers int) *fragility.Report {
		options := search.Options{Seed: seed, Workers: workers}
		return measure(t, stage, recording, fragility.Options{Options: options, Runs: 100, Samples: 20})
	}
	if !reflect.DeepEqual(with(1, 1), with(1, 5)) || reflect.DeepEqual(with(1, 1).Samples, with(2, 1).Samples) {
		t.Error("the workers matter, or the seed does not")
	}
}

func TestAReportThatIsCutShortHoldsOnlyWhatWasMeasured(t *testing.T) {
	stage, recording, _ := leap(t, 4)
	whole := measure(t, stage, recording, fragility.Options{Samples: 3})
	if whole.CutShort || whole.Runs != fragility.DefaultRuns || len(whole.Presses) != 2 {
		t.Fatalf("the default gives %+v", whole)
	}
	pressCounts := map[int]bool{}
	for _, work := range []int64{1, 500, 800, 1000, 1200, 1500, 50_000} {
		with := func(workers int) *fragility.Report {
			options := search.Options{Budget: search.Budget{Work: work}, Workers: workers}
			return measure(t, stage, recording, fragility.Options{Options: options, Samples: 3})
		}
		cut := with(1)
		pressCounts[len(cut.Presses)] = true
		if !cut.CutShort || cut.Effort.Steps != work || len(cut.Samples) != min(3, cut.Runs) ||
			!reflect.DeepEqual(cut.Presses, whole.Presses[:len(cut.Presses)]) || work >= 1000 && cut.Runs == 0 {
			t.Errorf("%d ticks give %s", work, cut.Shortfall())
		}
		if !reflect.DeepEqual(cut, with(2)) || !reflect.DeepEqual(cut, with(5)) {
			t.Errorf("with %d ticks, the workers matter", work)
		}
		if cut.Runs > 0 {
			asMany := measure(t, stage, recording, fragility.Options{Runs: cut.Runs})
			if cut.Wins != asMany.Wins || cut.CorrectedWins != asMany.CorrectedWins {
				t.Errorf("%d runs win %d times when cut short, and else %d", cut.Runs, cut.Wins, asMany.Wins)
			}
		}
	}
	if !pressCounts[0] || !pressCounts[2] {
		t.Errorf("the budgets do not range from no press to both: %v", pressCounts)
	}
}

func TestAReplayThatLosesHasNoWindows(t *testing.T) {
	_, recording := rt.Won(t)
	walled := rt.Stage(t, rt.Gate+rt.Wall)
	report := measure(t, walled, recording, fragility.Options{Runs: 10})
	if report.Won || report.Wins+report.CorrectedWins+len(report.Presses) != 0 {
		t.Errorf("got %+v", report)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := fragility.Measure(ctx, walled, recording, fragility.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkThirtySeconds is 1,000 runs, with and without correction, and the windows of 47 presses.
func BenchmarkThirtySeconds(b *testing.B) {
	stage := rt.Stage(b, rt.Gate)
	orange := strings.Repeat("20 jump\n20\n15 right\n10\n15 left\n10\n", 15) + "160 right\n"
	recording := rt.Record(b, stage, rt.BlueScript, orange)
	if recording.RecordedGoalTick() < 29*sim.TickRate {
		b.Fatalf("the goal tick is %d", recording.RecordedGoalTick())
	}
	for b.Loop() {
		measure(b, stage, recording, fragility.Options{})
	}
}
