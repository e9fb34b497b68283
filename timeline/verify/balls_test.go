package verify_test

import (
	"fmt"
	"slices"
	"testing"

	"retake/sim"
	"retake/timeline/playback"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
	"retake/timeline/verify"
)

const withBalls = replaytest.Gate + `  - {id: tray, kind: platform, at: [0, 7], size: [20, 1]}
  - {id: lip, kind: platform, at: [10, 8], size: [1, 4]}
  - {id: spoon, kind: mover, at: [1, 8], size: [1, 1], path: [[6, 0]]}
  - {id: pit, kind: balls, at: [0, 9], size: [9, 3], count: 20, fuse: [1.5, 3]}
`

func TestBallsAreCoveredByTheirHash(t *testing.T) {
	stage := replaytest.Stage(t, withBalls)
	saved := replay.New("a.replay", "a.yaml", replaytest.Record(t, stage, replaytest.BlueScript, replaytest.OrangeScript)).
		Format()
	for _, test := range []struct{ old, now, want string }{
		{"at: [28, 1]", "at: [27, 1]", "[]"},
		{"count: 20", "count: 21", "[pit 0-200 level [pit]]"},
		{"count: 20", "count: 20, blast_speed: 9", "[pit 100-200 level [pit]]"},
		{"at: [0, 7]", "at: [0, 6.9]", "[pit 50-200 level [tray]]"},
	} {
		file, err := replay.Parse("a.replay", saved)
		if err != nil {
			t.Fatal(err)
		}
		edited := replaytest.Stage(t, withBalls, test.old, test.now, "size: [32, 1]", "size: [31, 1]")
		result, err := verify.Recording(t.Context(), edited, file.Recording, verify.Options{SyncTest: true})
		if err != nil || result.Divergence != nil {
			t.Fatal(err, result)
		}
		got := []string{}
		for _, f := range result.Findings {
			got = append(got, fmt.Sprintf("%s %d-%d %s %v", f.Body, f.FirstTick, f.LastTick, f.Cause, f.Blame))
		}
		if fmt.Sprint(got) != test.want {
			t.Errorf("%s: got %v, want %s", test.now, got, test.want)
		}
	}
}

func TestBallsPlayAlikeInEveryModeAndUnderAnotherName(t *testing.T) {
	stage := replaytest.Stage(t, withBalls)
	recording := replaytest.Record(t, stage, replaytest.BlueScript).Renamed("pit", "keg")
	stage = sim.Compile(stage.Level.Renamed("pit", "keg"))
	for mode := range playback.Mode(len(playback.ModeNames)) {
		player := playback.New(mode, stage, recording, 0)
		for _, second := range []int{4, 1, 3} {
			if !slices.Equal(player.Seek(second*sim.TickRate).BallHashes(), recording.BallHashes["keg"][second:][:1]) {
				t.Errorf("%v: other balls at second %d", mode, second)
			}
		}
	}
}
