package editor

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
	traces    *traces
	mode      playback.Mode
	tolerance sim.Fixed
}

// player is nil while the simulation itself is shown, as it always is while a take is being made.
func (t *Tab) player() *playback.Player {
	key := viewerKey{t.Stage(), t.Recording(), t.traces, t.Mode, t.Tolerance}
	switch {
	case t.draft != nil:
		return nil
	case key == t.viewer.key:
	case t.traces != nil && t.Mode == playback.Recorded:
		t.viewer = viewer{playback.OfTracks(key.stage, t.traces.recordedOn(key.stage)), key}
	case t.traces != nil && t.traces.ownReplayed():
		t.viewer = viewer{playback.OfTracks(key.stage, t.traces.replayedOn(key.stage)), key}
	case t.Mode != playback.Inputs:
		t.viewer = viewer{playback.New(t.Mode, key.stage, key.recording, t.Tolerance), key}
	default:
		t.viewer = viewer{nil, key}
	}
	return t.viewer.player
}

// Corrections lists what the corrected mode has put back on its track. It is empty in the others.
func (t *Tab) Corrections() []playback.Correction {
	if player := t.player(); player != nil {
		return player.Corrections()
	}
	return nil
}

// Tracks returns the two sides that a body of the stage is compared on. Either may be empty.
func (t *Tab) Tracks(body int) (recorded, replayed timeline.Track) {
	line := t.line
	info, replayed := line.Stage().Bodies[body], line.Track(body)
	if t.traces == nil || t.draft != nil {
		return t.Recording().TrackOf(info), replayed
	}
	if t.traces.ownReplayed() {
		replayed = t.traces.replayedOn(line.Stage())[info.ID]
	}
	return t.traces.recordedOn(line.Stage())[info.ID], replayed
}
