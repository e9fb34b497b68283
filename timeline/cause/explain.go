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
				searches[origin] = newBlameSearch(stage, recording, origin)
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
	recent int
	// byEntity finds the suspect that changed an entity.
	byEntity map[string]int
	// lastBlamed is by body, latest of any body, and everBlamed of all together.
	lastBlamed         map[string]set
	latest, everBlamed set
	// work counts the steps of single bodies that have been simulated.
	work int
}

// thoroughWork is where a body's later desyncs stop being narrowed down: they keep earlier
// blame, and add to it. A long replay in which most edits come to matter would take minutes.
const thoroughWork = 20_000_000

func newBlameSearch(stage *sim.Stage, recording *timeline.Recording, origin *timeline.Origin) *blameSearch {
	suspects, recent := listSuspects(recording, origin, stage.Authored)
	q := &blameSearch{
		trials: trials{stage: stage, cast: recording.Cast(), suspects: suspects, running: map[string]*trial{}},
		origin: origin, recent: recent, byEntity: map[string]int{}, lastBlamed: map[string]set{},
	}
	for i, s := range suspects {
		q.all = append(q.all, i)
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
	q.lastBlamed[q.id], q.latest, q.everBlamed = blamed, blamed, q.everBlamed.with(blamed)
	guilty := make([]suspect, len(blamed))
	for i, index := range blamed {
		guilty[i] = q.suspects[index]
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
		return q.bisected(q.all, q.all.without(q.everBlamed))
	}
	var itself set
	if changed {
		itself = set{own}
	}
	for _, guess := range []set{earlier, q.latest, itself, q.nearestEdit()} {
		if q.curedBy(guess) {
			return q.narrowed(guess)
		}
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
	for i := q.recent; i < len(q.suspects); i++ {
		c := &q.suspects[i].changes[0]
		if addsSwitch(*c) {
			continue
		}
		for _, other := range c.boxes() {
			gap := max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y)
			if gap < least {
				nearest, least = append(nearest[:0], i), gap
			}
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
	t := q.undoing(undone)
	q.work += (q.tick - t.world.Tick()) * (len(t.world.Bodies) + len(t.world.Balls))
	err := timeline.InChunks(q.ctx, t.world.Tick(), q.tick, func(tick int) { t.cast.Play(t.world, tick, nil) })
	return err == nil && q.metIn(t.world, t.shift)
}
