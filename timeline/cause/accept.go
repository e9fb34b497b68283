package cause

import (
	"cmp"
	"slices"
	"strings"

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

// Covers reports whether accepting a name accepts a culprit: itself or, for an instance of a prefab, a member.
func Covers(name, culprit string) bool {
	return culprit == name || strings.HasPrefix(culprit, name+sim.MemberSeparator)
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
	now := stage.Authored.Standalone()
	if !slices.Contains(culprits, sim.TerrainID) {
		now = withMaterialsOf(origin.Level, now)
	}
	next.Level = now
	if others := changesApartFrom(origin.Level, now, culprits); len(others) > 0 {
		borrowed := now.Borrowed
		for _, c := range others {
			if key := c.tuningKey(); key >= 0 {
				borrowed[key] = origin.Level.Borrowed[key]
			}
		}
		next.Level = revertOnly(now, others)
		next.Level.Borrowed = borrowed
	}
	return next
}

// withMaterialsOf undoes edits of materials. Reverting their cells instead would make it seem that those were painted.
func withMaterialsOf(before, level *sim.Level) *sim.Level {
	done := map[sim.Cell]bool{}
	for run := range before.RepaintedInPlay(level) {
		if run.Cell == run.Now && !done[run.Cell] {
			was, _ := before.Materials.Of(run.Cell)
			is, _ := level.Materials.Of(run.Cell)
			level, done[run.Cell] = level.WithMaterial(materialBack(was, is, level.Kinds)), true
		}
	}
	return level
}

// revertOnly is revertLevel that spares the other entities, where one edit of an instance or a kind changed them too.
func revertOnly(level *sim.Level, changes []Change) *sim.Level {
	reverted, undone := revertLevel(level, changes), map[string]bool{}
	for _, c := range changes {
		undone[c.ID] = true
	}
	var spared []Change
	for was, is := range level.ChangedInPlay(reverted) {
		if id := cmp.Or(was, is).ID; !undone[id] {
			spared = append(spared, Change{ID: id, Before: was, After: is})
		}
	}
	return revertLevel(reverted, spared)
}

// changesApartFrom also leaves out what the culprits cannot do without: a new entity that one links to.
func changesApartFrom(before, after *sim.Level, culprits []string) (others []Change) {
	suspects, taken := levelSuspects(changesBetween(before, after)), map[string]bool{}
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
	for _, s := range suspects {
		for _, c := range s.changes {
			if slices.ContainsFunc(culprits, func(name string) bool { return Covers(name, c.ID) }) {
				take(c.ID)
			}
		}
	}
	for _, s := range suspects {
		if !slices.ContainsFunc(s.changes, func(c Change) bool { return taken[c.ID] }) {
			others = append(others, s.changes...)
		}
	}
	return others
}
