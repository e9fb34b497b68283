package cause

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// Explain finds the cause of each desync that Recording.Desyncs listed for the stage and tolerance.
// It blames a set of edits whose undoing cures the desync at its first tick, and from which none can be
// left out, unless the finding is Broad. Only a cancelled context is an error.
func Explain(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, desyncs []timeline.Desync, tolerance sim.Fixed,
) ([]Finding, error) {
	findings := make([]Finding, len(desyncs))
	byOrigin := map[*timeline.Origin][]*Finding{}
	for i, d := range desyncs {
		findings[i].Desync = d
		origin := recording.OriginOf(stage, d)
		byOrigin[origin] = append(byOrigin[origin], &findings[i])
	}
	for origin, open := range byOrigin {
		sortByDecidingTick(recording, open)
		search := newBlameSearch(trials{ctx: ctx, stage: stage, recording: recording, tolerance: tolerance}, origin, open)
		if err := search.answerAll(open); err != nil {
			return nil, err
		}
	}
	group(findings)
	return findings, nil
}

func sortByDecidingTick(recording *timeline.Recording, open []*Finding) {
	slices.SortStableFunc(open, func(a, b *Finding) int {
		return cmp.Compare(decidingTick(recording, &a.Desync), decidingTick(recording, &b.Desync))
	})
}

// blameSearch is what the desyncs of one recorded run share.
type blameSearch struct {
	trials
	origin *timeline.Origin
	all    set
	// recent is the first of the suspects that are level edits since the latest run.
	recent int
	// byEntity finds the suspect that changed an entity.
	byEntity map[string]int
	// lastBlamed is each body's last blame, and latest the last of all. everBlamed parallels the suspects.
	lastBlamed map[string]set
	latest     set
	everBlamed []bool
	// verdicts are by the key of the blamed, so that findings share their lists.
	verdicts map[string]Finding
	// workLimit is where a body's later desyncs stop being narrowed down: they keep its earlier
	// blame, and add to it. A long replay in which most edits come to matter would take minutes.
	workLimit int
}

// The work limit is that many steps of single bodies or, if it is more, that many runs of the whole replay.
const leastWorkLimit, runsInWorkLimit = 20_000_000, 2

// With fewer suspects or bodies than these, playing parts of the level saves less than the survey costs.
const suspectsWorthParts, bodiesWorthParts = 4, 24

// newBlameSearch takes findings that have only their desyncs, in the order of decidingTick.
func newBlameSearch(t trials, origin *timeline.Origin, open []*Finding) *blameSearch {
	q := &blameSearch{
		trials: t, origin: origin, workLimit: max(leastWorkLimit, runsInWorkLimit*t.recording.Len()*len(t.stage.Bodies)),
		byEntity: map[string]int{}, lastBlamed: map[string]set{}, verdicts: map[string]Finding{},
	}
	q.suspects, q.recent = listSuspects(t.recording, origin, t.stage.Authored)
	q.running, q.bySource, q.everBlamed = map[string]*trial{}, map[string]set{}, make([]bool, len(q.suspects))
	if len(q.suspects) >= suspectsWorthParts && len(t.stage.Bodies) >= bodiesWorthParts && t.stage == t.stage.Intact() {
		q.surveys = map[string]*survey{}
	}
	for i, f := range open {
		source := sourceOf(t.stage, &f.Desync)
		q.desyncs, q.everyDesync = append(q.desyncs, &f.Desync), append(q.everyDesync, i)
		q.bySource[source] = append(q.bySource[source], i)
	}
	for i, s := range q.suspects {
		q.all = append(q.all, i)
		for _, c := range s.changes {
			if c.ofEntity() {
				q.byEntity[c.ID] = i
			}
		}
	}
	return q
}

// order is that of the ticks. Trials of parts can be too many to keep running, so with those each period's
// desyncs go body by body.
func (q *blameSearch) order() []int {
	order := slices.Clone(q.everyDesync)
	if q.surveys != nil {
		slices.SortFunc(order, func(i, j int) int {
			a, b := q.desyncs[i], q.desyncs[j]
			return cmp.Or(cmp.Compare(period(decidingTick(q.recording, a)), period(decidingTick(q.recording, b))),
				cmp.Compare(a.In, b.In), cmp.Compare(a.Body, b.Body), cmp.Compare(i, j))
		})
	}
	return order
}

// question is the search for one desync.
type question struct {
	*blameSearch
	*timeline.Desync
	index int
}

// answerAll fills in the findings that newBlameSearch was given.
func (q *blameSearch) answerAll(open []*Finding) error {
	for _, desync := range q.order() {
		f := question{q, q.desyncs[desync], desync}.answer()
		f.Desync = open[desync].Desync
		*open[desync] = f
		if err := q.ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (q question) answer() Finding {
	blamed, minimal := q.search()
	if blamed == nil {
		return unexplained(q.origin)
	}
	q.lastBlamed[q.Body], q.latest = blamed, blamed
	key := blamed.key()
	if _, known := q.verdicts[key]; !known {
		guilty := make([]suspect, len(blamed))
		for i, index := range blamed {
			guilty[i], q.everBlamed[index] = q.suspects[index], true
		}
		q.verdicts[key] = verdict(guilty)
	}
	f := q.verdicts[key]
	f.Broad = !minimal
	return f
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
func (q question) search() (blamed set, minimal bool) {
	var itself set
	if own, changed := q.byEntity[q.Body]; changed {
		itself = set{own}
		if q.FirstTick == 0 && q.In == timeline.Position && q.placedBefore(q.suspects[own]) {
			return itself, true
		}
	}
	earlier := q.lastBlamed[q.Body]
	if earlier != nil && q.work > q.workLimit {
		blamed = q.searchHastily(earlier)
		return blamed, len(blamed) == 1
	}
	if guess := q.firstCure(slices.Values([]set{earlier, q.latest, itself})); guess != nil {
		return q.narrowed(guess), true
	}
	for pool := range q.pools() {
		if nearest := q.nearestEdit(pool); q.curedBy(nearest) {
			return nearest, true
		}
		if q.curedBy(pool) {
			return q.narrowed(q.bisected(pool, pool.without(earlier))), true
		}
	}
	return nil, true
}

// searchHastily does not try to clear a suspect that has been blamed before.
func (q question) searchHastily(earlier set) set {
	if q.curedBy(earlier) {
		return earlier
	}
	cure := q.firstCure(q.pools())
	return q.bisected(cure, slices.DeleteFunc(slices.Clone(cure), func(i int) bool { return q.everBlamed[i] }))
}

func (q question) firstCure(sets iter.Seq[set]) set {
	for undone := range sets {
		if q.curedBy(undone) {
			return undone
		}
	}
	return nil
}

// pools yields ever more suspects: those that can have led to the desync as the replay plays now, those
// that would have been in the way of the recorded run too, and all.
func (q question) pools() iter.Seq[set] {
	return func(yield func(set) bool) {
		if q.surveys != nil {
			now := q.upstreamIn(nil)
			if !yield(now) {
				return
			}
			both := now.with(q.upstreamIn(q.all))
			if !yield(both) || !yield(both.with(q.settingsAmong(q.all))) {
				return
			}
		}
		yield(q.all)
	}
}

// upstreamIn lists the suspects that can act on the desync's source in a run with some undone.
func (q question) upstreamIn(undone set) set {
	v := q.surveyThrough(undone, decidingTick(q.recording, q.Desync))
	if v == nil || q.In == timeline.State {
		return nil
	}
	if q.In == timeline.Goal {
		return upstream(slices.DeleteFunc(slices.Clone(v.sites), func(s *site) bool { return !s.has(sim.Winning) }))
	}
	return upstream([]*site{v.byID[sourceOf(q.stage, q.Desync)]})
}

// placedBefore reports whether the recorded place is where the entity was before the edit.
// That saves a trial for each of many bodies that were moved at once.
func (q question) placedBefore(s suspect) bool {
	at := recordedPlace(q.stage, q.recording, q.Desync).Min
	return slices.ContainsFunc(s.changes, func(c Change) bool { return c.Before != nil && c.Before.At == at })
}

// nearestEdit guesses at the recent edit that is closest to the recorded position.
func (q question) nearestEdit(pool set) (nearest set) {
	box, least := recordedPlace(q.stage, q.recording, q.Desync), sim.Fixed(math.MaxInt32)
	if box.Min == timeline.Absent {
		return nil
	}
	for _, index := range pool {
		if index < q.recent || addsSwitch(q.suspects[index].changes[0]) {
			continue
		}
		for _, other := range q.suspects[index].changes[0].boxes() {
			gap := max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y)
			if gap < least {
				nearest, least = append(nearest[:0], index), gap
			}
		}
	}
	return nearest
}

// narrowed goes on until nothing can be dropped: one edit may be needed only to offset another.
func (q question) narrowed(cure set) set {
	for {
		smaller := q.bisected(cure, cure)
		if len(smaller) == len(cure) {
			return cure
		}
		cure = smaller
	}
}

// bisected drops from a cure as much of some suspects as it can do without, the earliest first.
func (q question) bisected(cure, some set) set {
	for stack := []set{some}; len(some) > 0 && len(stack) > 0 && q.ctx.Err() == nil; {
		last := len(stack) - 1
		dropped, later := stack[last], stack[:last]
		stack = later
		if half := len(dropped) / 2; half > 0 {
			stack = append(stack, dropped[half:], dropped[:half])
		}
		var next set // Most tries fail, so the one that would follow then is played beside this one.
		if len(stack) > 0 {
			next = cure.without(stack[len(stack)-1])
		}
		if rest := cure.without(dropped); q.cure(rest, q.index, next) {
			cure, stack = rest, later
		}
	}
	return cure
}

func (q question) curedBy(undone set) bool { return q.cure(undone, q.index, nil) }
