package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline/profile"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
)

const runs = 5

func measurePuzzle(s *session) error {
	stage, err := puzzle()
	if err != nil {
		return err
	}
	laps, err := s.chipmunk(stage, slices.Repeat([]int{hour / runs}, runs)...)
	if err != nil {
		return err
	}
	theirs := byTick(laps)[0].tick

	recording := replaytest.Together(stage, simtest.Wander(simtest.Rand(1), hour))
	cast := recording.Cast()
	tickOn := func(stage *sim.Stage) time.Duration {
		return best(runs, func() { cast.Play(stage.NewWorld(), hour, nil) }) / hour
	}
	ours := tickOn(stage)
	report, err := profile.Bench(context.Background(), stage, cast, hour)
	if err != nil {
		return err
	}
	race("A tick of the puzzle scene", ours, "Chipmunk", theirs, 25).print()
	released, err := releasedBenchmark("./timeline", "PuzzleHour", "ns/tick")
	if err != nil {
		return err
	}
	race("The same", ours, "0.1.0", released, 2).print()
	row{
		work: "Allocations in it", ours: fmt.Sprintf("%.3f", report.AllocationsPerTick), target: "none",
		met: report.AllocationsPerTick < 0.0005,
	}.print()

	file := replay.New(filepath.Join(s.folder, "hour.replay"), puzzlePath, recording)
	if err := file.Save(); err != nil {
		return err
	}
	verifying, err := timeVerify(filepath.Join(s.folder, "retake-cli"), file.Path)
	if err != nil {
		return err
	}
	race("`retake-cli verify` of its hour, whole process", verifying, "Chipmunk", theirs*hour, 12).print()
	releasedReplay := filepath.Join(s.folder, "released.replay")
	cli, err := recordInRelease(puzzlePath, releasedReplay, cast)
	if err != nil {
		return err
	}
	released, err = timeVerify(cli, releasedReplay)
	if err != nil {
		return err
	}
	race("The same", verifying, "0.1.0", released, 1.5).print()

	seek := time.Duration(report.SeekP99Us * float64(time.Microsecond))
	row{
		work:   "Random seek in that hour, p99",
		ours:   fmt.Sprintf("%s, with %s of checkpoints", brief(seek), size(report.Checkpoints)),
		target: "1x, with 16 MB", met: seek <= 3*theirs && report.Checkpoints <= 16e6,
	}.beside("3 ticks of Chipmunk", seek, 3*theirs).print()
	bytes := len(file.Format())
	row{work: "That hour's replay file", ours: size(bytes), target: "2 MB", met: bytes <= 2e6}.print()

	crowded := amongStatics(stage.Level)
	compiling := best(4*runs, func() { stage = sim.Compile(crowded) })
	among := tickOn(stage)
	dearer := float64(among) / float64(ours)
	row{
		work: "A tick among 10,000 more statics", ours: brief(among), ratio: times(dearer) + " dearer",
		target: "1.5x at most", met: dearer <= 1.5,
	}.print()
	row{work: "Compiling that level, as each frame of a drag does", ours: brief(compiling)}.print()
	return nil
}

// timeVerify is for a replay that passes.
func timeVerify(cli, path string) (took time.Duration, err error) {
	took = best(runs, func() {
		_, failed := output(".", cli, "verify", path)
		err = cmp.Or(err, failed)
	})
	return took, err
}
