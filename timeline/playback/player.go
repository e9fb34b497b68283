package playback

import (
	"context"

	"retake/sim"
	"retake/timeline"
)

// Player gives the world at any tick. It belongs to one goroutine at a time, so
// it can be filled in the background and then handed over. After an edit, make a new one.
type Player struct {
	*timeline.Seeker
	corrections []Correction
}

// New plays a recording on a stage. The tolerance is how far Corrected lets a body drift.
func New(mode Mode, stage *sim.Stage, recording *timeline.Recording, tolerance sim.Fixed) *Player {
	cast := recording.Cast()
	tracks := make([]timeline.Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		tracks[body] = recording.TrackOf(info)
	}
	if mode == Recorded {
		return newFollower(stage, tracks, recording).player()
	}
	for _, take := range recording.Takes {
		if body := stage.Characters[take.Character]; take.Muted && body >= 0 {
			tracks[body] = timeline.Track{}
		}
	}
	p := &Player{}
	var latest []Correction
	correct := func(w *sim.World) {
		latest = nil
		if mode == Corrected && w.Tick()%sim.TickRate == 0 {
			latest = PutBack(w, w.Tick(), tracks, tolerance)
		}
	}
	note := func(*sim.World) { p.corrections = append(p.corrections, latest...) }
	start := stage.NewWorld()
	correct(start)
	note(start)
	p.Seeker = newSeeker(start, note, func(w *sim.World) {
		controls, _ := cast.At(w.Tick())
		w.Step(controls)
		correct(w)
	})
	return p
}

// OfTracks animates tracks from elsewhere, by body id, as Recorded does. A body without one stays where it is authored.
func OfTracks(stage *sim.Stage, byID map[string]timeline.Track) *Player {
	tracks := make([]timeline.Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		tracks[body] = byID[info.ID]
	}
	f := newFollower(stage, tracks, &timeline.Recording{})
	f.deathless = true
	return f.player()
}

func newSeeker(start *sim.World, note, step func(*sim.World)) *timeline.Seeker {
	play := func(w *sim.World, to int, after func()) {
		for w.Tick() < to {
			step(w)
			if after != nil {
				after()
			}
		}
	}
	return timeline.NewSeeker(start, timeline.DefaultBudget, play, note)
}

// Fill plays up to a tick. Only a cancelled context is an error, and the player stays usable.
func (p *Player) Fill(ctx context.Context, tick int) error {
	return timeline.InChunks(ctx, p.Filled(), tick, p.Seeker.Fill)
}

// Corrections lists what Corrected did, by tick, as far as the player is filled.
func (p *Player) Corrections() []Correction { return p.corrections }
