package canvas

import (
	"image/color"
	"math"
)

// FillRect fills a rectangle.
func (c *Canvas) FillRect(r Rect, col color.NRGBA) { Draw(c, r, rectangle{r, col}) }

type rectangle struct {
	Rect
	colour color.NRGBA
}

func (s rectangle) Paint(c *Canvas) {
	r, paint := s.Intersect(c.clipRect), InkOf(s.colour)
	left, right := Floor(r.Min[0]), Ceil(r.Max[0])
	leftCover, rightCover := Overlap(left, r.Min[0], r.Max[0]), Overlap(right-1, r.Min[0], r.Max[0])
	for y, bottom := Floor(r.Min[1]), Ceil(r.Max[1]); y < bottom; y++ {
		row, cover := c.Row(y, left, right), Overlap(y, r.Min[1], r.Max[1])
		paint.blendPixel(&row[0], cover*leftCover)
		if last := len(row) - 1; last > 0 {
			paint.BlendSpan(row[1:last], cover)
			paint.blendPixel(&row[last], cover*rightCover)
		}
	}
}

// Overlap is how much of a pixel's side lies between low and high.
func Overlap(pixel int, low, high float64) float64 {
	return lesser(float64(pixel+1), high) - greater(float64(pixel), low)
}

// StrokeRect outlines a rectangle, with the line centred on its edge.
func (c *Canvas) StrokeRect(r Rect, width float64, col color.NRGBA) {
	outer, inner := r.Grown(width/2), r.Grown(-width/2)
	if inner.Empty() {
		c.FillRect(outer, col)
		return
	}
	c.FillRect(Rect{outer.Min, Point{outer.Max[0], inner.Min[1]}}, col)
	c.FillRect(Rect{Point{outer.Min[0], inner.Max[1]}, outer.Max}, col)
	c.FillRect(Rect{Point{outer.Min[0], inner.Min[1]}, Point{inner.Min[0], inner.Max[1]}}, col)
	c.FillRect(Rect{Point{inner.Max[0], inner.Min[1]}, Point{outer.Max[0], inner.Max[1]}}, col)
}

// DashedRect outlines a rectangle with dashes and gaps of that length.
func (c *Canvas) DashedRect(r Rect, width, dash float64, col color.NRGBA) {
	corners := [...]Point{r.Min, {r.Max[0], r.Min[1]}, r.Max, {r.Min[0], r.Max[1]}}
	for i, corner := range corners {
		c.DashedLine(corner, corners[(i+1)%len(corners)], width, dash, col)
	}
}

// FillRoundRect fills a rectangle with rounded corners.
func (c *Canvas) FillRoundRect(r Rect, radius float64, col color.NRGBA) {
	shortSide := lesser(r.Width(), r.Height())
	radius = lesser(radius, shortSide/2)
	if radius < 0.6 {
		c.FillRect(r, col)
		return
	}
	Draw(c, r, roundRect{r.Grown(-radius), radius, col})
}

// roundRect is all that lies within a radius of its core.
type roundRect struct {
	core   Rect
	radius float64
	colour color.NRGBA
}

func (s roundRect) Paint(c *Canvas) {
	paint, area, core, radius := InkOf(s.colour), c.clip, s.core, s.radius
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, dy := c.Row(y, area.Min.X, area.Max.X), beyond(float64(y)+0.5, core.Min[1], core.Max[1])
		cover := func(x int) float64 {
			dx := beyond(float64(area.Min.X+x)+0.5, core.Min[0], core.Max[0])
			return radius + 0.5 - math.Sqrt(dx*dx+dy*dy)
		}
		// Work inward from both ends, as far as the coverage still grows.
		full := Clamp(radius+0.5-dy, 0, 1)
		left, right := 0, len(row)
		for ; left < right && cover(left) < full; left++ {
			paint.blendPixel(&row[left], cover(left))
		}
		for ; left < right && cover(right-1) < full; right-- {
			paint.blendPixel(&row[right-1], cover(right-1))
		}
		paint.BlendSpan(row[left:right], full)
	}
}

// beyond is the distance from x to the range from low to high.
func beyond(x, low, high float64) float64 { return greater(0, greater(low-x, x-high)) }
