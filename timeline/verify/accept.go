package verify

import (
	"bytes"

	"retake/timeline"
	"retake/timeline/replay"
)

// Accept makes what plays now the recording, and saves the file if that changes it.
func (r *Replay) Accept() (accepted *timeline.Recording, changed bool, err error) {
	file := r.With(r.Recording.Accepted(r.Stage))
	if sameRun(*r.File, *file) {
		return file.Recording, false, nil
	}
	return file.Recording, true, file.Save()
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
