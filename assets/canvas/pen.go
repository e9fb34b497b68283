package canvas

import (
	"image/color"
	"math"

	"retake/sim"
)

// Pen draws in level units with y up, about an origin of its own, so that art is the same at any zoom.
type Pen struct {
	Canvas *Canvas
	Origin Point
	// Unit is in pixels, and Lean slants the art.
	Unit, Lean float64
	// across and up are Unit, mirrored or squashed.
	across, up float64
	// sideways swaps the axes.
	sideways bool
}

// NewPen returns a pen whose unit is that many pixels.
func NewPen(canvas *Canvas, origin Point, unit float64) Pen {
	return Pen{Canvas: canvas, Origin: origin, Unit: unit, across: unit, up: unit}
}

// At returns where a place is on the canvas.
func (p Pen) At(x, y float64) Point {
	if p.sideways {
		return Point{p.Origin[0] + y*p.up, p.Origin[1] - x*p.across}
	}
	return Point{p.Origin[0] + (x+y*p.Lean)*p.across, p.Origin[1] - y*p.up}
}

// MovedTo puts the origin at x, y.
func (p Pen) MovedTo(x, y float64) Pen {
	p.Origin = p.At(x, y)
	return p
}

// Facing mirrors the art, which is drawn facing right.
func (p Pen) Facing(left bool) Pen {
	if left {
		p.across = -p.across
	}
	return p
}

// Turned is for art that is drawn pointing up, in a box whose bottom-left corner is the origin.
// It returns a pen with which that art points another way, and the box's size to that pen.
func (p Pen) Turned(d sim.Direction, width, height float64) (turned Pen, across, along float64) {
	if d == sim.Down {
		p = p.MovedTo(0, height)
	}
	if d == sim.Left {
		p = p.MovedTo(width, 0)
	}
	if d == sim.Down || d == sim.Left {
		p.up = -p.up
	}
	p.sideways = d == sim.Left || d == sim.Right
	if p.sideways {
		return p, height, width
	}
	return p, width, height
}

// Stretched makes the art taller and thinner, or below 1 lower and wider.
func (p Pen) Stretched(factor float64) Pen {
	p.up *= factor
	p.across /= math.Sqrt(factor)
	return p
}

// Columns returns the first and last of the steps, within a length, that the canvas shows.
func (p Pen) Columns(step, length float64) (first, last int) {
	if p.sideways {
		return p.Rows(step, length)
	}
	view := p.Canvas.clipRect
	return stepsWithin((view.Min[0]-p.Origin[0])/p.Unit, (view.Max[0]-p.Origin[0])/p.Unit, step, length)
}

// Rows is Columns, upward.
func (p Pen) Rows(step, length float64) (first, last int) {
	view := p.Canvas.clipRect
	return stepsWithin((p.Origin[1]-view.Max[1])/p.Unit, (p.Origin[1]-view.Min[1])/p.Unit, step, length)
}

func stepsWithin(low, high, step, length float64) (first, last int) {
	return max(0, Floor(low/step)-1), min(Ceil(length/step-1e-6)-1, Floor(high/step)+1)
}

// Box fills a rectangle with rounded corners.
func (p Pen) Box(left, bottom, right, top, radius float64, col color.NRGBA) {
	p.Canvas.FillRoundRect(RectBetween(p.At(left, bottom), p.At(right, top)), radius*p.Unit, col)
}

// Disc fills a circle.
func (p Pen) Disc(x, y, radius float64, col color.NRGBA) {
	p.Canvas.FillCircle(p.At(x, y), radius*p.Unit, col)
}

// Ring draws a circle that is centred on the origin.
func (p Pen) Ring(radius, width float64, col color.NRGBA) {
	p.Canvas.StrokeCircle(p.Origin, radius*p.Unit, width*p.Unit, col)
}

// Glow adds a soft disc of light.
func (p Pen) Glow(x, y, radius float64, col color.NRGBA) {
	p.Canvas.Glow(p.At(x, y), radius*p.Unit, col)
}

// Line joins points that are given as x, y, x, y and so on.
func (p Pen) Line(width float64, col color.NRGBA, xy ...float64) {
	for ; len(xy) >= 4; xy = xy[2:] {
		p.Canvas.Line(p.At(xy[0], xy[1]), p.At(xy[2], xy[3]), width*p.Unit, col)
	}
}

// Polygon takes its points as Line does.
func (p Pen) Polygon(col color.NRGBA, xy ...float64) {
	points := make([]Point, 0, 12)
	for ; len(xy) >= 2; xy = xy[2:] {
		points = append(points, p.At(xy[0], xy[1]))
	}
	p.Canvas.FillPolygon(points, col)
}

// pebbleOutline lies between a circle and a square of radius 1.
var pebbleOutline = func() (outline [96]Point) {
	swell := func(x float64) float64 { return math.Copysign(math.Pow(math.Abs(x), 0.72), x) }
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(len(outline)))
		outline[i] = Point{swell(cos), swell(sin)}
	}
	return outline
}()

// Pebble fills a shape between a circle and a square. Unlike a box, it leans and squashes.
func (p Pen) Pebble(x, y, halfWidth, halfHeight float64, col color.NRGBA) {
	stride := 1
	if halfWidth*p.Unit < 32 {
		stride = 4
	}
	points := make([]Point, 0, len(pebbleOutline))
	for i := 0; i < len(pebbleOutline); i += stride {
		points = append(points, p.At(x+pebbleOutline[i][0]*halfWidth, y+pebbleOutline[i][1]*halfHeight))
	}
	p.Canvas.FillPolygon(points, col)
}

// Chevron draws an arrowhead that points along a direction of length 1.
func (p Pen) Chevron(x, y float64, toward Point, size float64, col color.NRGBA) {
	dx, dy := toward[0]*size, toward[1]*size
	p.Line(size/2, col, x-dx/2-dy, y-dy/2+dx, x+dx/2, y+dy/2, x-dx/2+dy, y-dy/2-dx)
}
