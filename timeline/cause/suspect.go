package cause

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// suspect is something that differs from a recorded run, and can be undone by itself.
type suspect struct {
	cause Cause
	// changes is for the cause Level, and the rest for the others.
	changes    []Change
	character  int
	inputs     timeline.Inputs
	id, reason string
}

// listSuspects lists what differs from origin, oldest first: level edits from before
// the latest run, takes, edited inputs, and from index recent on, level edits since.
// Where either of two suspects would do, the later is blamed.
func listSuspects(
	recording *timeline.Recording, origin *timeline.Origin, level *sim.Level,
) (suspects []suspect, recent int) {
	edits := levelSuspects(changesSince(origin, level))
	isRecent := func(suspect) bool { return true }
	if origin.Level != recording.Origin.Level {
		changedSince := map[string]bool{}
		for _, c := range changesSince(recording.Origin, level) {
			changedSince[c.ID] = true
		}
		isRecent = func(s suspect) bool {
			return slices.ContainsFunc(s.changes, func(c Change) bool { return changedSince[c.ID] })
		}
	}
	suspects = append(slices.DeleteFunc(slices.Clone(edits), isRecent), castSuspects(recording, origin, level)...)
	recent = len(suspects)
	for _, s := range edits {
		if isRecent(s) {
			suspects = append(suspects, s)
		}
	}
	return suspects, recent
}

// levelSuspects keeps together the changes to one character's spawn, since undoing
// only some would leave it with two. New switches go first, so that the link to one is blamed.
func levelSuspects(changes []Change) []suspect {
	var newSwitches, others, spawns []suspect
	for _, c := range changes {
		s := suspect{cause: Level, changes: []Change{c}}
		switch {
		case charactersIn(s) != 0:
			spawns = slices.DeleteFunc(spawns, func(other suspect) bool {
				shared := charactersIn(other)&charactersIn(s) != 0
				if shared {
					s.changes = slices.Concat(other.changes, s.changes)
				}
				return shared
			})
			spawns = append(spawns, s)
		case addsSwitch(c):
			newSwitches = append(newSwitches, s)
		default:
			others = append(others, s)
		}
	}
	return slices.Concat(newSwitches, others, spawns)
}

func addsSwitch(c Change) bool {
	return c.Before == nil && c.After != nil && c.After.Kind.Has(sim.SignalOut)
}

// charactersIn has a bit for each character whose spawn the suspect touches.
func charactersIn(s suspect) (characters uint) {
	for _, c := range s.changes {
		for _, e := range [...]*sim.Entity{c.Before, c.After} {
			if e != nil && e.Kind.Has(sim.Playable) {
				characters |= 1 << sim.CharacterOf(e)
			}
		}
	}
	return characters
}

// castSuspects splits each character's difference in two: from origin to the
// take as the editor left it, and from there to the inputs in the file.
func castSuspects(recording *timeline.Recording, origin *timeline.Origin, level *sim.Level) []suspect {
	var takes, edits []suspect
	for character, playing := range recording.Cast() {
		id := sim.CharacterNames[character]
		if spawn := level.SpawnOf(character); spawn != nil {
			id = spawn.ID
		}
		recorded, reason := recording.Origin.Cast[character], "recorded later"
		switch take, own := recording.TakeOf(character), recording.TakeOrigins[character]; {
		case take == nil:
			reason = "cleared"
		case take.Muted:
			recorded, reason = nil, "muted"
		case own != nil:
			recorded = own.Cast[character]
		}
		if then := origin.Cast[character]; !then.Equal(recorded) {
			takes = append(takes, suspect{Interference, nil, character, then, id, "`" + id + "`'s take was " + reason})
		}
		if !playing.Equal(recorded) {
			edits = append(edits, suspect{Input, nil, character, recorded, id, "`" + id + "`'s inputs were edited"})
		}
	}
	return append(takes, edits...)
}

// verdict describes the guilty. Of mixed causes it blames the one that is easiest to act on.
func verdict(guilty []suspect) Finding {
	var f Finding
	var reasons []string
	blame := map[Cause][]string{}
	for _, s := range guilty {
		for _, c := range s.changes {
			f.Changes, reasons, blame[Level] = append(f.Changes, c), append(reasons, c.String()), append(blame[Level], c.ID)
		}
		if s.cause != Level {
			reasons, blame[s.cause] = append(reasons, s.reason), append(blame[s.cause], s.id)
		}
	}
	for _, cause := range [...]Cause{Interference, Input, Level} {
		if ids := blame[cause]; ids != nil {
			slices.Sort(ids)
			f.Cause, f.Blame = cause, slices.Compact(ids)
		}
	}
	f.Reason = Enumerate(reasons)
	return f
}
