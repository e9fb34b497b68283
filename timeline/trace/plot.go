package trace

import (
	"cmp"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// Columns lists what the trace tells of its bodies, from x and y on.
func (l *log) Columns() (names []string) {
	for _, c := range l.columns {
		names = append(names, c.name)
	}
	return names
}

// Plot is one column of one body over time, on each side that has it.
type Plot struct {
	Body, Column string
	// Curves has the recorded side, and the replayed one. Either may be nil.
	Curves [2]*Curve
}

// Curve is one side of a Plot.
type Curve struct {
	cursor
	column int
	// factor and offset bring its numbers to those of the plot.
	factor, offset float64
}

// Plots returns one for each of the first bodies that have a column, by a name that either side gives it.
// Position stands for x and y.
func (c *Comparison) Plots(column string) (plots []Plot) {
	const most = 64
	for i := 0; i < len(c.pairing.bodies) && len(plots) < most; i++ {
		plots = append(plots, c.pairing.plots(&c.pairing.bodies[i], column)...)
	}
	return plots
}

// PlotsOf is Plots for one body.
func (c *Comparison) PlotsOf(body, column string) []Plot {
	if b := c.pairing.body(body); b != nil {
		return c.pairing.plots(b, column)
	}
	return nil
}

func (p *pairing) body(name string) *bodyPair {
	if i := slices.IndexFunc(p.bodies, func(b bodyPair) bool { return b.name() == name }); i >= 0 {
		return &p.bodies[i]
	}
	return nil
}

func (p *pairing) plots(b *bodyPair, name string) []Plot {
	if name == Position {
		return append(p.plots(b, "x"), p.plots(b, "y")...)
	}
	key := ""
	for _, c := range slices.Concat(p.traces[replayed].columns, p.traces[recorded].columns) {
		if c.name == name {
			key = c.key
		}
	}
	plot, w := Plot{Body: b.name(), Column: name}, p.walk(b)
	game := &w.sides[p.game()]
	for side, own := range w.sides {
		curve := &Curve{cursor: own, column: own.trace.columnOf(key), factor: 1}
		shared := slices.IndexFunc(p.columns, func(c columnPair) bool { return c.key == key })
		switch {
		case curve.column < 0 || own.isBlank(curve.column):
			continue
		case curve.column == xColumn:
			curve.factor, curve.offset = own.factor.x/game.factor.x, (own.offset.x-game.offset.x)/game.factor.x
		case curve.column == yColumn:
			curve.factor, curve.offset = own.factor.y/game.factor.y, (own.offset.y-game.offset.y)/game.factor.y
		case shared >= 0 && side == recorded:
			curve.factor = 1 / p.columns[shared].factor
		}
		plot.Curves[side] = curve
	}
	if plot.Curves == [2]*Curve{} {
		return nil
	}
	return []Plot{plot}
}

func (s *series) isBlank(column int) bool {
	return column >= len(s.cells) ||
		!slices.ContainsFunc(s.cells[column].blocks, func(b []value) bool { return len(b) > 1 || b[0] != blank })
}

// height puts a text at a level of its own, so that a change shows, and equal texts meet.
func (c *Curve) height(row int) float64 {
	v := c.cell(c.column, row)
	if !v.isText() {
		return v.float()*c.factor + c.offset
	}
	const levels = 61
	level := 0
	for _, b := range c.trace.texts.get(v) {
		level = (31*level + int(b)) % levels
	}
	return float64(level) / levels
}

// stepOfTick is the latest that is not after it.
func (t *Trace) stepOfTick(tick float64) int64 {
	return int64(math.Floor(tick/sim.TickRate*t.rate+1e-6)) + t.zero
}

// rowAtTick is the row that holds at a moment: the latest, unless the body is absent by then. It may be noRow.
func (c *Curve) rowAtTick(tick float64) int {
	at := c.cursor
	row, exact := c.rowAt(c.trace.stepOfTick(tick))
	at.next = row
	if exact {
		return row
	} else if row == 0 || at.absent(tick/sim.TickRate) {
		return noRow
	}
	return row - 1
}

// Text is the value at a tick, or empty.
func (c *Curve) Text(tick float64) string {
	if c == nil || c.rowAtTick(tick) == noRow {
		return ""
	}
	row := c.rowAtTick(tick)
	if c.factor == 1 && c.offset == 0 {
		return c.trace.texts.spell(c.cell(c.column, row))
	}
	return spellNumber(rounded(c.height(row), 7))
}

// Range is the least and the greatest value of a stretch. Low is above High where there is none.
type Range struct{ Low, High float64 }

// Empty reports whether the stretch has no value.
func (r Range) Empty() bool { return r.Low > r.High }

func (r Range) with(f float64) Range {
	if !finite(f) {
		return r
	}
	return Range{min(r.Low, f), max(r.High, f)}
}

var emptyRange = Range{math.Inf(1), math.Inf(-1)}

// Sampled is a Plot cut into equal stretches, such as pixels.
type Sampled struct {
	// Sides has a Range for each stretch. They overlap by a value, so that drawing each gives an unbroken line.
	Sides [2][]Range
	// All spans both sides. IsText is set where it means nothing, since the values are texts.
	All    Range
	IsText bool
}

// Sample loses no spike, however many rows a stretch has.
func (p Plot) Sample(fromTick, toTick float64, stretches int) Sampled {
	s, width := Sampled{All: emptyRange}, (toTick-fromTick)/float64(stretches)
	for side, c := range p.Curves {
		if c == nil {
			continue
		}
		row, _ := c.rowAt(c.trace.stepAt(fromTick / sim.TickRate))
		for i := range stretches {
			r, start := emptyRange, fromTick+float64(i)*width
			if held := c.rowAtTick(start); held != noRow {
				r, s.IsText = r.with(c.height(held)), s.IsText || c.cell(c.column, held).isText()
			}
			for ; row < c.len() && c.secondsOf(row)*sim.TickRate <= start+width+1e-6; row++ {
				r = r.with(c.height(row))
			}
			s.Sides[side], s.All = append(s.Sides[side], r), s.All.with(r.Low).with(r.High)
		}
	}
	return s
}

// Share is where a value stands in All, from 0 to 1.
func (s Sampled) Share(f float64) float64 {
	if s.All.High == s.All.Low {
		return 0.5
	}
	return (f - s.All.Low) / (s.All.High - s.All.Low)
}

// Limits spells the ends of All.
func (s Sampled) Limits() (low, high string) {
	if s.IsText || s.All.Empty() {
		return "", ""
	}
	return spellNumber(rounded(s.All.Low, 6)), spellNumber(rounded(s.All.High, 6))
}

// Span is the ticks that either trace covers.
func (c *Comparison) Span() (first, last float64) {
	a, b := c.Recorded, c.Replayed
	return min(a.start(), b.start()) * sim.TickRate, max(a.end(), b.end()) * sim.TickRate
}

// Moment is the game's own name for the frame at a tick.
func (c *Comparison) Moment(tick float64) string {
	game := c.pairing.traces[c.pairing.game()]
	return game.frame(game.seconds(game.stepOfTick(tick)))
}

// Field is a body's position or column, with its desyncs.
type Field struct {
	Body, Column string
	Desyncs      []timeline.Desync
}

// Fields lists those that differ in a comparison's findings, the first to go first.
func Fields(findings []cause.Finding) (fields []Field) {
	index := map[[2]string]int{}
	for _, f := range findings {
		key := [2]string{f.Body, cmp.Or(f.Of, Position)}
		if _, seen := index[key]; !seen {
			index[key], fields = len(fields), append(fields, Field{Body: f.Body, Column: key[1]})
		}
		fields[index[key]].Desyncs = append(fields[index[key]].Desyncs, f.Desync)
	}
	return fields
}
