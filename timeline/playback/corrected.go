package playback

import (
	"retake/sim"
	"retake/timeline"
)

// Correction is one body put back on its track.
type Correction struct {
	Tick int
	Body string
	// From is timeline.Absent for a body that was revived, and To for one that was removed.
	// To is off the track where a solid is in the way now.
	From, To sim.Vec
}

// PutBack corrects a world to where the tracks, which parallel its bodies, are at a tick. It goes
// in the order of bodies, so solids are in place before what stands on them.
func PutBack(w *sim.World, tick int, tracks []timeline.Track, tolerance sim.Fixed) (made []Correction) {
	for body, track := range tracks {
		if tick >= track.Samples {
			continue
		}
		from := timeline.PositionOf(&w.Bodies[body])
		switch at, there := track.At(tick); {
		case there && !timeline.Within(from, at, tolerance):
			w.Place(body, at)
		case !there && from != timeline.Absent:
			w.Remove(body)
		default:
			continue
		}
		made = append(made, Correction{tick, w.Stage.Bodies[body].ID, from, timeline.PositionOf(&w.Bodies[body])})
	}
	return made
}
