package tools

import (
	"retake/levels"
	"retake/sim"
)

// Slide is the dragging of a number in the inspector. However long, it is one undo step.
type Slide struct {
	board *Board
	field Field
	start sim.Fixed
	key   int
}

// Slides reports whether the field holds one number.
func (f Field) Slides() bool { return f.Prop != nil && f.Prop.Type == sim.NumberProp && !f.Mixed }

// BeginSlide is for a field that Slides.
func (b *Board) BeginSlide(f Field) *Slide {
	value, _ := levels.ParseValue(f.Prop, f.Text) // The text is of our own making.
	lastSlide--
	return &Slide{b, f, value.Number, lastSlide}
}

// lastSlide counts down, apart from the merge keys of nudges. Steps of a project come from many boards.
var lastSlide int

// To sets the value for a drag of some screen units. Each is a round step of under a hundredth.
func (s *Slide) To(distance float64) {
	step := sim.Milli
	for step*1000 <= max(s.start.Abs(), s.field.Prop.Default.Number.Abs()) {
		step *= 10
	}
	p := s.field.Prop
	value := min(max(s.start+step*sim.Fixed(distance), p.Min), p.Max)
	s.board.mergeKey = s.key
	_ = s.field.Set(levels.FormatValue(p, sim.Value{Number: value})) // A refusal shows on the status line.
	s.board.mergeKey = 0
}
