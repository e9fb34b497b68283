package draft

import (
	"image"
	"math"
)

// Image is a file of art.
type Image struct {
	// Path is empty for an image that has no file.
	Path string
	// Clear is a colour that stands for transparency, as rrggbb, or empty.
	Clear string
}

// Stamp is a part of an image, placed.
type Stamp struct {
	Image
	// Part is empty for the whole image, whose top-left corner then takes Origin at its own size.
	Part image.Rectangle
	// Origin is where the part's top-left corner goes. Across and Down are one of its pixels from there.
	Origin, Across, Down Point
	Opacity              float64
}

// NewStamp puts the part at the origin, as it is.
func NewStamp(file Image, part image.Rectangle) Stamp {
	return Stamp{Image: file, Part: part, Across: Point{X: 1}, Down: Point{Y: 1}, Opacity: 1}
}

// Moved applies a move that keeps straight lines straight.
func (s Stamp) Moved(move func(Point) Point) Stamp {
	origin := move(s.Origin)
	s.Origin, s.Across, s.Down = origin, move(s.Origin.Add(s.Across)).Sub(origin), move(s.Origin.Add(s.Down)).Sub(origin)
	return s
}

// Bounds is the rectangle around the stamp.
func (s Stamp) Bounds() Rect {
	width, height := float64(s.Part.Dx()), float64(s.Part.Dy())
	across, down := s.Across.Times(Point{width, width}), s.Down.Times(Point{height, height})
	return Around(Point{}, across, down, across.Add(down)).Offset(s.Origin)
}

// Rounded drops the noise of arithmetic, so that stamps that look alike are equal.
func (s Stamp) Rounded() Stamp {
	const steps = 1 << 20
	for _, p := range []*Point{&s.Origin, &s.Across, &s.Down} {
		p.X, p.Y = math.Round(p.X*steps)/steps, math.Round(p.Y*steps)/steps
	}
	return s
}
