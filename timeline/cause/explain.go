package cause

import (
	"context"
	"fmt"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/stride"
)

// Explain finds the cause of each desync that Recording.Desyncs listed for the
// stage and tolerance. It blames a set of edits whose undoing puts the body back
// on its track at the desync's first tick, and from which none can be left out
// (but see thoroughWork).
// Only a cancelled context is an error.
func Explain(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, desyncs []timeline.Desync, tolerance sim.Fixed,
) ([]Finding, error) {
	findings := make([]Finding, len(desyncs))
	inquiries := map[*timeline.Origin]*inquiry{}
	for i, d := range desyncs {
		body := SubjectOf(stage, d)
		origin := recording.OriginOf(body, d.FirstTick)
		if inquiries[origin] == nil {
			inquiries[origin] = newInquiry(stage, recording, origin)
		}
		q := question{ctx: ctx, inquiry: inquiries[origin], body: body, tick: d.FirstTick, tolerance: tolerance}
		if q.at, q.alive = recording.TrackOf(body).At(d.FirstTick); d.Balls {
			q.at, q.alive, q.hash = body.At, true, recording.PitHashes[d.Body][d.FirstTick/sim.TickRate]
		}
		findings[i] = q.answer()
		findings[i].Desync = d
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	group(findings)
	return findings, nil
}

// SubjectOf returns the body of the stage that a desync is of, or else its `balls` entity in the guise of one.
func SubjectOf(stage *sim.Stage, d timeline.Desync) sim.BodyInfo {
	if d.Balls {
		pit, _ := stage.PitIndex(d.Body)
		return sim.BodyInfo{Entity: stage.Pits[pit].Entity}
	}
	body, _ := stage.BodyIndex(d.Body)
	return stage.Bodies[body]
}

// inquiry is what the desyncs of one recorded run share.
type inquiry struct {
	trials
	rules  int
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

func newInquiry(stage *sim.Stage, recording *timeline.Recording, origin *timeline.Origin) *inquiry {
	suspects, recent := lineUp(recording, origin, stage.Level)
	q := &inquiry{
		trials: trials{stage: stage, cast: recording.Cast(), suspects: suspects, running: map[string]*trial{}},
		rules:  origin.Rules, recent: recent, byEntity: map[string]int{}, lastBlamed: map[string]set{},
	}
	for i, s := range suspects {
		q.all = append(q.all, i)
		for _, c := range s.changes {
			if c.Setting == nil {
				q.byEntity[c.ID] = i
			}
		}
	}
	return q
}

// question asks why a body is not where it was recorded.
type question struct {
	*inquiry
	ctx       context.Context
	body      sim.BodyInfo
	tick      int
	at        sim.Vec
	alive     bool
	tolerance sim.Fixed
	// hash is what was recorded where the body stands for balls.
	hash uint64
}

func (q *question) answer() Finding {
	blamed := q.search()
	switch {
	case blamed == nil && q.rules != sim.RulesVersion:
		return Finding{Cause: Rules, Reason: fmt.Sprintf("it was recorded under rules version %d, and this is %d", q.rules, sim.RulesVersion)}
	case blamed == nil:
		return Finding{Cause: Unexplained, Reason: NoReason}
	}
	q.lastBlamed[q.body.ID], q.latest, q.everBlamed = blamed, blamed, q.everBlamed.with(blamed)
	guilty := make([]suspect, len(blamed))
	for i, index := range blamed {
		guilty[i] = q.suspects[index]
	}
	return verdict(guilty)
}

// NoReason is the reason of an Unexplained finding.
const NoReason = "no edit explains it, so the file is damaged or the simulation is not deterministic"

// search returns nil where undoing everything does not help.
func (q *question) search() set {
	own, changed := q.byEntity[q.body.ID]
	if changed && q.tick == 0 && q.body.Kind != sim.Balls && q.placedBefore(q.suspects[own]) {
		return set{own}
	}
	if !q.curedBy(q.all) {
		return nil
	}
	earlier := q.lastBlamed[q.body.ID]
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

// placedBefore spares a trial for each of many bodies that were moved at once.
func (q *question) placedBefore(s suspect) bool {
	return slices.ContainsFunc(s.changes, func(c Change) bool { return c.Before != nil && c.Before.At == q.at })
}

// nearestEdit guesses at the recent edit that is closest to the recorded position.
func (q *question) nearestEdit() (nearest set) {
	if !q.alive {
		return nil
	}
	box, least := sim.BoxAt(q.at, q.body.Size), sim.Fixed(math.MaxInt32)
	for i := q.recent; i < len(q.suspects); i++ {
		c := &q.suspects[i].changes[0]
		for _, e := range [...]*sim.Entity{c.Before, c.After} {
			if e == nil || addsSwitch(*c) {
				continue
			}
			other := e.Box()
			if gap := max(other.Min.X-box.Max.X, box.Min.X-other.Max.X, other.Min.Y-box.Max.Y, box.Min.Y-other.Max.Y); gap < least {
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
	if stride.Until(q.ctx, t.world.Tick(), q.tick, func(tick int) { t.cast.Play(t.world, tick, nil) }) != nil {
		return false
	}
	if q.body.Kind == sim.Balls {
		pit, found := t.world.Stage.PitIndex(q.body.ID)
		return found && t.world.PitHashes()[pit] == q.hash
	}
	at, alive := t.positionOf(q.body)
	if !alive || !q.alive {
		return alive == q.alive
	}
	return Within(at, q.at, q.tolerance)
}

// Within reports whether two positions are no more than the tolerance apart.
func Within(a, b sim.Vec, tolerance sim.Fixed) bool {
	x, y := int64(a.X)-int64(b.X), int64(a.Y)-int64(b.Y)
	return x*x+y*y <= int64(tolerance)*int64(tolerance)
}
