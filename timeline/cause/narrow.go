package cause

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// worthIslands is the number of suspects, and of bodies, from which islands save more than the two runs that find them.
const worthIslands = 32

// divisible reports whether bodies act only on what is near or linked. Balls and teleports reach further.
func divisible(stage *sim.Stage, suspects []suspect) bool {
	reachesFar := func(e *sim.Entity) bool {
		if e == nil {
			return false
		}
		emitted, _ := e.Emits()
		return e.Kind.Has(sim.Teleporting) || e.Kind.Has(sim.Spawner) && emitted == nil
	}
	for _, s := range suspects {
		if slices.ContainsFunc(s.changes, func(c Change) bool { return reachesFar(c.Before) }) {
			return false
		}
	}
	return stage == stage.Intact() && !slices.ContainsFunc(stage.Level.Entities, reachesFar)
}

// curedOnIsland answers curedBy by playing only the islands that it has to. Where a body leaves its
// site, the answer is not known.
func (q *question) curedOnIsland(undone set) (cured, known bool) {
	if !q.divides || q.source == "" || len(undone) == len(q.all) {
		return false, false
	}
	if !q.divide() {
		return false, true
	}
	home := q.islands.of(q.source)
	own, partial, ok := q.islands.split(undone, home)
	if !ok {
		return false, false
	}
	for _, other := range partial {
		if t := q.undoing(other.undone, other.island); !q.reaches(t) || !q.islands.hold(t.footprints) {
			return false, false
		}
	}
	if own == nil {
		return false, true
	}
	t := q.undoing(own, home)
	if !q.reaches(t) || !q.islands.hold(t.footprints) {
		return false, false
	}
	return q.metIn(t.world, t.shift), true
}

// divide makes the islands last until the question's tick, unless it is cancelled. Sites grow
// with time, so they are found for twice as long as is needed, and no longer.
func (q *question) divide() bool {
	if q.islands != nil && q.tick <= q.islands.lastTick {
		return true
	}
	if q.surveys == nil {
		placed := slices.DeleteFunc(slices.Clone(q.all), func(i int) bool { return q.suspects[i].entitiesIn(q.stage) == nil })
		q.surveys = []*trial{q.start(nil, nil), q.start(placed, nil)}
		for _, t := range q.surveys {
			t.footprints = newFootprints(t.world)
		}
	}
	const shortest = 8
	lastTick := max(q.tick, min(max(2*q.tick, shortest), q.lastTick))
	for _, t := range q.surveys {
		if t.play(q.ctx, lastTick) != nil {
			return false
		}
	}
	q.forget(func(key trialKey, _ *trial) bool { return key.island != nil })
	q.islands = newIslands(q.stage, q.suspects, lastTick, q.surveys[0].footprints, q.surveys[1].footprints)
	return true
}

// sourceIn returns the id of the entity on whose island a desync is, or "" for one of the whole world.
func sourceIn(stage *sim.Stage, d timeline.Desync) string {
	switch d.In {
	case timeline.Position:
		body, _ := stage.BodyIndex(d.Body)
		return sourceOf(stage.Bodies[body])
	case timeline.Signal:
		return d.Body
	default:
		return ""
	}
}
