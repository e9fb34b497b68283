package tools

import (
	"cmp"
	"math"
	"strconv"

	"retake/levels"
	"retake/sim"
)

// Slide is the dragging of a number in the inspector. However long, it is one undo step.
// The numbers of several entities all change by the same amount.
type Slide struct {
	// Fine leaves the grid, for a place or a size.
	Fine bool

	board *Board
	field Field
	key   int
	// by is how much the numbers have been changed.
	by float64
}

// Slides reports whether the field holds one number.
func (f Field) Slides() bool {
	return f.store != nil &&
		(f.Prop.Type == sim.NumberProp || f.Prop.Type == sim.IntegerProp || f.Prop.Type == sim.DecimalProp)
}

// BeginSlide is for a field that Slides.
func (b *Board) BeginSlide(f Field) *Slide {
	lastSlide--
	return &Slide{board: b, field: f, key: lastSlide}
}

// lastSlide is the latest merge key of a slide. It is negative, unlike those of nudges, and is
// shared by all boards, since they all make steps in one project's history.
var lastSlide int

// To sets the value for a drag of some screen units.
func (s *Slide) To(distance float64) {
	perUnit, step := s.pace()
	by := math.Trunc(distance*(perUnit/step)) * step
	if by == 0 {
		s.Cancel()
	} else if by != s.by && s.shift(by) == nil { // A refusal shows on the status line.
		s.by = by
	}
}

// Cancel leaves the values and the history as they were before the drag.
func (s *Slide) Cancel() {
	if s.by != 0 {
		s.by = 0
		s.board.history.Retract(s.key, func() { _ = s.field.store(s.field.values) }) // They were accepted before.
	}
}

// pace is how much a screen unit of dragging adds, and the round steps in which it does.
func (s *Slide) pace() (perUnit, step float64) {
	const perWhole = 1.0 / 16
	p := s.field.Prop
	switch {
	case s.field.onGrid && s.Fine:
		return perWhole, 0.05
	case s.field.onGrid:
		return perWhole, s.board.settings.Snap.Float()
	case p.Measure == sim.InDegrees:
		return 1, 1
	}
	size := cmp.Or(max(math.Abs(numberIn(p, s.field.values[0])), math.Abs(numberIn(p, p.Default))), 1)
	step = max(math.Pow10(int(math.Floor(math.Log10(size)))-2), sim.Milli.Float()) // At most a hundredth of it.
	if p.Type == sim.IntegerProp {
		return max(step, perWhole), max(step, 1)
	}
	return step, step
}

func (s *Slide) shift(by float64) error {
	p := s.field.Prop
	s.board.mergeKey = s.key
	defer func() { s.board.mergeKey = 0 }()
	return s.field.change(func(v sim.Value) sim.Value {
		switch number := numberIn(p, v) + by; p.Type {
		case sim.IntegerProp:
			return sim.Value{Int: int32(min(max(number, float64(p.Least)), float64(p.Most)))}
		case sim.DecimalProp:
			const precision = 1e9 // Less than a float has, so that 0.1 and 0.2 make 0.3.
			return sim.Value{Text: strconv.FormatFloat(math.Round(number*precision)/precision, 'f', -1, 64)}
		default:
			least := p.Min
			if s.field.onGrid && least > 0 { // A size stops at its last step, and does not become a sliver.
				_, step := s.pace()
				least = max(least, min(v.Number, levels.ToFixed(step)))
			}
			return sim.Value{Number: levels.ToFixed(min(max(number, least.Float()), p.Max.Float()))}
		}
	})
}

func numberIn(p *sim.Prop, v sim.Value) float64 {
	number, _ := strconv.ParseFloat(levels.FormatValue(p, v), 64) // The text is of our own making.
	return number
}
