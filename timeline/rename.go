package timeline

import (
	"slices"
	"strconv"
	"strings"

	"retake/levels"
	"retake/sim"
)

// Knows reports whether the id, or a member's under it, is in any level that was recorded
// on. Giving it to a new entity would have that compared with the old one's track.
func (r *Recording) Knows(id string) bool {
	return slices.ContainsFunc(r.Origins(), func(o *Origin) bool { return idsUnder(o.Level, id) != nil })
}

// idsUnder lists the id of a plain entity, or else those that are members' of an instance with that id.
func idsUnder(level *sim.Level, id string) (ids []string) {
	for _, e := range level.Expanded().Entities {
		if e.ID == id {
			return []string{id}
		}
		if rest, begins := strings.CutPrefix(e.ID, id); begins && strings.HasPrefix(rest, sim.MemberSeparator) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// Renamed follows an entity's change of id, in the tracks and in the recorded levels. An instance's members follow.
func (r *Recording) Renamed(from, to string) *Recording {
	ids := sim.Renames{}
	for _, origin := range r.Origins() {
		for _, id := range idsUnder(origin.Level, from) {
			ids[id] = to + id[len(from):]
		}
	}
	return r.renamed(ids, to)
}

// Following follows an edit that changed the ids of entities and nothing that plays, such as
// making or unpacking a prefab. The level is the result. See sim.Level.MakePrefab.
func (r *Recording) Following(level *sim.Level, ids sim.Renames) *Recording {
	return r.renamed(ids).withOrigins(func(origin *Origin) { origin.Level = withInstancesOf(level, origin.Level) })
}

// renamed applies the renames. reused are further ids that now belong to an entity that was never recorded.
func (r *Recording) renamed(wanted sim.Renames, reused ...string) *Recording {
	ids := r.recordedRenames(wanted, reused)
	if len(ids) == 0 {
		return r
	}
	reordered, reproducible := false, true
	next := r.withOrigins(func(origin *Origin) {
		reordered = reordered || origin.Level.ReorderedBy(ids)
		reproducible = reproducible && origin.Rules == sim.RulesVersion && !origin.Mixed
		origin.Level = origin.Level.RenamedAll(ids).Standalone()
	})
	entities := r.Origin.Level.Expanded().Index()
	newID := func(id string) string {
		if i := strings.LastIndexByte(id, '#'); i >= 0 && entities[id] == nil { // Emitted.
			return ids.Of(id[:i]) + id[i:]
		}
		return ids.Of(id)
	}
	next.Tracks = rekeyed(r.Tracks, newID)
	next.Toggles, next.BallHashes = rekeyed(r.Toggles, newID), rekeyed(r.BallHashes, newID)
	if reordered && reproducible {
		return next.Reissued(func(origin *Origin) Origin { return *origin })
	}
	return next
}

// recordedRenames keeps the renames of recorded entities. Where a new id is that of a recorded entity that has been
// deleted since, it renames that one to deleted-N.
func (r *Recording) recordedRenames(wanted sim.Renames, reused []string) sim.Renames {
	ids, known := sim.Renames{}, map[string]bool{}
	for _, origin := range r.Origins() {
		for _, e := range origin.Level.Expanded().Entities {
			known[e.ID] = true
		}
	}
	for from, to := range wanted {
		reused = append(reused, to)
		if known[from] {
			ids[from] = to
		}
	}
	slices.Sort(reused)
	n := 0
	for _, id := range slices.Compact(reused) {
		for known[id] && ids[id] == "" {
			n++
			if retired := "deleted-" + strconv.Itoa(n); !known[retired] && !slices.Contains(reused, retired) {
				ids[id] = retired
			}
		}
	}
	return ids
}

// withOrigins returns a copy in which change has been called on a copy of each origin.
func (r *Recording) withOrigins(change func(*Origin)) *Recording {
	next, changed := *r, map[*Origin]*Origin{}
	for _, origin := range r.Origins() {
		changed[origin] = new(*origin)
		change(changed[origin])
	}
	next.Origin = changed[r.Origin]
	for character, origin := range r.TakeOrigins {
		next.TakeOrigins[character] = changed[origin]
	}
	if r.Win != nil {
		next.Win = &Win{r.Win.Tick, r.Win.Character, changed[r.Win.Origin]}
	}
	return &next
}

func rekeyed[V any](byID map[string]V, newID func(string) string) map[string]V {
	changed := make(map[string]V, len(byID))
	for id, value := range byID {
		changed[newID(id)] = value
	}
	return changed
}

// withInstancesOf gives a recorded level those instances of another that it has as loose members,
// where that plays the same. A later edit of their prefab can then be told from one of the level.
func withInstancesOf(level, recorded *sim.Level) *sim.Level {
	authored, playing := recorded.Index(), recorded.Expanded().Index()
	differs := func(m *sim.Entity) bool { return playing[m.ID] == nil || playing[m.ID].PlayDifferences(m) != nil }
	var instances []*sim.Entity
	for _, e := range level.Entities {
		if e.Kind.IsPrefab() && authored[e.ID] == nil && !slices.ContainsFunc(e.Expanded(), differs) {
			instances = append(instances, e)
		}
	}
	if instances == nil {
		return recorded
	}
	kinds := slices.Clone(recorded.OwnKinds)
	for _, kind := range level.WithEntities(instances).Standalone().OwnKinds {
		if sim.KindNamed(kinds, kind.Name) == nil {
			kinds = append(kinds, kind)
		}
	}
	packed := sim.IndexOf(instances)
	isPacked := func(e *sim.Entity) bool { return packed.Holder(e.ID) != nil }
	others := slices.DeleteFunc(slices.Clone(recorded.Entities), isPacked)
	repacked := levels.WithOwnKinds(recorded.WithEntities(append(others, instances...)), kinds)
	if levels.Unresolved(repacked) != nil || levels.Validate(repacked) != nil || !repacked.PlaysLike(recorded) {
		return recorded
	}
	return repacked
}
