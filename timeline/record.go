package timeline

import (
	"slices"

	"retake/sim"
)

// WithTake records a take, in place of its character's last one. All tracks are rewritten, except the
// other characters' within their own takes. A win stays expected, unless it was this character's.
func (r *Recording) WithTake(stage *sim.Stage, take Take) *Recording {
	return r.WithTakeOn(New(stage, Cast{}, 0), take)
}

// WithTakeOn is WithTake on a timeline's stage. It gives the timeline the new
// cast, and simulates only what that has not played already.
func (r *Recording) WithTakeOn(line *Timeline, take Take) *Recording {
	next := r.replacing(take)
	next.TakeOrigins[take.Character] = nil
	if r.Win != nil && r.Win.Character == take.Character {
		next.Win = nil
	}
	return next.rerunOn(line)
}

// WithEditedTakeOn changes a take, or clears one that has no inputs, without anybody having played it. It takes the
// desyncs from before the edit, and hides none: a win stays expected, and whatever had one keeps its recorded track.
func (r *Recording) WithEditedTakeOn(line *Timeline, take Take, before []Desync) *Recording {
	next, old := r.replacing(take), r.TakeOf(take.Character)
	keepsTrack := old != nil && old.Muted // Its desyncs are not known.
	for _, d := range before {
		character, withinTake := r.takeAround(line.Stage(), d)
		if !withinTake && d.In != Goal {
			return next // The rest of the world has one origin, so it is kept as a whole.
		}
		keepsTrack = keepsTrack || withinTake && character == take.Character
	}
	if !keepsTrack {
		next.TakeOrigins[take.Character] = nil
	}
	return next.rerunOn(line)
}

// Accepted makes what plays now the recording, won or not. A muted take keeps its track.
func (r *Recording) Accepted(stage *sim.Stage) *Recording { return r.AcceptedOn(New(stage, Cast{}, 0)) }

// AcceptedOn is Accepted for a caller that has a timeline.
func (r *Recording) AcceptedOn(line *Timeline) *Recording {
	next := *r
	for _, take := range r.Takes {
		if !take.Muted {
			next.TakeOrigins[take.Character] = nil
		}
	}
	accepted := next.rerunOn(line)
	if !accepted.Won() {
		accepted.Win = nil
	}
	return accepted
}

// replacing returns a copy in which a take is its character's, and the latest.
func (r *Recording) replacing(take Take) *Recording {
	next := *r
	next.Takes = slices.DeleteFunc(slices.Clone(r.Takes), func(t Take) bool { return t.Character == take.Character })
	if take.Inputs.Len() > 0 {
		next.Takes = append(next.Takes, take)
	}
	return &next
}

// rerunOn fills in r, which is not shared yet. A take with an origin keeps its track.
func (r *Recording) rerunOn(run *Timeline) *Recording {
	stage := run.Stage()
	if stage != stage.Intact() { // No experiment is ever recorded.
		return r.rerunOn(New(stage.Intact(), Cast{}, 0))
	}
	r.Origin = &Origin{Level: stage.Authored.Standalone(), Cast: r.Cast(), Rules: sim.RulesVersion}
	run.SetCast(r.Origin.Cast)
	run.Fill(r.Len())
	if tick := run.GoalTick(); tick != sim.NoTick && tick <= r.Len() {
		r.Win = &Win{Tick: tick, Character: run.winner(), Origin: r.Origin}
	}
	r.copyWorld(run)
	r.copyCharacters(run)
	return r
}

// winner is the character that reached the goal.
func (t *Timeline) winner() int {
	for _, event := range t.Events() {
		if event.What&sim.Won != 0 {
			return event.Character
		}
	}
	return 0
}

// copyOfTrack ends where the latest run does. The timeline may be filled further, and goes on changing.
func (r *Recording) copyOfTrack(run *Timeline, body int) Track {
	return run.Track(body).head(r.Origin.Cast.Len() + 1).Track
}

func (r *Recording) copyWorld(run *Timeline) {
	stage, last := run.Stage(), r.Origin.Cast.Len()
	r.Tracks = make(map[string]Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		if !info.Kind.Has(sim.Playable) {
			r.Tracks[info.ID] = r.copyOfTrack(run, body)
		}
	}
	r.Toggles = make(map[string]Toggles, len(stage.Switches))
	for i, e := range stage.Switches {
		r.Toggles[e.ID] = slices.Clone(run.Toggles(i).through(last))
	}
	state, groups := run.hashesThrough(last)
	r.Hashes, r.BallHashes = state, make(map[string]Hashes, len(groups))
	for i, group := range stage.BallGroups {
		r.BallHashes[group.ID] = groups[i]
	}
}

func (r *Recording) copyCharacters(run *Timeline) {
	for character, body := range run.Stage().Characters {
		var track Track
		if body >= 0 {
			track = r.copyOfTrack(run, body)
		}
		switch take, origin := r.TakeOf(character), r.TakeOrigins[character]; {
		case take != nil && origin != nil:
			track = r.CharacterTracks[character].spliced(origin.Cast[character].Len()+1, track)
		case take != nil && !take.Muted && body >= 0:
			r.TakeOrigins[character] = r.Origin
		default:
			r.TakeOrigins[character] = nil
		}
		r.CharacterTracks[character] = track
	}
}
