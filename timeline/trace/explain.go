package trace

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// mostDiagnosed is how many bodies, from the first to go, are searched for a shape.
const mostDiagnosed = 32

// explain words each run, and puts under an earlier one those that only follow from it.
func (p *pairing) explain(ctx context.Context, runs []run) []cause.Finding {
	if len(runs) == 0 {
		return nil
	}
	findings := make([]cause.Finding, len(runs))
	for i := range runs {
		findings[i] = p.finding(&runs[i])
	}
	whole := p.mismatch(ctx, runs)
	if whole.name != "" {
		whole.addTo(&findings[0], ": ")
		return findings // All have the first for their root.
	}
	p.group(findings, runs, p.diagnose(ctx, findings, runs))
	findings[0].Logged.Message += p.order(runs)
	whole.addTo(&findings[0], "; ")
	return findings
}

// diagnose looks for a shape in the first run in which each body's position is apart.
func (p *pairing) diagnose(ctx context.Context, findings []cause.Finding, runs []run) map[*bodyPair]shape {
	shapes, firsts, strayed := map[*bodyPair]shape{}, map[*bodyPair]int{}, map[*bodyPair]bool{}
	for i := range runs {
		r := &runs[i]
		if _, seen := firsts[r.body]; !seen && r.fault == apart {
			firsts[r.body] = i
		}
		strayed[r.body] = strayed[r.body] || r.column == nil
		_, done := shapes[r.body]
		if done || r.column != nil || r.fault != apart || len(shapes) == mostDiagnosed || ctx.Err() != nil {
			continue
		}
		found, first := p.shapeOf(r), firsts[r.body]
		shapes[r.body] = found
		if first != i {
			findings[first].Logged.Message += "; its position follows at " + p.traces[p.game()].frame(r.first.seconds)
		}
		found.addTo(&findings[first], ": ")
	}
	for body, first := range firsts {
		if w := p.walk(body); !strayed[body] && p.positions && w.sides[recorded].placed && w.sides[replayed].placed {
			findings[first].Logged.Message += "; its position agrees throughout"
		}
	}
	return shapes
}

// group joins a body's runs, those of one column that start together, the bodies that fall behind
// alike, and those whose rows stop with the log. A body that goes missing is news of its own.
func (p *pairing) group(findings []cause.Finding, runs []run, shapes map[*bodyPair]shape) {
	type kin struct {
		body   *bodyPair
		column *columnPair
		frame  int64
		shape  string
		fault  fault
	}
	roots := map[kin]int{}
	for i := range runs {
		r := &runs[i]
		kins := []kin{{body: r.body, fault: r.fault}}
		switch s := shapes[r.body]; {
		case p.endsLog(r):
			kins = []kin{{shape: logEnds}}
		case r.fault == apart && s.shared != "":
			kins = append(kins, kin{shape: s.shared})
		case r.column != nil:
			kins = append(kins, kin{column: r.column, frame: findings[i].Logged.FirstFrame})
		}
		root := i
		for _, k := range slices.Backward(kins) {
			if earlier, seen := roots[k]; seen {
				root = earlier
			}
		}
		for _, k := range kins {
			if _, seen := roots[k]; !seen {
				roots[k] = root
			}
		}
		findings[i].Root = root
		if root == i && p.endsLog(r) {
			p.tellOfEnd(findings[i].Logged, r, i == 0)
		}
	}
}

// lacking is the side that has no rows in a run of absence.
func lacking(r *run) int {
	if r.fault == extra {
		return recorded
	}
	return replayed
}

// endsLog reports whether a body is absent only because its log has stopped.
func (p *pairing) endsLog(r *run) bool {
	t, other := p.traces[lacking(r)], p.traces[1-lacking(r)]
	return r.first.absent && r.first.seconds >= t.end()-instant && (t.cutOff || t.end() < other.end()-instant)
}

func (p *pairing) tellOfEnd(l *cause.Logged, r *run, first bool) {
	t, other := p.traces[lacking(r)], p.traces[1-lacking(r)]
	l.Shape = logEnds
	l.Message = fmt.Sprintf("the log ends in %s, and %s goes on to %s", t.frame(t.end()), other.Name,
		other.frame(other.end()))
	if lacking(r) == recorded {
		l.Message = fmt.Sprintf("the log goes on after %s, where %s ends", t.frame(t.end()), t.Name)
	}
	if first {
		l.Message += "; they agree until then"
	}
}

// order says which body went first.
func (p *pairing) order(runs []run) string {
	var together []string
	var next *run
	seen := map[*bodyPair]bool{}
	for i := 0; i < len(runs) && next == nil; i++ {
		switch r := &runs[i]; {
		case seen[r.body] || p.endsLog(r):
		case r.first.seconds <= runs[0].first.seconds+instant:
			seen[r.body], together = true, append(together, r.body.name())
		default:
			next = r
		}
	}
	switch {
	case len(together) == 0 || len(together) == 1 && next == nil:
		return ""
	case next == nil:
		return "; " + cause.Enumerate(together) + " went together"
	}
	return fmt.Sprintf("; %s went first, and %s follows at %s", cause.Enumerate(together), next.body.name(),
		p.traces[p.game()].frame(next.first.seconds))
}

func (p *pairing) finding(r *run) cause.Finding {
	game, from := p.traces[p.game()], r.first.seconds
	d := timeline.Desync{
		Body: r.body.name(), FirstTick: tickAt(from), LastTick: tickAt(r.last), OneSided: r.first.absent,
		Peak: sim.Fixed(min(r.peak+1e-4, math.MaxInt32)),
	}
	l := &cause.Logged{
		Field: Position, FirstFrame: game.frameAt(from), LastFrame: game.frameAt(r.last),
		Extent: game.frames(from, r.last),
	}
	what := Position
	if c := r.column; c != nil {
		d.In, d.Of, l.Field, what = timeline.Column, c.name, c.heading, "`"+c.name+"`"
	}
	w := p.walk(r.body)
	values := p.values(&w, r.column, &r.first)
	l.Recorded, l.Replayed = values[recorded], values[replayed]
	switch {
	case r.fault == missing && w.sides[replayed].len() == 0:
		l.Message = fmt.Sprintf("%s is missing throughout, though %s has it", d.Body, p.traces[recorded].Name)
	case r.fault == missing && from > w.sides[replayed].lastSeconds():
		l.Message = fmt.Sprintf("%s is missing after %s%s", d.Body, game.frame(w.sides[replayed].lastSeconds()), p.aside(r))
	case r.fault == missing:
		l.Message = fmt.Sprintf("%s is missing in %s%s", d.Body, l.Extent, p.aside(r))
	case r.fault == extra:
		l.Message = fmt.Sprintf("%s is extra in %s%s: %s lacks it", d.Body, l.Extent, p.aside(r), p.traces[recorded].Name)
	case r.fault == notANumber:
		l.Shape, l.Message = nan, p.nanText(r, values)
	default:
		l.Message = fmt.Sprintf("%s's %s is %s, not %s, from %s%s", d.Body, what, l.Replayed, l.Recorded,
			game.frame(from), p.aside(r))
	}
	if r.worse != apart {
		state := [...]string{missing: "missing", extra: "extra", notANumber: "NaN"}[r.worse]
		l.Extent += fmt.Sprintf(", %s from %s", state, game.frame(r.worseFrom))
	}
	if r.peak > 0 {
		l.Extent += ", peak " + d.Peak.String()
	}
	return cause.Finding{Desync: d, Cause: cause.External, Logged: l}
}

func (p *pairing) nanText(r *run, values [2]string) string {
	bad, where := replayed, ""
	switch {
	case r.first.at[replayed].finite():
		bad, where = recorded, " in "+p.traces[recorded].Name
	case !r.first.at[recorded].finite():
		where = " in both logs"
	}
	what := "infinite"
	if at := r.first.at[bad]; math.IsNaN(at.x) || math.IsNaN(at.y) {
		what = "NaN"
	}
	return fmt.Sprintf("%s's position is %s%s from %s%s: %s against the recorded %s", r.body.name(), what, where,
		p.traces[p.game()].frame(r.first.seconds), p.aside(r), values[replayed], values[recorded])
}

// values spells both sides of a moment. Positions are in the game's own numbers.
func (p *pairing) values(w *walk, c *columnPair, m *moment) (texts [2]string) {
	const digits = 9
	game := &w.sides[p.game()]
	for side, row := range m.rows {
		switch own := &w.sides[side]; {
		case m.absent && (row == noRow || !own.placed):
		case c != nil:
			texts[side] = own.trace.texts.spell(own.cell(c.index[side], row))
		case row != noRow && (own == game || p.sameSpace()):
			texts[side] = own.raw(row).String()
		default:
			texts[side] = game.inOwnNumbers(m.at[side].minus(game.offset), digits).String()
		}
	}
	return texts
}

// aside has the time of a run's start, where that is known, and the other log's number for that frame.
func (p *pairing) aside(r *run) string {
	var parts []string
	side, from := p.game(), r.first.seconds
	game, other := p.traces[side], p.traces[1-side]
	if seconds, known := game.timeOf(r.body.ids[side], from); known {
		parts = append(parts, clock(seconds))
	}
	if other.ownRate == 0 && other.frameAt(from) != game.frameAt(from) {
		parts = append(parts, other.frame(from)+" of "+other.Name)
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
