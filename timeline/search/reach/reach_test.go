package reach_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/search"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/reach"
)

func areaOf(tb testing.TB, stage *sim.Stage, recording *timeline.Recording, character int) []sim.Box {
	tb.Helper()
	area, err := reach.Of(tb.Context(), stage, recording, character, search.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return area
}

func TestTheOtherTakesOpenTheWay(t *testing.T) {
	stage := rt.Stage(t, rt.Gate)
	if alone := areaOf(t, stage, &timeline.Recording{}, 1); pt.Covers(alone, 31.9, 1.2) || !pt.Covers(alone, 21.9, 4) {
		t.Errorf("with blue idle, orange has %v", alone)
	}
	// Blue is in no hurry, so orange has to wait.
	if helped := areaOf(t, stage, rt.Record(t, stage, "1500\n48 right\n"), 1); !pt.Covers(helped, 31.9, 1.2) {
		t.Errorf("with blue on the button, orange has %v", helped)
	}
}

func TestAnEmptyRoomIsReachedUpToTheHeightOfAJump(t *testing.T) {
	const u = sim.Unit
	var want []sim.Box
	for y := u; y < 21*u/4; y += u / 2 { // The floor is at 1, and a head gets to 5.25.
		want = append(want, sim.BoxAt(sim.Vec{Y: y}, sim.Vec{X: 40 * u, Y: u / 2}))
	}
	if got := areaOf(t, rt.Stage(t, pt.Room(1)), &timeline.Recording{}, 0); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASearchThatIsCutShort(t *testing.T) {
	stage, recording := rt.Won(t)
	if len(areaOf(t, stage, recording, 3)) != 0 {
		t.Error("a character with no spawn gets somewhere")
	}
	area, err := reach.Of(t.Context(), stage, recording, 1, pt.Within(1))
	if err != nil || !pt.Covers(area, 27, 1.5) {
		t.Errorf("a tiny budget gives %v, %v; want the take's own path", area, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := reach.Of(ctx, stage, recording, 1, search.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkCampaign(b *testing.B) {
	for _, shipped := range levels.Campaign() {
		b.Run(shipped.Name, func(b *testing.B) {
			file, err := replay.Parse(shipped.Name, shipped.Replay)
			if err != nil {
				b.Fatal(err)
			}
			stage := rt.Stage(b, string(shipped.Level))
			for b.Loop() {
				areaOf(b, stage, file.Recording, 1)
			}
		})
	}
}
