package render

import (
	"image/color"
	"math"
)

// pen returns the ink and half the width of a line. One that is thinner than a pixel is fainter instead.
func pen(width float64, col color.NRGBA) (paint ink, half float64) {
	paint = inkOf(col)
	paint.strength *= clamp(width, 0, 1)
	return paint, greater(1, width) / 2
}

// Line draws a line with round ends.
func (c *Canvas) Line(a, b Point, width float64, col color.NRGBA) {
	paint, half := pen(width, col)
	c.eachLineRow(a, b, half, func(y, left int, covers []float32) {
		row := c.row(y, left, left+len(covers))
		for x, cover := range covers {
			paint.dab(&row[x], float64(cover))
			covers[x] = 0
		}
	})
}

// eachLineRow reports how much a line covers of the pixels near it, a row at a time. visit must zero covers.
func (c *Canvas) eachLineRow(a, b Point, half float64, visit func(y, left int, covers []float32)) {
	rim := half + 0.5
	area := c.touched(rectBetween(a, b).Grown(rim))
	run, rise := b[0]-a[0], b[1]-a[1]
	lengthSquared := greater(1e-12, run*run+rise*rise)
	perLengthSquared, slope, sweep := 1/lengthSquared, 0.0, math.Inf(1)
	if math.Abs(rise) > 1e-6 {
		slope, sweep = run/rise, rim*math.Sqrt(lengthSquared)/math.Abs(rise)
	}
	scratch := c.scratchRow(area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy, start := float64(y)+0.5-a[1], a[0]-0.5-float64(area.Min.X)
		crossing, width := start+slope*dy, float64(len(scratch))
		left, right := ceil(clamp(crossing-sweep, 0, width)), ceil(clamp(crossing+sweep, 0, width))
		for x := left; x < right; x++ {
			dx := float64(x) - start
			along := clamp((dx*run+dy*rise)*perLengthSquared, 0, 1)
			offX, offY := dx-along*run, dy-along*rise
			scratch[x] = float32(rim - math.Sqrt(offX*offX+offY*offY))
		}
		visit(y, area.Min.X+left, scratch[left:right])
	}
}

func (c *Canvas) scratchRow(length int) []float32 {
	if len(c.areas) < length {
		c.areas = make([]float32, c.bounds.Dx()+2)
	}
	return c.areas[:length]
}

// DashedLine draws a line in dashes and gaps of that length, starting with a dash at a.
func (c *Canvas) DashedLine(a, b Point, width, dash float64, col color.NRGBA) {
	length := b.Sub(a).Len()
	if dash < 1 || length <= dash {
		c.Line(a, b, width, col)
		return
	}
	from, to, inside := clipSegment(a, b, c.clipRect.Grown(width+1))
	if !inside {
		return
	}
	period, roundEnd := 2*dash/length, lesser(width, dash)/2/length
	first := math.Floor(from / period)
	for i := range min(ceil(to/period-first), c.clip.Dx()+c.clip.Dy()) {
		start := (first + float64(i)) * period
		c.Line(between(a, b, start), between(a, b, lesser(1, start+period/2-roundEnd)), width, col)
	}
}
