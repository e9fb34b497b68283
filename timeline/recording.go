package timeline

import (
	"slices"

	"retake/sim"
)

// Take is one character's performance.
type Take struct {
	// Character counts from 0.
	Character int
	Inputs    Inputs
	// Name tells a character's alternative takes apart.
	Name string
	// Muted leaves the character idle without losing the take.
	Muted bool
}

// Bookmark is a named moment.
type Bookmark struct {
	Tick int
	Name string
}

// Origin is everything that a run was played from. Playing it again under the
// same rules gives the same tracks, which is how a desync's cause is found.
type Origin struct {
	Level *sim.Level
	Cast  Cast
	Rules int
}

// Recording is a replay's content: takes, and what happened when they were
// played. It is never changed once shared; the zero value has no takes.
type Recording struct {
	// Takes is in recording order, with at most one for each character.
	Takes []Take
	// Alternatives are takes that are kept but not played.
	Alternatives []Take
	// Bookmarks is in the order of ticks.
	Bookmarks []Bookmark

	// Origin is that of the latest run, and nil before the first. It explains
	// all that follows, except a character's track within its own take.
	Origin *Origin
	// TakeOrigins explain those. An entry is nil for a character that had no take.
	TakeOrigins [sim.MaxCharacters]*Origin
	// CharacterTracks are found by character, so they survive any renaming. Tracks holds the other bodies, by id.
	CharacterTracks [sim.MaxCharacters]Track
	Tracks          map[string]Track
	// Hashes holds the state's hash at each whole second, from 0.
	Hashes []uint64
	// PitHashes is the same for the balls of each `balls` entity, by id. Balls have no tracks.
	PitHashes map[string][]uint64
	GoalTick  int
}

// TakeOf returns a character's take, or nil.
func (r *Recording) TakeOf(character int) *Take {
	if i := slices.IndexFunc(r.Takes, func(t Take) bool { return t.Character == character }); i >= 0 {
		return &r.Takes[i]
	}
	return nil
}

// Cast returns the inputs that play: those of the takes that are not muted.
func (r *Recording) Cast() Cast {
	var cast Cast
	for _, take := range r.Takes {
		if !take.Muted {
			cast[take.Character] = take.Inputs
		}
	}
	return cast
}

// Len is the last tick of the replay: the end of its longest take or of its tracks.
func (r *Recording) Len() int {
	ticks := 0
	if r.Origin != nil {
		ticks = r.Origin.Cast.Len()
	}
	for _, take := range r.Takes {
		ticks = max(ticks, take.Inputs.Len())
	}
	return ticks
}

// RecordedGoalTick is the goal tick of the latest run, or sim.NoTick.
func (r *Recording) RecordedGoalTick() int {
	if r.Origin == nil {
		return sim.NoTick
	}
	return r.GoalTick
}

// TrackOf returns what was recorded for a body. It is empty for one that is new since.
func (r *Recording) TrackOf(body sim.BodyInfo) Track {
	if body.Kind == sim.Spawn {
		return r.CharacterTracks[sim.CharacterOf(body.Entity)]
	}
	return r.Tracks[body.ID]
}

// OriginOf returns the run in which a body's position at a tick was recorded.
func (r *Recording) OriginOf(body sim.BodyInfo, tick int) *Origin {
	if body.Kind == sim.Spawn {
		character := sim.CharacterOf(body.Entity)
		if origin := r.TakeOrigins[character]; origin != nil && tick <= origin.Cast[character].Len() {
			return origin
		}
	}
	return r.Origin
}

// Origins lists the distinct origins, the latest run's first.
func (r *Recording) Origins() []*Origin {
	var origins []*Origin
	for _, origin := range append([]*Origin{r.Origin}, r.TakeOrigins[:]...) {
		if origin != nil && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}

// WithTake records a take, in place of its character's last one. All tracks are
// rewritten, except the other characters' within their own takes.
func (r *Recording) WithTake(stage *sim.Stage, take Take) *Recording {
	return r.WithTakeOn(New(stage, Cast{}, 0), take)
}

// WithTakeOn is WithTake on a timeline's stage. It gives the timeline the new
// cast, and simulates only what that has not played already.
func (r *Recording) WithTakeOn(line *Timeline, take Take) *Recording {
	next := r.lacking(take.Character)
	next.Takes = append(next.Takes, take)
	return next.rerunOn(line)
}

// WithoutTake clears a character's take, and rewrites tracks as WithTake does.
func (r *Recording) WithoutTake(stage *sim.Stage, character int) *Recording {
	return r.lacking(character).rerun(stage)
}

// Accepted makes what plays now the recording. A muted take keeps its track.
func (r *Recording) Accepted(stage *sim.Stage) *Recording {
	next := *r
	for _, take := range r.Takes {
		if !take.Muted {
			next.TakeOrigins[take.Character] = nil
		}
	}
	return next.rerun(stage)
}

func (r *Recording) lacking(character int) *Recording {
	next := *r
	next.Takes = slices.DeleteFunc(slices.Clone(r.Takes), func(t Take) bool { return t.Character == character })
	next.TakeOrigins[character] = nil
	return &next
}

func (r *Recording) rerun(stage *sim.Stage) *Recording { return r.rerunOn(New(stage, Cast{}, 0)) }

// rerunOn fills in r, which is not shared yet. A take with an origin keeps its track.
func (r *Recording) rerunOn(run *Timeline) *Recording {
	stage := run.Stage()
	if stage != stage.Intact() { // No experiment is ever recorded.
		return r.rerun(stage.Intact())
	}
	r.Origin = &Origin{Level: stage.Level, Cast: r.Cast(), Rules: sim.RulesVersion}
	last := r.Origin.Cast.Len()
	run.SetCast(r.Origin.Cast)
	run.Fill(last)
	// The timeline may be filled further, and goes on changing.
	trackOf := func(body int) Track { return run.Track(body).head(last + 1).Track }
	if r.GoalTick = run.GoalTick(); r.GoalTick > last {
		r.GoalTick = sim.NoTick
	}
	r.Hashes = slices.Clone(run.Hashes()[:secondsThrough(last)])
	r.PitHashes = make(map[string][]uint64, len(stage.Pits))
	for i, pit := range stage.Pits {
		r.PitHashes[pit.ID] = slices.Clone(run.PitHashes(i)[:secondsThrough(last)])
	}
	r.Tracks = make(map[string]Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		if info.Kind != sim.Spawn {
			r.Tracks[info.ID] = trackOf(body)
		}
	}
	for character, body := range stage.Characters {
		var track Track
		if body >= 0 {
			track = trackOf(body)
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
	return r
}
