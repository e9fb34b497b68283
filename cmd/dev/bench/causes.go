package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
)

func measureCauses(s *session) error {
	stage, err := puzzle()
	if err != nil {
		return err
	}
	fmt.Print("\n| `retake-cli verify` | Desyncs | Unedited | Edited | Ratio | Peak memory | 0.1.0: unedited, edited |\n")
	fmt.Println("|---|---|---|---|---|---|---|")
	for i, scene := range editedScenes(stage) {
		name, level := filepath.Join(s.folder, fmt.Sprint("scene", i)), scene.stage.Level
		recording := replaytest.Together(scene.stage, simtest.Wander(simtest.Rand(1), scene.ticks))
		if err := replay.New(name+".replay", name+".yaml", recording).Save(); err != nil {
			return err
		}
		versions := [2]*sim.Level{level, scene.edit(level)}
		ours, err := verifyOnBoth(filepath.Join(s.folder, "retake-cli"), name, versions)
		if err != nil {
			return err
		}
		var released string
		if i < scenesForRelease {
			released, err = verifyInRelease(name+"-released", recording.Cast(), versions)
		}
		if err != nil {
			return err
		}
		plain, edited := ours[0], ours[1]
		fmt.Printf("| %s | %s | %s | %s | %s | %s | %s |\n", scene.name, edited.desyncs, brief(plain.time),
			brief(edited.time), times(float64(edited.time)/float64(plain.time)), size(edited.peakBytes), released)
	}
	return nil
}

func verifyInRelease(name string, cast timeline.Cast, versions [2]*sim.Level) (string, error) {
	if err := os.WriteFile(name+".yaml", levels.Format(versions[0]), 0o600); err != nil {
		return "", err
	}
	cli, err := recordInRelease(name+".yaml", name+".replay", cast)
	if err != nil {
		return "", err
	}
	both, err := verifyOnBoth(cli, name, versions)
	return brief(both[0].time) + ", " + brief(both[1].time), err
}

func verifyOnBoth(cli, name string, versions [2]*sim.Level) (both [2]verified, err error) {
	for i, level := range versions {
		both[i], err = verifyOn(cli, name, level)
		if err != nil {
			return both, err
		}
	}
	if both[0].desyncs != "" || both[1].desyncs == "" {
		return both, fmt.Errorf("%s must be in sync before its edit, and only then", name)
	}
	return both, nil
}

type verified struct {
	time      time.Duration
	peakBytes int
	desyncs   string
}

var desyncCount = regexp.MustCompile(`(\d+) desync`)

// verifyOn writes a level to NAME.yaml, and verifies NAME.replay: up to five times, for the best of about a second.
func verifyOn(cli, name string, level *sim.Level) (fastest verified, err error) {
	if err := os.WriteFile(name+".yaml", levels.Format(level), 0o600); err != nil {
		return fastest, err
	}
	for run, spent := 0, time.Duration(0); run < runs && spent < time.Second; run++ {
		var printed bytes.Buffer
		verify := exec.Command(cli, "verify", name+".replay")
		verify.Stdout, verify.Stderr = &printed, os.Stderr
		var peak int
		took := timed(func() { peak, err = runForPeak(verify) })
		count := desyncCount.FindSubmatch(printed.Bytes())
		if err != nil && (verify.ProcessState.ExitCode() != 1 || count == nil) {
			return fastest, err
		}
		if run == 0 || took < fastest.time {
			fastest = verified{time: took, peakBytes: peak}
		}
		if count != nil {
			fastest.desyncs = string(count[1])
		}
		spent += took
	}
	return fastest, nil
}
