package search_test

import (
	"slices"
	"testing"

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
		Work:    func(s *slot) { s.square = s.n * s.n },
		Finish:  func(s *slot) bool { finished = append(finished, s.square); return s.n < 200 },
	}.Run(4)
	if len(finished) != 200 || !slices.IsSorted(finished) || finished[199] != 200*200 {
		t.Errorf("got %v", finished)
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
	whole := search.Options{Budget: search.Budget{Steps: 100}}.Start("")
	whole.Add(40)
	part := whole.Part(3, "")
	if part.Add(19); part.Spent() {
		t.Error("the part is spent too soon")
	}
	if part.Add(1); !part.Spent() || whole.Spent() || whole.Steps() != 60 {
		t.Errorf("the part has %d steps, and the whole %d", part.Steps(), whole.Steps())
	}
}

func TestAMovedPressLeavesTheOtherControlsAlone(t *testing.T) {
	inputs := rt.Take(t, 0, "2 x=0.5\n3 right jump\n4 right\n").Inputs
	presses := search.Presses(inputs)
	if len(presses) != 2 || presses[0].Control.String() != "right" || presses[0].To != 9 || presses[1].Control.String() != "jump" {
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
	if _, err := search.Record(t.Context(), rt.Stage(t, rt.Gate+rt.Wall), recording, recording.Cast(), recording.GoalTick); err == nil {
		t.Error("it was recorded")
	}
}
