package search_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/sim/parallel"
	"retake/sim/simtest"
	"retake/timeline"
	rt "retake/timeline/replaytest"
	"retake/timeline/script"
	"retake/timeline/search"
)

func TestAPipelineFinishesInOrderAndStopsWhenTold(t *testing.T) {
	type slot struct{ n, square int }
	var begun int
	var finished []int
	search.Pipeline[*slot]{
		NewSlot: func() *slot { return new(slot) },
		Begin:   func(s *slot) bool { begun++; s.n = begun; return true },
		Work:    func(_ context.Context, s *slot) { s.square = s.n * s.n },
		Finish:  func(s *slot) bool { finished = append(finished, s.square); return s.n < 200 },
	}.Run(t.Context(), 4)
	if len(finished) != 200 || !slices.IsSorted(finished) || finished[199] != 200*200 {
		t.Errorf("got %v", finished)
	}
}

func TestAPipelineBeginsAndFinishesAlikeWithAnyNumberOfWorkers(t *testing.T) {
	finishedAtEachBegin := func(workers int) (seen []int) {
		finished := 0
		search.Pipeline[int]{
			NewSlot: func() int { return 0 },
			Begin: func(int) bool {
				seen = append(seen, finished)
				return true
			},
			Work: func(context.Context, int) {},
			Finish: func(int) bool {
				finished++
				return finished < 100
			},
		}.Run(t.Context(), workers)
		return seen
	}
	for _, workers := range []int{2, 5, 50} {
		if got, want := finishedAtEachBegin(workers), finishedAtEachBegin(1); !slices.Equal(got, want) {
			t.Errorf("%d workers give %v, and one gives %v", workers, got, want)
		}
	}
}

func TestAPanicOnAWorkerComesBackToTheCaller(t *testing.T) {
	for _, workers := range []int{1, 2, 5} {
		begun := 0
		pipeline := search.Pipeline[*int]{
			NewSlot: func() *int { return new(int) },
			Begin: func(n *int) bool {
				begun++
				*n = begun
				return true
			},
			// The other workers are busy until they are told to stop, the first of them with an older job.
			Work: func(ctx context.Context, n *int) {
				if *n == workers {
					panic("out of order")
				}
				<-ctx.Done()
			},
			Finish: func(*int) bool { return true },
		}
		caught := parallel.Catch(func() { pipeline.Run(t.Context(), workers) })
		if caught == nil || caught.Message != "out of order" {
			t.Errorf("with %d workers, caught %v", workers, caught)
		}
	}
}

func TestBudgetsAreReadAndSpelt(t *testing.T) {
	for text, want := range map[string]search.Budget{
		"30Mticks": {Work: 30e6}, "1.5k ticks": {Work: 1500}, "7ticks": {Work: 7}, "2gticks": {Work: 2e9},
		"30M": {Time: 30 * time.Minute}, "0.5": {Time: time.Second / 2}, "1ms": {Time: time.Millisecond},
	} {
		got, err := search.ParseBudget(text)
		again, _ := search.ParseBudget(got.String())
		if err != nil || got != want || again != want {
			t.Errorf("%q gives %v, %v, and then %v", text, got, err, again)
		}
	}
	for _, text := range []string{"", "0", "-1s", "ticks", "0ticks", "-5kticks", "nanticks", "1e30ticks", "3mmticks"} {
		if got, err := search.ParseBudget(text); err == nil {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestTheDefaultBudgetIsWorkInWhichALargeLevelCountsForMore(t *testing.T) {
	for extra, want := range map[string]string{
		"": "the budget of 100Mticks (2k ticks played)",
		"  - {id: pit, kind: balls, at: [0, 1], size: [30, 10], count: 1000, radius: 0.15}\n": "each counting as 400 ",
		"  - {id: door, kind: emitter, at: [30, 1], count: 500}\n":                            "each counting as 50 ",
	} {
		stage := rt.Stage(t, rt.Gate+extra)
		meter := search.Options{}.Start(stage, "")
		meter.Add(2000)
		if got := meter.Effort().String(); !strings.Contains(got, want) || meter.Budget.Time != 0 {
			t.Errorf("got %q, want %q", got, want)
		}
		if left := int64(meter.StepsLeft()); left != search.DefaultWork/search.Weight(stage)-2000 {
			t.Errorf("%d ticks are left at a weight of %d", left, search.Weight(stage))
		}
	}
}

func TestAQueueGivesTheLowestFirst(t *testing.T) {
	var queue search.Queue[int]
	for _, n := range simtest.Rand(1).Perm(100) {
		queue.Push(float64(n), n)
	}
	for want := range 100 {
		if lowest, got := queue.Lowest(), queue.Pop(); got != want || lowest != float64(want) {
			t.Fatalf("got %d at %v, want %d", got, lowest, want)
		}
	}
}

func TestAPartSharesWhatIsLeft(t *testing.T) {
	whole := search.Options{Budget: search.Budget{Work: 100}}.Start(rt.Stage(t, rt.Gate), "")
	whole.Add(40)
	part := whole.Part(3, "")
	part.Add(19)
	if part.Spent() {
		t.Error("the part is spent too soon")
	}
	part.Add(1)
	if !part.Spent() || whole.Spent() || whole.Steps() != 60 {
		t.Errorf("the part has %d steps, and the whole %d", part.Steps(), whole.Steps())
	}
}

func TestAMovedPressLeavesTheOtherControlsAlone(t *testing.T) {
	inputs := rt.Take(t, 0, "2 x=0.5\n3 right jump\n4 right\n").Inputs
	presses := search.Presses(inputs)
	if len(presses) != 2 || presses[0].Control.String() != "right" || presses[0].To != 9 ||
		presses[1].Control.String() != "jump" {
		t.Fatalf("got %v", presses)
	}
	for want, got := range map[string]timeline.Inputs{
		"1\n1 x=0.5\n1 x=0.5 jump\n2 right jump\n5 right\n": presses[0].Moved(inputs, 1, 10),
		"2 x=0.5\n6 right\n1 right jump\n2 jump\n":          presses[1].Moved(inputs, 8, 11),
	} {
		if string(script.Format(got)) != want {
			t.Errorf("got\n%swant\n%s", script.Format(got), want)
		}
	}
}

func TestRecordRefusesACastThatLoses(t *testing.T) {
	_, recording := rt.Won(t)
	walled := rt.Stage(t, rt.Gate+rt.Wall)
	_, err := search.Record(t.Context(), walled, recording, recording.Cast(), recording.RecordedGoalTick())
	if err == nil {
		t.Error("it was recorded")
	}
}
