package main

import "time"

// measureEdits runs the viewport's own benchmarks, which need a test's workspace.
func measureEdits(*session) error {
	const frame = time.Second / 60
	wholeHour, err := releasedBenchmark("./timeline", "PuzzleHourWithTracksAndCheckpoints", "ns/op")
	if err != nil {
		return err
	}
	releasedDrag, err := releasedBenchmark("./editor/viewport", "DragWithFiveMinutesOfTakes", "ns/op")
	if err != nil {
		return err
	}
	for _, edit := range []struct {
		work, benchmark, unit string
		released, target      time.Duration
	}{
		{"An edit that nothing touches, in the hour", "EditThatNothingTouches", "ns/op", wholeHour, 2 * time.Millisecond},
		{"A frame of a drag, five minutes, all markers", "DragWithFiveMinutesOfTakes", "ns/op", releasedDrag, frame},
		{"A frame of a drag in the hour", "DragWithAnHourOfTakes", "ns/frame", 0, frame},
		{"From its last move to all markers", "DragWithAnHourOfTakes", "ns/follow", 0, 100 * time.Millisecond},
	} {
		ours, err := goBenchmark(".", "./editor/panels/viewport", edit.benchmark, edit.unit)
		if err != nil {
			return err
		}
		line := row{work: edit.work, ours: brief(ours), target: brief(edit.target), met: ours <= edit.target}
		if edit.released > 0 {
			line = line.beside("0.1.0", ours, edit.released)
		}
		line.print()
	}
	return nil
}
