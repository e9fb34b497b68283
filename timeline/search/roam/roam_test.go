package roam_test

import (
	"slices"
	"testing"

	"retake/sim/simtest"
	"retake/timeline/replaytest"
	"retake/timeline/search/roam"
)

func TestTheInputsToEverySpotLeadToItsState(t *testing.T) {
	checked := 0
	for seed := range uint64(20) {
		r := simtest.Rand(seed)
		stage, recording := replaytest.Random(r, 60)
		cast, w := recording.Cast(), stage.NewWorld()
		cast.Play(w, r.IntN(90), nil)
		roamer := roam.New(stage)
		roamer.Roam(t.Context(), roam.Trip{
			From:      slices.Clone(w.Snapshot()),
			Character: r.IntN(4), Cast: cast, Carriers: 0b1111, PastGoal: true, Steps: 4000, Seed: seed,
		})
		for spot := range roamer.Spots() {
			way, there := roamer.CastTo(spot), roamer.Visit(spot)
			w.Restore(stage.Start())
			way.Play(w, there.Tick(), nil)
			if w.Hash() != there.Hash() {
				t.Fatalf("seed %d: a straight run misses spot %d, at tick %d", seed, spot, there.Tick())
			}
			checked++
		}
	}
	if checked < 500 {
		t.Errorf("only %d spots were checked", checked)
	}
}
