package cause

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// Culprits is the Blame or, where there is none, the Cause: the names by which findings are ranked and accepted.
func (f *Finding) Culprits() []string {
	if len(f.Blame) == 0 && f.Cause != "" {
		return []string{string(f.Cause)}
	}
	return f.Blame
}

// Advanced returns an origin with those culprits as they are now, on a stage and in a cast, and all else as it was.
func Advanced(origin *timeline.Origin, stage *sim.Stage, cast timeline.Cast, culprits []string) timeline.Origin {
	next := *origin
	for character := range cast {
		if slices.Contains(culprits, stage.CharacterID(character)) {
			next.Cast[character] = cast[character]
		}
	}
	if slices.Contains(culprits, sim.LevelSize.Name) {
		next.Margins, next.Cut = sim.Margins{}, sim.Terrain{}
	}
	next.Level = stage.Authored.Standalone()
	if others := changesApartFrom(origin.Level, next.Level, culprits); len(others) > 0 {
		borrowed := next.Level.Borrowed
		for _, c := range others {
			if key := c.tuningKey(); key >= 0 {
				borrowed[key] = origin.Level.Borrowed[key]
			}
		}
		next.Level = Revert(next.Level, others)
		next.Level.Borrowed = borrowed
	}
	return next
}

// changesApartFrom also leaves out what the culprits cannot do without: a new entity that one links to.
func changesApartFrom(before, after *sim.Level, culprits []string) (others []Change) {
	suspects, taken := levelSuspects(Changes(before, after)), map[string]bool{}
	before, after = before.Expanded(), after.Expanded()
	isNew := func(id string) bool { return before.Find(id) == nil }
	var take func(id string)
	take = func(id string) {
		if taken[id] {
			return
		}
		taken[id] = true
		if e := after.Find(id); e != nil {
			e.Retargeted(func(_ *sim.Prop, target string) string {
				if target != "" && isNew(target) {
					take(target)
				}
				return target
			})
		}
	}
	for _, id := range culprits {
		take(id)
	}
	for _, s := range suspects {
		if !slices.ContainsFunc(s.changes, func(c Change) bool { return taken[c.ID] }) {
			others = append(others, s.changes...)
		}
	}
	return others
}
