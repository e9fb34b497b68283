package canvas

import (
	"image/color"
	"math"
)

// FillCircle fills a disc.
func (c *Canvas) FillCircle(centre Point, radius float64, col color.NRGBA) {
	c.FillRoundRect(SquareAround(centre, radius), radius, col)
}

// StrokeCircle draws a ring, with the line centred on the radius.
func (c *Canvas) StrokeCircle(centre Point, radius, width float64, col color.NRGBA) {
	paint, half := lineInk(width, col)
	Draw(c, SquareAround(centre, radius+half+0.5), ring{centre, radius, half, paint})
}

type ring struct {
	centre       Point
	radius, half float64
	ink          Ink
}

func (s ring) Paint(c *Canvas) {
	outer, inner, middle := s.radius+s.half+0.5, greater(0, s.radius-s.half-0.5), s.centre[0]-0.5
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		dy := float64(y) + 0.5 - s.centre[1]
		rim, hole := math.Sqrt(greater(0, outer*outer-dy*dy)), math.Sqrt(greater(0, inner*inner-dy*dy))
		for _, arc := range [2][2]float64{{middle - rim, middle - hole}, {middle + hole, middle + rim}} {
			for x, end := c.column(arc[0]), c.column(arc[1]); x < end; x++ {
				dx := float64(x) - middle
				s.ink.blendPixel(c.pixel(x, y), s.half+0.5-math.Abs(math.Sqrt(dx*dx+dy*dy)-s.radius))
			}
		}
	}
}

// Glow adds a soft disc of light.
func (c *Canvas) Glow(centre Point, radius float64, col color.NRGBA) {
	Draw(c, SquareAround(centre, radius), glow{centre, radius, col})
}

type glow struct {
	centre Point
	radius float64
	colour color.NRGBA
}

func (s glow) Paint(c *Canvas) {
	paint, area, perRadius := InkOf(s.colour), c.clip, 1/s.radius
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, dy := c.Row(y, area.Min.X, area.Max.X), (float64(y)+0.5-s.centre[1])*perRadius
		for x := range row {
			dx := (float64(area.Min.X+x) + 0.5 - s.centre[0]) * perRadius
			near := 1 - dx*dx - dy*dy
			paint.blendPixel(&row[x], near*near*near)
		}
	}
}
