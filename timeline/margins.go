package timeline

import (
	"image"
	"maps"
	"slices"

	"retake/sim"
)

// WithMargins follows sim.Level.WithMargins. What depends only on where things are moves along. Where a wall or the
// bottom edge played a part, a desync remains, and `size` is to blame. A replay that has balls is played once.
func (r *Recording) WithMargins(m sim.Margins) *Recording {
	if r.Origin == nil || m == (sim.Margins{}) {
		return r
	}
	next := r.withOrigins(func(origin *Origin) {
		played := origin.WithoutMargins(origin.Level)
		origin.Margins = origin.Margins.Plus(m)
		origin.Level = played.WithMargins(origin.Margins)
		kept := origin.Level.WithMargins(origin.Margins.Undone()).Terrain
		erased := slices.Collect(kept.Runs(sim.AllCells))
		for i := range erased {
			erased[i].Cell = sim.NoCell
		}
		origin.Cut = played.Terrain.With(erased...)
	})
	for character, track := range r.CharacterTracks {
		next.CharacterTracks[character] = track.moved(m.Shift())
	}
	next.Tracks = make(map[string]Track, len(r.Tracks))
	for id, track := range r.Tracks {
		next.Tracks[id] = track.moved(m.Shift())
	}
	if len(r.BallHashes) > 0 && m.Shift() != (sim.Vec{}) {
		next.BallHashes = r.ballHashesAt(next.Origin.Margins.Shift())
	}
	return next
}

// WithoutMargins takes a version of the origin's level back to the edges that the run had.
func (o *Origin) WithoutMargins(level *sim.Level) *sim.Level {
	if o.Margins == (sim.Margins{}) {
		return level
	}
	level = level.WithMargins(o.Margins.Undone())
	return level.WithTerrain(level.Terrain.Pasted(o.Cut, sim.AllCells, image.Point{}))
}

func (t Track) moved(by sim.Vec) Track {
	moved := t.Clone()
	for i, s := range moved.stored {
		if s.At != Absent {
			moved.stored[i].At = s.At.Add(by)
		}
	}
	return moved
}

// ballHashesAt gives the hashes of the recorded run, as seen that far from where it was played.
// One that the run does not reproduce stays, and so goes on being a desync.
func (r *Recording) ballHashesAt(shift sim.Vec) map[string]Hashes {
	byID, cast := maps.Clone(r.BallHashes), r.Origin.Cast
	for id, hashes := range byID {
		byID[id] = slices.Clone(hashes)
	}
	w := sim.Compile(r.Origin.WithoutMargins(r.Origin.Level)).NewWorld()
	for second := 0; (second-1)*sim.TickRate < cast.Len(); second++ {
		cast.Play(w, min(second*sim.TickRate, cast.Len()), nil)
		was, is := w.BallHashesMoved(r.Origin.Margins.Shift()), w.BallHashesMoved(shift)
		for group, info := range w.Stage.BallGroups {
			if hashes := byID[info.ID]; second < len(hashes) && hashes[second] == was[group] {
				hashes[second] = is[group]
			}
		}
	}
	return byID
}
