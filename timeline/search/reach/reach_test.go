package reach_test

import (
	"context"
	"errors"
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

func areaOf(tb testing.TB, stage *sim.Stage, recording *timeline.Recording, character int) *reach.Area {
	tb.Helper()
	area, err := reach.Of(tb.Context(), stage, recording, character, search.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return area
}

func point(x, y float64) sim.Vec {
	return sim.Vec{X: sim.Fixed(x * float64(sim.Unit)), Y: sim.Fixed(y * float64(sim.Unit))}
}

func TestTheOtherTakesOpenTheWay(t *testing.T) {
	stage, beyond := rt.Stage(t, rt.Gate), point(31.9, 1.2)
	if alone := areaOf(
		t, stage, &timeline.Recording{}, 1,
	); alone.Contains(beyond) || alone.Wins || !alone.Complete ||
		!alone.Contains(point(21.9, 4)) {
		t.Errorf("with blue idle, orange has %v", alone.Boxes())
	}
	// Blue is in no hurry, so orange has to wait.
	if helped := areaOf(t, stage, rt.Record(t, stage, "1500\n48 right\n"), 1); !helped.Contains(beyond) || !helped.Wins {
		t.Errorf("with blue on the button, orange has %v", helped.Boxes())
	}
}

func TestAnEmptyRoomIsReachedUpToTheHeightOfAJump(t *testing.T) {
	area := areaOf(t, rt.Stage(t, pt.Room(1)), &timeline.Recording{}, 0)
	boxes := area.Boxes()
	// The floor is at 1, and a head gets to 5.25.
	if len(boxes) != 9 || area.Cells() != 9*80 {
		t.Fatalf("%d cells in %v", area.Cells(), boxes)
	}
	for row, box := range boxes {
		if want := sim.BoxAt(point(0, 1+float64(row)/2), point(40, 0.5)); box != want {
			t.Errorf("got %v, want %v", box, want)
		}
	}
	if area.Contains(point(-0.1, 1)) || area.Contains(point(40, 1)) || area.Contains(point(1, 99)) {
		t.Error("it has cells outside the level")
	}
}

func TestWhatCutsASearchShortIsTold(t *testing.T) {
	stage, recording := rt.Won(t)
	if area := areaOf(t, stage, recording, 3); area.Cells() != 0 {
		t.Error("a character with no spawn gets somewhere")
	}
	area, err := reach.Of(t.Context(), stage, recording, 1, pt.Within(1))
	if err != nil || area.Complete || !area.Contains(point(27, 1.5)) {
		t.Errorf("a tiny budget gives %+v, %v; want an incomplete area that has the take's own path", area, err)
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
