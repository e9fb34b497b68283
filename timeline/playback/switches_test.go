package playback_test

import (
	"testing"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	rt "retake/timeline/replaytest"
)

func TestRecordedModeSeesAPressThatLastsNoWholeTick(t *testing.T) {
	stage := rt.Stage(t, rt.Gate, "name: Gate", "tuning: {run_speed: 400}", "[2, 0.25]", "[0.1, 0.25], hold: 1")
	recording := rt.Record(t, stage, "8 right\n60")
	pressed := recording.Toggles["plate"]
	if len(pressed) == 0 {
		t.Fatal("the plate is never pressed")
	}
	fromFormat1 := *recording
	fromFormat1.Toggles = nil
	gate, _ := stage.BodyIndex("gate")
	for _, r := range []*timeline.Recording{recording, &fromFormat1} {
		shown, played := playback.New(playback.Recorded, stage, r, 0), playback.New(playback.Inputs, stage, r, 0)
		for tick := range r.Len() {
			got, want := shown.Seek(tick), played.Seek(tick)
			if got.Switches[0] != want.Switches[0] || got.Bodies[gate].Is(sim.Powered) != want.Bodies[gate].Is(sim.Powered) {
				t.Fatalf("at tick %d the plate is %v, want %v", tick, got.Switches[0], want.Switches[0])
			}
		}
	}
}
