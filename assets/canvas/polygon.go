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
	bounds, hash := Rect{points[0], points[0]}, uint64(InkOf(col).Word)<<8|uint64(col.A)
	for _, p := range points {
		bounds = Rect{RectBetween(bounds.Min, p).Min, RectBetween(bounds.Max, p).Max}
		hash = mixed(mixed(hash, math.Float64bits(p[0])), math.Float64bits(p[1]))
	}
	if r := c.recording; r == nil {
		c.paintPolygon(points, bounds, col)
	} else if area := c.Touched(bounds); !area.Empty() {
		r.corners = append(r.corners, points...)
		r.add(polygon{r.corners[len(r.corners)-len(points):], col}, area, hash)
	}
}

// polygon is no Shape, since slices cannot be compared.
type polygon struct {
	corners []Point
	colour  color.NRGBA
}

func (p polygon) paint(c *Canvas, _ []int32) { c.paintPolygon(p.corners, c.clipRect, p.colour) }

// fullCover is that of a whole pixel. Covers are whole numbers, so their sum does not depend on where a row begins.
const fullCover = 1 << 16

func (c *Canvas) paintPolygon(points []Point, bounds Rect, col color.NRGBA) {
	paint, area := InkOf(col), c.Touched(bounds)
	c.coverSteps = Zeroed(c.coverSteps, area.Dx())
	steps := c.coverSteps
	for y := area.Min.Y; y < area.Max.Y; y++ {
		top, previous := float64(y), points[len(points)-1]
		for _, p := range points {
			if (p[1] > top || previous[1] > top) && (p[1] < top+1 || previous[1] < top+1) {
				addEdge(steps, area.Min.X, Point{previous[0], previous[1] - top}, Point{p[0], p[1] - top})
			}
			previous = p
		}
		row, cover := c.Row(y, area.Min.X, area.Max.X), int32(0)
		for x, end := 0, 1; x < len(row); x, end = end, end+1 {
			for end < len(row) && steps[end] == 0 {
				end++
			}
			cover += steps[x]
			paint.BlendSpan(row[x:end], float64(min(fullCover, max(cover, -cover)))/fullCover)
		}
		clear(steps)
	}
}

// addEdge adds the part of an edge between y=0 and y=1 to a row of steps in cover, which begins at x=first.
func addEdge(steps []int32, first int, a, b Point) {
	top, bottom := Clamp(a[1], 0, 1), Clamp(b[1], 0, 1)
	rise := int32(bottom*fullCover) - int32(top*fullCover)
	if rise == 0 {
		return
	}
	slope := (b[0] - a[0]) / (b[1] - a[1])
	enter, leave := a[0]+(top-a[1])*slope, a[0]+(bottom-a[1])*slope
	left, right := lesser(enter, leave), greater(enter, leave)
	perWidth := 0.5 / greater(1e-9, right-left)
	// passed is the area that lies right of the edge and left of x, in a row that the edge crosses fully.
	passed := func(x float64) float64 {
		along := Clamp(x, left, right) - left
		return along*along*perWidth + greater(0, x-right)
	}
	added := int32(0)
	for i := int(Clamp(math.Floor(left)-float64(first), 0, float64(len(steps)))); i < len(steps); i++ {
		x := float64(first + i)
		if x >= right {
			steps[i] += rise - added
			return
		}
		cover := int32(float64(rise) * (passed(x+1) - passed(x)))
		steps[i], added = steps[i]+cover-added, cover
	}
}
