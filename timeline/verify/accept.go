package verify

import (
	"bytes"

	"retake/levels/textfile"
)

// Accept makes what plays now the recording, and saves the file if that changes it.
// The result sets the goal tick now against the one that was recorded before.
func (r *Replay) Accept() (result *Result, changed bool, err error) {
	accepted := *r.File
	accepted.Recording = r.Recording.Accepted(r.Stage)
	result = &Result{
		File: r.Path, Ticks: accepted.Recording.Len(),
		GoalTick: accepted.Recording.GoalTick, RecordedGoalTick: r.Recording.RecordedGoalTick(),
	}
	data := accepted.Format()
	if bytes.Equal(data, r.Format()) {
		return result, false, nil
	}
	return result, true, textfile.Write(textfile.Content{Path: r.Path, Data: data})
}
