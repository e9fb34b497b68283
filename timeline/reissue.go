package timeline

import (
	"cmp"

	"retake/sim"
)

// Reissued plays each run that the recording is made of again, from the origin that update gives for it. So it takes
// in some edits, and every other desync stays. A muted take keeps its track, and a win stays expected.
func (r *Recording) Reissued(update func(*Origin) Origin) *Recording {
	runs := map[*Origin]*Recording{}
	for _, origin := range r.Origins() {
		updated, run := update(origin), &Recording{Win: r.Win}
		for character, inputs := range updated.Cast {
			if inputs.Len() > 0 {
				run.Takes = append(run.Takes, Take{Character: character, Inputs: inputs})
			}
		}
		runs[origin] = run.Accepted(sim.Compile(updated.WithoutMargins(updated.Level))).WithMargins(updated.Margins)
	}
	next := *runs[r.Origin]
	next.Takes, next.Alternatives, next.Bookmarks = r.Takes, r.Alternatives, r.Bookmarks
	for character, origin := range r.TakeOrigins {
		take, track := r.TakeOf(character), r.CharacterTracks[character]
		switch {
		case take == nil:
			next.TakeOrigins[character] = nil
		case origin != nil:
			if !take.Muted {
				origin, track = runs[origin].Origin, runs[origin].CharacterTracks[character]
			}
			next.TakeOrigins[character] = origin
			next.CharacterTracks[character] = track.spliced(origin.Cast[character].Len()+1, next.CharacterTracks[character])
		}
	}
	if next.Win == nil && r.Win != nil {
		next.Win = cmp.Or(runs[r.Win.Origin].Win, r.Win)
	}
	return &next
}
