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

// Origin is everything that a run was played from. Playing it again under the
// same rules gives the same tracks, which is how a desync's cause is found.
type Origin struct {
	// Level stands alone: see sim.Level.Standalone.
	Level *sim.Level
	Cast  Cast
	Rules int
	// Mixed marks a Level that a file holds beside positions from another save, as a merge can leave it.
	Mixed bool
	// Margins is the room that was added since the run. Level and the tracks have followed it.
	Margins sim.Margins
	// Cut holds, where they were in the run, the cells that Level has lost by that.
	Cut sim.Terrain
}

// Win is the reaching of a goal.
type Win struct {
	Tick, Character int
	// Origin is the run that won.
	Origin *Origin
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
	// Toggles holds the switches, by id, and Hashes the whole state. Replay format 1 has neither.
	Toggles map[string]Toggles
	Hashes  Hashes
	// BallHashes is for the balls of each `balls` entity, by id. Balls have no tracks.
	BallHashes map[string]Hashes
	// Win is what the replay is expected to do, or nil. It outlasts a later run that does not win.
	Win *Win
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

// Len is the last tick of the replay: the end of its longest take or of its tracks, or the expected win.
func (r *Recording) Len() int {
	ticks := 0
	if r.Origin != nil {
		ticks = r.Origin.Cast.Len()
	}
	ticks = max(ticks, r.RecordedGoalTick())
	for _, take := range r.Takes {
		ticks = max(ticks, take.Inputs.Len())
	}
	return ticks
}

// RecordedGoalTick is the tick of the expected win, or sim.NoTick.
func (r *Recording) RecordedGoalTick() int {
	if r.Win == nil {
		return sim.NoTick
	}
	return r.Win.Tick
}

// Won reports whether the latest run won.
func (r *Recording) Won() bool { return r.Win != nil && r.Win.Origin == r.Origin }

// TrackOf returns what was recorded for a body. It is empty for one that is new since.
func (r *Recording) TrackOf(body sim.BodyInfo) Track {
	if body.Kind.Has(sim.Playable) {
		return r.CharacterTracks[sim.CharacterOf(body.Entity)]
	}
	return r.Tracks[body.ID]
}

// OriginOf returns the run that a desync on a stage is a difference from.
func (r *Recording) OriginOf(stage *sim.Stage, d Desync) *Origin {
	if d.In == Goal {
		return r.Win.Origin
	}
	if character, within := r.takeAround(stage, d); within {
		return r.TakeOrigins[character]
	}
	return r.Origin
}

// takeAround finds the character within whose own take a desync begins.
func (r *Recording) takeAround(stage *sim.Stage, d Desync) (character int, within bool) {
	for character, origin := range r.TakeOrigins {
		if d.In == Position && origin != nil && stage.CharacterID(character) == d.Body {
			return character, stage.Characters[character] >= 0 && d.FirstTick <= origin.Cast[character].Len()
		}
	}
	return 0, false
}

// Origins lists the distinct origins, the latest run's first.
func (r *Recording) Origins() []*Origin {
	var origins []*Origin
	all := append([]*Origin{r.Origin}, r.TakeOrigins[:]...)
	if r.Win != nil {
		all = append(all, r.Win.Origin)
	}
	for _, origin := range all {
		if origin != nil && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}
