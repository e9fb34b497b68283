package verify

import (
	"bytes"

	"retake/timeline/replay"
)

// Accept makes what plays now the recording, and saves the file if that changes it.
// The result sets the goal tick now against the one that was recorded before.
func (r *Replay) Accept() (result *Result, changed bool, err error) {
	accepted := r.With(r.Recording.Accepted(r.Stage))
	result = &Result{
		File: r.Path, Ticks: accepted.Recording.Len(),
		GoalTick: accepted.Recording.GoalTick, RecordedGoalTick: r.Recording.RecordedGoalTick(),
	}
	if sameRun(*r.File, *accepted) {
		return result, false, nil
	}
	return result, true, accepted.Save()
}

// sameRun ignores the runs that earlier takes were recorded in, which accepting always forgets.
func sameRun(a, b replay.File) bool {
	for _, file := range [...]*replay.File{&a, &b} {
		latest := *file.Recording
		clear(latest.TakeOrigins[:])
		file.Recording = &latest
	}
	return bytes.Equal(a.Format(), b.Format())
}
