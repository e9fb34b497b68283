package timeline

import (
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

func writerOf(positions []sim.Vec) (w TrackWriter) {
	for _, at := range positions {
		w.Append(at)
	}
	return w
}

func TestTracksWithLapsKeepEveryPosition(t *testing.T) {
	folded := 0
	for seed := range uint64(200) {
		r := simtest.Rand(seed)
		var positions []sim.Vec
		for range 1 + r.IntN(5) {
			lap := make([]sim.Vec, 1+r.IntN(20))
			for i := range lap {
				lap[i] = []sim.Vec{Absent, {}, {X: 1}, {X: 2}, {Y: 7}}[r.IntN(5)]
			}
			positions = append(positions, slices.Repeat(lap, 30)[:1+r.IntN(30*len(lap))]...)
		}
		whole := writerOf(positions)
		folded += whole.SegmentCount() - len(whole.stored)
		for tick, want := range positions {
			if got, _ := whole.At(tick); got != want {
				t.Fatalf("seed %d, tick %d: got %v, want %v", seed, tick, got, want)
			}
		}
		for range 10 {
			cut := r.IntN(len(positions) + 1)
			if !whole.head(cut).Equal(writerOf(positions[:cut]).Track) || !whole.spliced(cut, whole.Track).Equal(whole.Track) {
				t.Fatalf("seed %d: cutting at %d leaves a trace", seed, cut)
			}
		}
	}
	if folded < 5000 {
		t.Errorf("only %d segments were folded", folded)
	}
}
