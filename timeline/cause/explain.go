package cause

import (
	"context"
	"fmt"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// Explain finds the cause of each desync that Recording.Desyncs listed for the stage and tolerance.
// It blames a set of edits whose undoing cures the desync at its first tick, and from which none can be
// left out (but see thoroughWork). Only a cancelled context is an error.
func Explain(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, desyncs []timeline.Desync, tolerance sim.Fixed,
) ([]Finding, error) {
	return explain(ctx, stage, recording, desyncs, tolerance, worthIslands)
}

// explain divides the level into islands where it has at least that many suspects and bodies.
func explain(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, desyncs []timeline.Desync, tolerance sim.Fixed,
	islandsFrom int,
) ([]Finding, error) {
	findings := make([]Finding, len(desyncs))
	searches := map[*timeline.Origin]*blameSearch{}
	// Trials only go forward, and a lost goal needs them played to the end.
	for _, goals := range []bool{false, true} {
		for i, d := range desyncs {
			if d.In == timeline.Goal != goals {
				continue
			}
			origin := recording.OriginOf(stage, d)
			if searches[origin] == nil {
				searches[origin] = newBlameSearch(stage, recording, origin, islandsFrom)
			}
			q := question{ctx, searches[origin], expectationOf(stage, recording, d, tolerance)}
			findings[i] = q.answer()
			findings[i].Desync = d
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
	}
	group(findings)
	return findings, nil
}

// blameSearch is what the desyncs of one recorded run share.
type blameSearch struct {
	trials
	origin *timeline.Origin
	all    set
	// byEntity finds the suspect that changed an entity.
	byEntity map[string]int
	// lastBlamed is by body, and latest of any body. everBlamed is by suspect.
	lastBlamed map[string]set
	latest     set
	everBlamed []bool
	// places are those of the recent edits.
	places []editPlace
	// work counts the steps of single bodies that have been simulated.
	work int

	// divides is set where trials play islands. The surveys find those, up to lastTick at most.
	divides  bool
	islands  *islands
	surveys  []*trial
	lastTick int
}

type editPlace struct {
	suspect int
	box     sim.Box
}

// thoroughWork is where a body's later desyncs stop being narrowed down: they keep earlier
// blame, and add to it. A long replay in which most edits come to matter would take minutes.
const thoroughWork = 20_000_000

func newBlameSearch(
	stage *sim.Stage, recording *timeline.Recording, origin *timeline.Origin, islandsFrom int,
) *blameSearch {
	suspects, recent := listSuspects(recording, origin, stage.Authored)
	q := &blameSearch{
		trials: trials{stage: stage, cast: recording.Cast(), suspects: suspects, running: map[trialKey]*trial{}},
		origin: origin, byEntity: map[string]int{}, lastBlamed: map[string]set{},
		everBlamed: make([]bool, len(suspects)), lastTick: recording.Len(),
		divides: min(len(suspects), len(stage.Bodies)) >= islandsFrom && divisible(stage, suspects),
	}
	for i, s := range suspects {
		q.all = append(q.all, i)
		if i >= recent && !addsSwitch(s.changes[0]) {
			for _, box := range s.changes[0].boxes() {
				q.places = append(q.places, editPlace{i, box})
			}
		}
		for _, c := range s.changes {
			if c.ofEntity() {
				q.byEntity[c.ID] = i
			}
		}
	}
	return q
}

// question asks why something is not as it was recorded.
type question struct {
	ctx context.Context
	*blameSearch
	expectation
}

func (q *question) answer() Finding {
	blamed := q.search()
	if blamed == nil {
		return unexplained(q.origin)
	}
	q.lastBlamed[q.id], q.latest = blamed, blamed
	guilty := make([]suspect, len(blamed))
	for i, index := range blamed {
		guilty[i], q.everBlamed[index] = q.suspects[index], true
	}
	return verdict(guilty)
}

// unexplained explains a recording that its own origin does not reproduce.
func unexplained(origin *timeline.Origin) Finding {
	const mixed = "the file's parts come from different saves, as after a merge"
	switch {
	case origin.Mixed:
		return Finding{Cause: Unexplained, Reason: mixed + "; accept the replay or record it again"}
	case origin.Rules != sim.RulesVersion:
		reason := fmt.Sprintf("it was recorded under rules version %d, and this is %d", origin.Rules, sim.RulesVersion)
		if origin.Rules == 1 { // Those files have no checksum to rule it out.
			reason += ", or " + mixed
		}
		return Finding{Cause: Rules, Reason: reason}
	}
	return Finding{
		Cause: Unexplained, Reason: "no edit explains it: " + mixed + ", or the simulation is not deterministic",
	}
}

// search returns nil where undoing everything does not help.
func (q *question) search() set {
	own, changed := q.byEntity[q.id]
	if changed && q.tick == 0 && q.isPosition && q.placedBefore(q.suspects[own]) {
		return set{own}
	}
	if !q.curedBy(q.all) {
		return nil
	}
	earlier := q.lastBlamed[q.id]
	if earlier != nil && q.work > thoroughWork {
		if q.curedBy(earlier) {
			return earlier
		}
		return q.bisected(q.all, slices.DeleteFunc(slices.Clone(q.all), func(i int) bool { return q.everBlamed[i] }))
	}
	var itself set
	if changed {
		itself = set{own}
	}
	for _, guess := range []set{earlier, q.latest, itself} {
		if q.curedBy(guess) {
			return q.narrowed(guess)
		}
	}
	if nearest := q.nearestEdit(); q.curedBy(nearest) {
		return q.narrowed(nearest)
	}
	return q.narrowed(q.bisected(q.all, q.all.without(earlier)))
}

// placedBefore reports whether the recorded place is where the entity was before the edit.
// That saves a trial for each of many bodies that were moved at once.
func (q *question) placedBefore(s suspect) bool {
	return slices.ContainsFunc(s.changes, func(c Change) bool { return c.Before != nil && c.Before.At == q.place.Min })
}

// nearestEdit guesses at the recent edit that is closest to the recorded position.
func (q *question) nearestEdit() (nearest set) {
	if q.place.Min == timeline.Absent {
		return nil
	}
	box, least := q.place, sim.Fixed(math.MaxInt32)
	for _, edit := range q.places {
		other := edit.box
		gap := max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y)
		if gap < least {
			nearest, least = append(nearest[:0], edit.suspect), gap
		}
	}
	return nearest
}

// narrowed goes on until nothing can be dropped: one edit may be needed only to offset another.
func (q *question) narrowed(cure set) set {
	for {
		smaller := q.bisected(cure, cure)
		if len(smaller) == len(cure) {
			return cure
		}
		cure = smaller
	}
}

// bisected drops from a cure as much of part as it can do without, the earliest first.
func (q *question) bisected(cure, part set) set {
	if len(part) == 0 || q.ctx.Err() != nil {
		return cure
	}
	if rest := cure.without(part); q.curedBy(rest) {
		return rest
	}
	if len(part) == 1 {
		return cure
	}
	half := len(part) / 2
	return q.bisected(q.bisected(cure, part[:half]), part[half:])
}

func (q *question) curedBy(undone set) bool {
	if len(undone) == 0 {
		return false
	}
	if cured, known := q.curedOnIsland(undone); known {
		return cured
	}
	t := q.undoing(undone, nil)
	return q.reaches(t) && q.metIn(t.world, t.shift)
}

// reaches plays a trial up to the question's tick, unless it is cancelled.
func (q *question) reaches(t *trial) bool {
	q.work += (q.tick - t.world.Tick()) * (len(t.world.Bodies) + len(t.world.Balls))
	return t.play(q.ctx, q.tick) == nil
}
