package main

import (
	"fmt"

	"retake/timeline"
	"retake/timeline/profile"
)

func measureMemory(*session) error {
	stage, err := puzzle()
	if err != nil {
		return err
	}
	fmt.Printf(
		"\n| Memory of the puzzle scene | Inputs only | A snapshot every tick | Ours: inputs, tracks and checkpoints |\n" +
			"|---|---|---|---|\n",
	)
	for _, ticks := range []int{fiveMinutes, hour} {
		line := timeline.New(stage, wandering(ticks), timeline.DefaultBudget)
		line.Fill(ticks)
		m := profile.MemoryOf(line)
		fmt.Printf(
			"| %s | %s | %s | %s (%s, %s and %s) |\n", timeline.Clock(ticks), size(m.Inputs), size((ticks+1)*m.Snapshot),
			size(m.Inputs+m.Tracks+m.Checkpoints), size(m.Inputs), size(m.Tracks), size(m.Checkpoints),
		)
	}
	return nil
}
