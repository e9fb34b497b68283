package replaytest

import (
	"testing"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/runs"
)

// Run plays a script for each character from the first, as a playtester's run of the last. An empty one is no take.
func Run(tb testing.TB, level string, stage *sim.Stage, scripts ...string) runs.Run {
	tb.Helper()
	var played timeline.Recording
	for character, text := range scripts {
		if text != "" {
			played.Takes = append(played.Takes, Take(tb, character, text))
		}
	}
	w, cast := stage.NewWorld(), played.Cast()
	cast.Play(w, cast[len(scripts)-1].Len(), nil)
	return runs.New(level, w, played.Takes, runs.Left)
}
