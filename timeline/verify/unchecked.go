package verify

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// caveats are the notes on a verdict.
func caveats(stage *sim.Stage, r *timeline.Recording, findings []cause.Finding, options Options) []string {
	notes := Unchecked(stage, r)
	if options.GoalOnly && r.Win == nil {
		notes = append(notes, "its recording does not win, so it has no goal to lose")
	}
	if slices.ContainsFunc(findings, func(f cause.Finding) bool { return f.Broad }) {
		notes = append(notes, "the search for causes stopped at its limit, so some blame may hold edits that do not matter")
	}
	return notes
}

// Unchecked says what a verdict on a stage does not cover.
func Unchecked(stage *sim.Stage, r *timeline.Recording) (notes []string) {
	if r.Origin == nil {
		return nil
	}
	recorded, isFromFormat1 := recordedIDs(stage, r), len(r.Hashes) == 0
	var added, muted []string
	meet := func(id string) {
		if !recorded[id] {
			added = append(added, id)
		}
		delete(recorded, id)
	}
	for _, body := range stage.Bodies {
		meet(body.ID)
	}
	for _, group := range stage.BallGroups {
		meet(group.ID)
	}
	for _, e := range stage.Switches {
		if !isFromFormat1 {
			meet(e.ID)
		}
	}
	for _, take := range r.Takes {
		if take.Muted {
			muted = append(muted, stage.CharacterID(take.Character))
		}
	}
	note := func(why string, ids []string) {
		if len(ids) > 0 {
			notes = append(notes, "not compared, "+why+": "+cause.Enumerate(ids))
		}
	}
	note("being removed from the level", slices.Sorted(maps.Keys(recorded)))
	note("being new in the level", added)
	note("being muted", muted)
	if cast, last := r.Cast(), r.Origin.Cast.Len(); cast.Len() > last {
		notes = append(notes, fmt.Sprintf("ticks %d to %d have inputs, but no recorded positions", last+1, cast.Len()))
	}
	if isFromFormat1 {
		notes = append(notes, "its recording, from replay format 1, has no switches or state hashes; accepting adds them")
	}
	return notes
}

// recordedIDs holds all that has a track, toggles or hashes. Characters go by their ids on the stage.
func recordedIDs(stage *sim.Stage, r *timeline.Recording) map[string]bool {
	ids := map[string]bool{}
	for _, keys := range []iter.Seq[string]{maps.Keys(r.Tracks), maps.Keys(r.Toggles), maps.Keys(r.BallHashes)} {
		for id := range keys {
			ids[id] = true
		}
	}
	for character, track := range r.CharacterTracks {
		if track.Samples > 0 {
			ids[stage.CharacterID(character)] = true
		}
	}
	return ids
}
