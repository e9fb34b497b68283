package canvas

import (
	"image/color"
	"math"
)

// lineInk returns the ink and half the width of a line. One that is thinner than a pixel is fainter instead.
func lineInk(width float64, col color.NRGBA) (paint Ink, half float64) {
	paint = InkOf(col)
	paint.strength *= Clamp(width, 0, 1)
	return paint, greater(1, width) / 2
}

// Line draws a line with round ends.
func (c *Canvas) Line(a, b Point, width float64, col color.NRGBA) {
	paint, half := lineInk(width, col)
	Draw(c, RectBetween(a, b).Grown(half+0.5), line{a, b, half + 0.5, paint})
}

type line struct {
	a, b Point
	// rim is how far from its middle it ends.
	rim float64
	ink Ink
}

func (s line) Paint(c *Canvas) {
	a, b, rim, paint := s.a, s.b, s.rim, s.ink
	run, rise := b[0]-a[0], b[1]-a[1]
	lengthSquared := greater(1e-12, run*run+rise*rise)
	// A row meets the line within sweep of where it crosses its middle.
	perLengthSquared, slope, sweep := 1/lengthSquared, 0.0, math.Inf(1)
	if math.Abs(rise) > 1e-6 {
		slope, sweep = run/rise, rim*math.Sqrt(lengthSquared)/math.Abs(rise)
	}
	start := a[0] - 0.5
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		dy := float64(y) + 0.5 - a[1]
		crossing := start + slope*dy
		for x, end := c.column(crossing-sweep), c.column(crossing+sweep); x < end; x++ {
			dx := float64(x) - start
			along := Clamp((dx*run+dy*rise)*perLengthSquared, 0, 1)
			offX, offY := dx-along*run, dy-along*rise
			paint.blendPixel(c.pixel(x, y), rim-math.Sqrt(offX*offX+offY*offY))
		}
	}
}

// DashedLine draws a line in dashes and gaps of that length, starting with a dash at a.
func (c *Canvas) DashedLine(a, b Point, width, dash float64, col color.NRGBA) {
	length := b.Sub(a).Len()
	if dash < 1 || length <= dash {
		c.Line(a, b, width, col)
		return
	}
	from, to, inside := ClipSegment(a, b, c.clipRect.Grown(width+1))
	if !inside {
		return
	}
	period, roundEnd := 2*dash/length, lesser(width, dash)/2/length
	first := math.Floor(from / period)
	for i := range min(Ceil(to/period-first), c.clip.Dx()+c.clip.Dy()) {
		start := (first + float64(i)) * period
		c.Line(Between(a, b, start), Between(a, b, lesser(1, start+period/2-roundEnd)), width, col)
	}
}
