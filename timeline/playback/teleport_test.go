package playback_test

import (
	"testing"

	"retake/sim"
	"retake/timeline/playback"
	rt "retake/timeline/replaytest"
	"retake/timeline/search/puzzletest"
)

func TestEveryModeShowsATeleportAsOne(t *testing.T) {
	stage := rt.Stage(t, puzzletest.Room(1, "id: pad, kind: spring, at: [32, 1], height: 15",
		"id: west, kind: teleporter, at: [6, 1], to: east", "id: east, kind: teleporter, at: [30, 4], to: west"))
	recording := rt.Record(t, stage, "35 right\n200")
	const arrival = 23
	if got := recording.CharacterTracks[0].Teleports(0, recording.Len()); len(got) != 1 || got[0] != arrival {
		t.Fatalf("the track teleports at %v", got)
	}
	for _, mode := range []playback.Mode{playback.Inputs, playback.Recorded, playback.Corrected} {
		player := playback.New(mode, stage, recording, 0)
		for tick := range recording.Len() {
			w := player.Seek(tick)
			b := &w.Bodies[0]
			if b.Moved.Length() > sim.Unit || b.Events&sim.Teleported != 0 != (tick == arrival) ||
				w.LastUse(stage.Level.Find("west")) == arrival != (tick >= arrival) {
				t.Fatalf("%v, tick %d: %+v", mode, tick, b)
			}
		}
	}
}
