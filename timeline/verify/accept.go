package verify

import (
	"bytes"
	"fmt"
	"slices"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/replay"
)

// Store saves the file with an accepted recording, if that changes it.
func (r *Replay) Store(accepted *timeline.Recording) (changed bool, err error) {
	file := r.With(accepted)
	if accepted == r.Recording || sameRun(*r.File, *file) {
		return false, nil
	}
	return true, file.Save()
}

// sameRun ignores the origins of earlier takes, since accepting always drops those.
func sameRun(a, b replay.File) bool {
	for _, file := range [...]*replay.File{&a, &b} {
		latest := *file.Recording
		clear(latest.TakeOrigins[:])
		file.Recording = &latest
	}
	return bytes.Equal(a.Format(), b.Format())
}

// AcceptedOnly returns the recording with what those culprits do taken in, and every other desync left as it is.
// It takes the result of verifying the recording on the stage. If that blames none of them, nothing changes.
func AcceptedOnly(
	stage *sim.Stage, recording *timeline.Recording, result *Result, culprits []string,
) (*timeline.Recording, error) {
	isAccepted := func(culprit string) bool {
		return slices.ContainsFunc(culprits, func(name string) bool { return cause.Covers(name, culprit) })
	}
	if !slices.ContainsFunc(result.Culprits(), isAccepted) {
		return recording, nil
	}
	for _, f := range result.Findings {
		if len(f.Blame) == 0 && !isAccepted(string(f.Cause)) { // Playing it again would hide this too.
			return nil, fmt.Errorf("`%s` has to be accepted first: %s", f.Cause, f.Reason)
		}
	}
	accepted := recording.Reissued(func(origin *timeline.Origin) timeline.Origin {
		return cause.Advanced(origin, stage, recording.Cast(), culprits)
	})
	for _, origin := range accepted.Origins() {
		if err := levels.Validate(origin.Level); err != nil {
			return nil, fmt.Errorf("that cannot be accepted without the level's other edits: %w", err)
		}
	}
	if lost := result.LostGoal(); lost != nil && accepted.Win == recording.Win {
		if slices.ContainsFunc(lost.Culprits(), isAccepted) {
			accepted.Win = nil
		}
	}
	return accepted, nil
}
