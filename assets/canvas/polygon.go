package canvas

import (
	"image/color"
	"math"
)

// FillPolygon fills a closed outline, wound either way.
func (c *Canvas) FillPolygon(points []Point, col color.NRGBA) {
	if len(points) < 3 {
		return
	}
	bounds := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		bounds = Rect{RectBetween(bounds.Min, p).Min, RectBetween(bounds.Max, p).Max}
	}
	paint, area := InkOf(col), c.Touched(bounds)
	if len(c.steps) < area.Dx()+2 {
		c.steps = make([]float32, c.bounds.Dx()+2)
	}
	steps := c.steps[:area.Dx()+2]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		corner := Point{float64(area.Min.X), float64(y)}
		previous := points[len(points)-1].Sub(corner)
		for _, p := range points {
			p = p.Sub(corner)
			if (p[1] > 0 || previous[1] > 0) && (p[1] < 1 || previous[1] < 1) {
				addEdge(steps, previous, p)
			}
			previous = p
		}
		row, cover := c.Row(y, area.Min.X, area.Max.X), float32(0)
		for x, end := 0, 1; x < len(row); x, end = end, end+1 {
			for end < len(row) && steps[end] == 0 {
				end++
			}
			cover += steps[x]
			paint.BlendSpan(row[x:end], lesser(1, math.Abs(float64(cover))))
		}
		clear(steps)
	}
}

// addEdge adds the part of an edge between y=0 and y=1 to a row of steps in coverage.
func addEdge(steps []float32, a, b Point) {
	top, bottom := Clamp(a[1], 0, 1), Clamp(b[1], 0, 1)
	rise := bottom - top
	if rise == 0 {
		return
	}
	slope, width := (b[0]-a[0])/(b[1]-a[1]), float64(len(steps)-2)
	enter, leave := a[0]+(top-a[1])*slope, a[0]+(bottom-a[1])*slope
	left := lesser(enter, leave)
	right := greater(greater(enter, leave), left+1e-4)
	density := rise / (right - left)
	if left < 0 {
		steps[0] += float32(density * (lesser(right, 0) - left))
	}
	for from, end := greater(0, left), lesser(width, right); from < end; {
		x := int(from)
		to := lesser(float64(x+1), end)
		share, middle := density*(to-from), (from+to)/2-float64(x)
		steps[x] += float32(share * (1 - middle))
		steps[x+1] += float32(share * middle)
		from = to
	}
}
