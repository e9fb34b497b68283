package run

import (
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
)

// viewer shows something else than the simulation of the takes: another playback mode, or a trace.
type viewer struct {
	player *playback.Player
	key    viewerKey
}

type viewerKey struct {
	stage     *sim.Stage
	recording *timeline.Recording
	traces    *Traces
	mode      playback.Mode
	tolerance sim.Fixed
}

// player is nil while the simulation itself is shown, as it always is while a take is being made.
func (r *Run) player() *playback.Player {
	key := viewerKey{r.Stage(), r.Recording(), r.traces, r.Mode, r.Tolerance}
	switch {
	case r.Drafting():
		return nil
	case key == r.viewer.key:
	case r.traces != nil && r.Mode == playback.Recorded:
		r.viewer = viewer{playback.OfTracks(key.stage, r.traces.recordedOn(key.stage)), key}
	case r.traces != nil && r.traces.ownReplayed():
		r.viewer = viewer{playback.OfTracks(key.stage, r.traces.replayedOn(key.stage)), key}
	case r.Mode != playback.Inputs:
		r.viewer = viewer{playback.New(r.Mode, key.stage, key.recording, r.Tolerance), key}
	default:
		r.viewer = viewer{nil, key}
	}
	return r.viewer.player
}

// Corrections lists what the corrected mode has put back on its track. It is empty in the others.
func (r *Run) Corrections() []playback.Correction {
	if player := r.player(); player != nil {
		return player.Corrections()
	}
	return nil
}

// Tracks returns the two sides that a body of the stage is compared on. Either may be empty.
func (r *Run) Tracks(body int) (recorded, replayed timeline.Track) {
	r.takeBack()
	line := r.line
	info, replayed := line.Stage().Bodies[body], line.Track(body)
	if r.traces == nil || r.Drafting() {
		return r.Recording().TrackOf(info), replayed
	}
	if r.traces.ownReplayed() {
		replayed = r.traces.replayedOn(line.Stage())[info.ID]
	}
	return r.traces.recordedOn(line.Stage())[info.ID], replayed
}

// Comparison is a row of the table of recorded against replayed positions.
type Comparison struct {
	Body string
	// Recorded and Replayed are timeline.Absent where the body is not alive.
	Recorded, Replayed sim.Vec
	// Off is set past the tolerance.
	Off bool
}

// OneSided reports whether the body is alive on one side only.
func (c Comparison) OneSided() bool {
	return (c.Recorded == timeline.Absent) != (c.Replayed == timeline.Absent)
}

// Comparisons lists the recorded bodies at the playhead: those that are off their tracks, then the rest.
func (r *Run) Comparisons() []Comparison {
	var off, on []Comparison
	line := r.Timeline()
	tick := min(r.playhead, line.Filled())
	for body, info := range line.Stage().Bodies {
		recorded, replayed := r.Tracks(body)
		if tick >= min(recorded.Samples, replayed.Samples) {
			continue
		}
		row := Comparison{Body: info.ID}
		row.Recorded, _ = recorded.At(tick)
		row.Replayed, _ = replayed.At(tick)
		row.Off = !timeline.Within(row.Recorded, row.Replayed, r.Tolerance)
		if row.Off {
			off = append(off, row)
		} else if row.Recorded != timeline.Absent {
			on = append(on, row)
		}
	}
	return append(off, on...)
}
