package canvas

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Point is a place in device pixels. Y is down.
type Point = mgl64.Vec2

// Rect is a rectangle in device pixels.
type Rect struct{ Min, Max Point }

// RectAt returns the rectangle whose top-left corner is x, y.
func RectAt(x, y, w, h float64) Rect { return Rect{Point{x, y}, Point{x + w, y + h}} }

// Width is the extent from left to right.
func (r Rect) Width() float64 { return r.Max[0] - r.Min[0] }

// Height is the extent from top to bottom.
func (r Rect) Height() float64 { return r.Max[1] - r.Min[1] }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{(r.Min[0] + r.Max[0]) / 2, (r.Min[1] + r.Max[1]) / 2} }

// Grown returns the rectangle with a margin on every side. A negative one shrinks it.
func (r Rect) Grown(margin float64) Rect {
	return Rect{Point{r.Min[0] - margin, r.Min[1] - margin}, Point{r.Max[0] + margin, r.Max[1] + margin}}
}

// Offset returns the rectangle moved.
func (r Rect) Offset(dx, dy float64) Rect {
	return Rect{Point{r.Min[0] + dx, r.Min[1] + dy}, Point{r.Max[0] + dx, r.Max[1] + dy}}
}

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return !(r.Min[0] < r.Max[0] && r.Min[1] < r.Max[1]) }

// Intersect returns the part that two rectangles share.
func (r Rect) Intersect(o Rect) Rect {
	return Rect{
		Point{greater(r.Min[0], o.Min[0]), greater(r.Min[1], o.Min[1])},
		Point{lesser(r.Max[0], o.Max[0]), lesser(r.Max[1], o.Max[1])},
	}
}

// SquareAround returns the bounds of a circle.
func SquareAround(centre Point, radius float64) Rect { return Rect{centre, centre}.Grown(radius) }

// RectBetween returns the rectangle that has two points as opposite corners.
func RectBetween(a, b Point) Rect {
	return Rect{Point{lesser(a[0], b[0]), lesser(a[1], b[1])}, Point{greater(a[0], b[0]), greater(a[1], b[1])}}
}

// lesser and greater skip the care for NaN and -0 that makes min and max slow on floats.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// Clamp limits x to a range.
func Clamp(x, low, high float64) float64 { return lesser(greater(low, x), high) }

// ClipSegment returns the part of a to b that is inside r, as shares of its length.
func ClipSegment(a, b Point, r Rect) (from, to float64, inside bool) {
	from, to = 0, 1
	for axis := range 2 {
		run := b[axis] - a[axis]
		if run == 0 {
			if a[axis] < r.Min[axis] || a[axis] > r.Max[axis] {
				return 0, 0, false
			}
			continue
		}
		enter, leave := (r.Min[axis]-a[axis])/run, (r.Max[axis]-a[axis])/run
		from, to = greater(from, lesser(enter, leave)), lesser(to, greater(enter, leave))
	}
	return from, to, from <= to
}

// Between returns the point that is a share of the way from a to b.
func Between(a, b Point, share float64) Point {
	return Point{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share}
}

// Contains reports whether a point is inside or on the edge.
func (r Rect) Contains(p Point) bool {
	return p[0] >= r.Min[0] && p[0] <= r.Max[0] && p[1] >= r.Min[1] && p[1] <= r.Max[1]
}

// PixelAt returns the pixel that holds a point.
func PixelAt(p Point) image.Point { return image.Point{Floor(p[0]), Floor(p[1])} }

// PixelsOf returns the pixels that a rectangle reaches into.
func PixelsOf(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(Floor(r.Min[0]), Floor(r.Min[1])), image.Pt(Ceil(r.Max[0]), Ceil(r.Max[1]))}
}

// RectOf returns the rectangle that pixels cover.
func RectOf(r image.Rectangle) Rect {
	return RectAt(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// Floor rounds down.
func Floor(x float64) int { return int(math.Floor(x)) }

// Ceil rounds up.
func Ceil(x float64) int { return int(math.Ceil(x)) }
