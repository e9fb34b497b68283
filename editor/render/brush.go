package render

import (
	"image/color"
	"math"
)

// brush draws in level units with y up, about an origin of its own, so that art is the same at any zoom.
type brush struct {
	canvas *Canvas
	origin Point
	// unit is the zoom. across and up are the same, mirrored or squashed, and lean slants the art.
	unit, across, up, lean float64
}

func newBrush(canvas *Canvas, origin Point, unit float64) brush {
	return brush{canvas: canvas, origin: origin, unit: unit, across: unit, up: unit}
}

func (b brush) at(x, y float64) Point {
	return Point{b.origin[0] + (x+y*b.lean)*b.across, b.origin[1] - y*b.up}
}

// movedTo puts the origin at x, y.
func (b brush) movedTo(x, y float64) brush {
	b.origin = b.at(x, y)
	return b
}

// facing mirrors the art, which is drawn facing right.
func (b brush) facing(left bool) brush {
	if left {
		b.across = -b.across
	}
	return b
}

// stretched makes the art taller and thinner, or below 1 lower and wider.
func (b brush) stretched(factor float64) brush {
	b.up *= factor
	b.across /= math.Sqrt(factor)
	return b
}

// columns returns the first and last of the steps, within a length, that the canvas shows.
func (b brush) columns(step, length float64) (first, last int) {
	view := b.canvas.clipRect
	return stepsWithin((view.Min[0]-b.origin[0])/b.unit, (view.Max[0]-b.origin[0])/b.unit, step, length)
}

// rows is columns, upward.
func (b brush) rows(step, length float64) (first, last int) {
	view := b.canvas.clipRect
	return stepsWithin((b.origin[1]-view.Max[1])/b.unit, (b.origin[1]-view.Min[1])/b.unit, step, length)
}

func stepsWithin(low, high, step, length float64) (first, last int) {
	return max(0, floor(low/step)-1), min(ceil(length/step-1e-6)-1, floor(high/step)+1)
}

func (b brush) box(left, bottom, right, top, radius float64, col color.NRGBA) {
	b.canvas.FillRoundRect(rectBetween(b.at(left, bottom), b.at(right, top)), radius*b.unit, col)
}

func (b brush) disc(x, y, radius float64, col color.NRGBA) {
	b.canvas.FillCircle(b.at(x, y), radius*b.unit, col)
}

// ring is centred on the origin.
func (b brush) ring(radius, width float64, col color.NRGBA) {
	b.canvas.StrokeCircle(b.origin, radius*b.unit, width*b.unit, col)
}

func (b brush) glow(x, y, radius float64, col color.NRGBA) {
	b.canvas.glow(b.at(x, y), radius*b.unit, col)
}

// line joins points that are given as x, y, x, y and so on.
func (b brush) line(width float64, col color.NRGBA, xy ...float64) {
	for ; len(xy) >= 4; xy = xy[2:] {
		b.canvas.Line(b.at(xy[0], xy[1]), b.at(xy[2], xy[3]), width*b.unit, col)
	}
}

// polygon takes its points as line does.
func (b brush) polygon(col color.NRGBA, xy ...float64) {
	points := make([]Point, 0, 12)
	for ; len(xy) >= 2; xy = xy[2:] {
		points = append(points, b.at(xy[0], xy[1]))
	}
	b.canvas.FillPolygon(points, col)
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

// pebble is the shape that creatures are made of. Unlike a box, it leans and squashes.
func (b brush) pebble(x, y, halfWidth, halfHeight float64, col color.NRGBA) {
	stride := 1
	if halfWidth*b.unit < 32 {
		stride = 4
	}
	points := make([]Point, 0, len(pebbleOutline))
	for i := 0; i < len(pebbleOutline); i += stride {
		points = append(points, b.at(x+pebbleOutline[i][0]*halfWidth, y+pebbleOutline[i][1]*halfHeight))
	}
	b.canvas.FillPolygon(points, col)
}

// chevron is an arrowhead that points along a direction of length 1.
func (b brush) chevron(x, y float64, toward Point, size float64, col color.NRGBA) {
	dx, dy := toward[0]*size, toward[1]*size
	b.line(size/2, col, x-dx/2-dy, y-dy/2+dx, x+dx/2, y+dy/2, x-dx/2+dy, y-dy/2-dx)
}

// sparks is a ring of dots that flies out and shrinks as progress goes from 0 to 1.
func (b brush) sparks(x, y, radius, progress float64, col color.NRGBA) {
	if progress < 0 || progress >= 1 {
		return
	}
	const count = 12
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + noise(i, 1)) / count)
		out := radius * easeOut(progress) * (0.55 + 0.45*noise(i, 2))
		b.disc(x+cos*out, y+sin*out-0.25*radius*progress*progress, 0.11*(1-progress), lit(col, 0.5*noise(i, 3)))
	}
}

// easeOut goes from 0 to 1, fast at first.
func easeOut(progress float64) float64 {
	rest := 1 - clamp(progress, 0, 1)
	return 1 - rest*rest*rest
}

// noise is a fixed, scattered number from 0 to 1 for each pair.
func noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// wave swings between -1 and 1, once for each whole turn.
func wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }
