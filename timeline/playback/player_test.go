package playback_test

import (
	"slices"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/playback"
	rt "retake/timeline/replaytest"
	"retake/timeline/search/puzzletest"
)

func TestSeekingEqualsPlayingStraight(t *testing.T) {
	const ticks = 200
	for seed := range uint64(10) {
		r := simtest.Rand(seed)
		stage, recording := rt.Random(r, ticks)
		level := *stage.Level
		level.Tuning[sim.RunSpeed] /= 2
		stage = sim.Compile(&level)
		for mode := range playback.Mode(len(playback.ModeNames)) {
			straight, seeking := playback.New(mode, stage, recording, 0), playback.New(mode, stage, recording, 0)
			var hashes []uint64
			for tick := range ticks + 20 {
				hashes = append(hashes, straight.Seek(tick).Hash())
			}
			for _, tick := range r.Perm(len(hashes)) {
				w := seeking.Seek(tick)
				if w.Tick() != tick || w.Hash() != hashes[tick] {
					t.Fatalf("seed %d, %v: tick %d differs", seed, mode, tick)
				}
			}
			if !slices.Equal(seeking.Corrections(), straight.Corrections()) {
				t.Fatalf("seed %d, %v: seeking changed the corrections", seed, mode)
			}
		}
	}
}

func TestSeekingOnceSavedFramesAreThinned(t *testing.T) {
	stage := rt.Stage(t, rt.Gate+"  - {id: chute, kind: emitter, at: [30, 8], emits: crate, every: 3600, count: 10000}\n")
	recording := rt.Record(t, stage, "600 x=0.1")
	player, played := playback.New(playback.Inputs, stage, recording, 0), timeline.New(stage, recording.Cast(), 0)
	for _, tick := range []int{600, 33, 599, 0, 480} {
		if player.Seek(tick).Hash() != played.Seek(tick).Hash() {
			t.Errorf("tick %d differs", tick)
		}
	}
}

func TestUneditedReplayLooksTheSameInEveryMode(t *testing.T) {
	for seed := range uint64(20) {
		stage, recording := rt.Random(simtest.Rand(seed), 200)
		played := timeline.New(stage, recording.Cast(), timeline.DefaultBudget)
		recorded := playback.New(playback.Recorded, stage, recording, 0)
		corrected := playback.New(playback.Corrected, stage, recording, 0)
		for tick := range 201 {
			want, shown := played.Seek(tick), recorded.Seek(tick)
			if corrected.Seek(tick).Hash() != want.Hash() || shown.GoalTick() != want.GoalTick() {
				t.Fatalf("seed %d, tick %d: the corrected state or the recorded goal differs", seed, tick)
			}
			for body := range want.Bodies {
				if timeline.PositionOf(&shown.Bodies[body]) != timeline.PositionOf(&want.Bodies[body]) {
					t.Fatalf("seed %d, tick %d: %s is elsewhere", seed, tick, stage.Bodies[body].ID)
				}
			}
		}
	}
}

func TestRecordedAnimatesWithoutSimulating(t *testing.T) {
	const level = rt.Gate + "  - {id: handle, kind: lever, at: [4, 1]}\n"
	stage := rt.Stage(t, level, "0.25]}", "0.25], hold: 0.5}")
	recording := rt.Record(t, stage, "48 right\n30 left\n30 jump\n92", "5\n5 use\n30\n160 right")
	played := timeline.New(stage, recording.Cast(), timeline.DefaultBudget)
	player := playback.New(playback.Recorded, rt.Stage(t, level+rt.Wall, "0.25]}", "0.25], hold: 0.5}"), recording, 0)
	blue, gate, samePose := stage.Characters[0], 0, 0
	for tick := range 201 {
		want, got := played.Seek(tick), player.Seek(tick)
		if !slices.Equal(got.Switches, want.Switches) ||
			got.Bodies[gate].Is(sim.Powered) != want.Bodies[gate].Is(sim.Powered) {
			t.Fatalf("tick %d: switches %v, want %v", tick, got.Switches, want.Switches)
		}
		for body, b := range got.Bodies {
			if b.Box != want.Bodies[body].Box || b.Moved != want.Bodies[body].Moved {
				t.Fatalf("tick %d: %s is off its track", tick, stage.Bodies[body].ID)
			}
		}
		if g, w := got.Bodies[blue], want.Bodies[blue]; g.Pose == w.Pose && g.Is(sim.FacingLeft) == w.Is(sim.FacingLeft) {
			samePose++
		}
	}
	if samePose < 190 { // Turning and landing show a little later in positions.
		t.Errorf("pose and facing agree on %d of 201 ticks", samePose)
	}
}

func TestCorrectedPutsBodiesBackOnceASecond(t *testing.T) {
	_, recording := rt.Won(t)
	for name, c := range map[string]struct {
		added string
		from  sim.Vec
	}{
		"blocked": {rt.Wall, sim.Vec{X: 14250 * sim.Milli, Y: sim.Unit}},
		"killed":  {"  - {id: trap, kind: spikes, at: [15, 1], size: [1, 0.5]}\n", timeline.Absent},
	} {
		player := playback.New(playback.Corrected, rt.Stage(t, rt.Gate+c.added), recording, 0)
		if err := player.Fill(t.Context(), 199); err != nil {
			t.Fatal(err)
		}
		at, _ := recording.CharacterTracks[1].At(150)
		want := []playback.Correction{{Tick: 150, Body: "orange", From: c.from, To: at}}
		if !slices.Equal(player.Corrections(), want) {
			t.Errorf("%s: corrections %v, want %v", name, player.Corrections(), want)
		}
		if player.Seek(199).GoalTick() == sim.NoTick {
			t.Errorf("%s: the corrected run does not win", name)
		}
	}
}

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
