package trace

import (
	"context"
	"math"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/verify"
)

// Settings are those of a comparison.
type Settings struct {
	// Tolerance is in units. DefaultTolerance gives the usual one.
	Tolerance sim.Fixed
	// Ignore names columns and bodies, with * and ? as wildcards.
	Ignore []string
	// Stage gives the sizes of bodies, for a log of centres. A replay brings its own.
	Stage *sim.Stage

	// whole also compares the start and the end that only one of the traces has.
	whole bool
}

// UsualTolerance allows for the rounding of another engine's numbers.
const UsualTolerance = sim.Unit / 100

// DefaultTolerance is 0.01 units or, between two logs in the same pixels, 0.01 of those: a scale hides nothing.
func DefaultTolerance(a, b *Trace) sim.Fixed {
	return max(1, sim.Fixed(float64(UsualTolerance)/max(1, sharedScale(a, b))))
}

func sharedScale(a, b *Trace) float64 {
	if a.isReplay() || b.isReplay() || a.options.scale() != b.options.scale() {
		return 1
	}
	return a.options.scale()
}

// Comparison is what Compare finds.
type Comparison struct {
	*verify.Result
	Recorded, Replayed *Trace

	pairing *pairing
	// runs parallels Findings.
	runs []run
}

// Compare finds where two traces differ, and says how. It names bodies and columns as the recorded
// one does. No body or no moment in common is an error.
func Compare(ctx context.Context, recorded, replayed *Trace, s Settings) (*Comparison, error) {
	p, err := pair(recorded, replayed, s)
	if err != nil {
		return nil, err
	}
	found, err := p.scan(ctx)
	if err != nil {
		return nil, err
	}
	recorded, replayed = p.traces[0], p.traces[1]
	if found.compared == 0 {
		text := "no tick in common with %s: this covers %s, and that %s"
		if p.matchesAligned(ctx) {
			text += "; " + alignedText
		} else if found.shared > 0 {
			return nil, textfile.Position{File: replayed.Name}.Errorf("no column is left to compare with %s", recorded.Name)
		}
		return nil, textfile.Position{File: replayed.Name}.Errorf(text, recorded.Name, replayed.span(), recorded.span())
	}
	result := p.result(found)
	result.Findings = p.explain(ctx, found.runs)
	return &Comparison{result, recorded, replayed, p, found.runs}, ctx.Err()
}

// fault is the way in which a moment differs.
type fault int

const (
	apart fault = iota
	missing
	extra
	notANumber
)

// run is a longest stretch in which a body differs in one field.
type run struct {
	body *bodyPair
	// column is nil for the position.
	column *columnPair
	first  moment
	last   float64
	fault  fault
	// worse is the first fault of another kind that it goes on to, from the moment worseFrom. apart is none.
	worse     fault
	worseFrom float64
	// peak is in the steps of a sim.Fixed.
	peak float64
}

// scanned is all that one pass through both traces finds.
type scanned struct {
	runs []run
	// shared counts the moments of a body that both sides have, compared those in which something was judged,
	// and rows those that the fuller side has.
	shared, compared, rows int
	// nearMiss is the widest difference within the tolerance.
	nearMiss run
}

func (p *pairing) scan(ctx context.Context) (*scanned, error) {
	found := &scanned{}
	for i := range p.bodies {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s := bodyScan{pairing: p, body: &p.bodies[i], found: found, fields: make([]fieldScan, 1+len(p.columns))}
		s.walk = p.walk(s.body)
		s.placed = p.positions && s.walk.sides[recorded].placed && s.walk.sides[replayed].placed
		s.walk.each(s.judge)
		for _, f := range s.fields {
			found.runs = append(found.runs, f.runs...)
		}
		if s.nearMiss.peak > found.nearMiss.peak {
			found.nearMiss = s.nearMiss
		}
		if s.body.paired() {
			found.rows += max(s.walk.sides[recorded].len(), s.walk.sides[replayed].len())
		}
	}
	// A stable sort leaves a moment's runs by body, and each body's with its position first.
	slices.SortStableFunc(found.runs, func(a, b run) int {
		if math.Abs(a.first.seconds-b.first.seconds) <= instant {
			return 0
		}
		return int(math.Copysign(1, a.first.seconds-b.first.seconds))
	})
	return found, nil
}

type bodyScan struct {
	*pairing
	body   *bodyPair
	walk   walk
	found  *scanned
	placed bool
	// fields has the position, and then each column.
	fields   []fieldScan
	nearMiss run
}

type fieldScan struct {
	runs []run
	// open is set while the last run goes on.
	open bool
}

func (s *bodyScan) judge(m *moment) bool {
	switch {
	case m.absent:
		s.judgeAbsence(m)
		return true
	case s.placed:
		s.judgePosition(m)
	default:
		s.fields[0].open = false
	}
	if s.placed || m.shared() && len(s.columns) > 0 {
		s.found.compared++
	}
	if m.shared() {
		s.found.shared++
		s.judgeColumns(m)
	}
	return true
}

func (s *bodyScan) judgeAbsence(m *moment) {
	kind, side := missing, recorded
	if m.rows[recorded] == noRow {
		kind, side = extra, replayed
	}
	if m.rows[side] == 0 { // Until now it was on neither side.
		s.fields[0].open = false
	}
	for i := range s.columns {
		s.fields[1+i].open = false
	}
	s.extend(0, m, kind)
}

// judgePosition neither starts nor ends a desync at a distance that the doubt leaves open.
func (s *bodyScan) judgePosition(m *moment) {
	switch distance := m.at[recorded].minus(m.at[replayed]).length(); {
	case distance == 0:
		s.fields[0].open = false
	case m.rows[recorded] != noRow && !m.at[recorded].finite() || m.rows[replayed] != noRow && !m.at[replayed].finite():
		s.extend(0, m, notANumber)
	case distance <= s.tolerance && m.doubt <= s.tolerance:
		s.fields[0].open = false
		if s.nearMiss.body == nil {
			s.nearMiss = run{body: s.body, first: *m}
		}
		s.nearMiss.peak = max(s.nearMiss.peak, distance)
	case distance > s.tolerance+m.doubt:
		r := s.extend(0, m, apart)
		r.peak = max(r.peak, distance)
	}
}

func (s *bodyScan) judgeColumns(m *moment) {
	a, b := &s.walk.sides[recorded], &s.walk.sides[replayed]
	for i := range s.columns {
		c := &s.columns[i]
		v, w := a.cell(c.index[recorded], m.rows[recorded]), b.cell(c.index[replayed], m.rows[replayed])
		if c.agree(a.trace.log, v, b.trace.log, w) {
			s.fields[1+i].open = false
		} else {
			s.extend(1+i, m, apart).column = c
		}
	}
}

// mostColumnRuns bounds the desyncs of one column of one body. The last stands for all the rest.
const mostColumnRuns = 100

func (s *bodyScan) extend(field int, m *moment, kind fault) *run {
	f := &s.fields[field]
	last := len(f.runs) - 1
	// On another clock, moments come closer than ticks do.
	adjoins := last >= 0 && !sameClock(s.traces[recorded], s.traces[replayed]) &&
		tickAt(f.runs[last].last) >= tickAt(m.seconds)-1
	if !f.open && !adjoins && (field == 0 || len(f.runs) < mostColumnRuns) {
		f.runs = append(f.runs, run{body: s.body, first: *m, fault: kind})
	}
	r := &f.runs[len(f.runs)-1]
	if kind != r.fault && r.worse == apart {
		r.worse, r.worseFrom = kind, m.seconds
	}
	r.last, f.open = m.seconds, true
	return r
}

// inSync is nil unless two traces have something in common, and no desync.
func inSync(ctx context.Context, a, b *Trace, s Settings) *verify.Result {
	p, err := pair(a, b, s)
	if err != nil {
		return nil
	}
	found, err := p.scan(ctx)
	if err != nil || found.compared == 0 || len(found.runs) > 0 {
		return nil
	}
	return p.result(found)
}

func (p *pairing) result(found *scanned) *verify.Result {
	return &verify.Result{
		File: p.traces[replayed].Name, Ticks: p.traces[recorded].LastTick(), GoalTick: sim.NoTick,
		RecordedGoalTick: sim.NoTick, Notes: p.notes(found),
	}
}
