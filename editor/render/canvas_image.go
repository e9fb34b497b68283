package render

import (
	"image"
	"image/color"
	"slices"
)

// glow adds a soft disc of light.
func (c *Canvas) glow(centre Point, radius float64, col color.NRGBA) {
	paint, area, perRadius := inkOf(col), c.touched(squareAround(centre, radius)), 1/radius
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, dy := c.row(y, area.Min.X, area.Max.X), (float64(y)+0.5-centre[1])*perRadius
		for x := range row {
			dx := (float64(area.Min.X+x) + 0.5 - centre[0]) * perRadius
			near := 1 - dx*dx - dy*dy
			paint.dab(&row[x], near*near*near)
		}
	}
}

// sheet is a canvas with a transparent image of its own.
type sheet struct {
	Canvas
	img image.RGBA
}

// blank makes the sheet cover an area, and empties it.
func (s *sheet) blank(area image.Rectangle) {
	s.img = image.RGBA{Pix: zeroed(s.img.Pix, 4*area.Dx()*area.Dy()), Stride: 4 * area.Dx(), Rect: area}
	s.Reset(&s.img)
}

// zeroed returns that many zeros, in the slice's memory if it is large enough.
func zeroed[T any](reused []T, length int) []T {
	reused = slices.Grow(reused[:0], length)[:length]
	clear(reused)
	return reused
}

// overlay draws a sheet, moved by an offset.
func (c *Canvas) overlay(s *sheet, offset image.Point) {
	area := s.bounds.Add(offset).Intersect(c.clip)
	alphaMask := inkOf(color.NRGBA{}).word
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(y, area.Min.X, area.Max.X)
		for x, over := range s.row(y-offset.Y, area.Min.X-offset.X, area.Max.X-offset.X)[:len(row)] {
			switch alpha := over & alphaMask; alpha {
			case 0:
			case alphaMask:
				row[x] = over
			default:
				row[x] = over + gather(spread(row[x])*uint64(opaque-alphaOf(alpha)))
			}
		}
	}
}

// alphaOf returns the alpha of a pixel that has nothing else, on a machine of either byte order.
func alphaOf(alpha uint32) uint32 { return (alpha | alpha>>24) & 0xff }

// fadeRow multiplies the opacity of one row.
func (s *sheet) fadeRow(y int, opacity float64) {
	ink{strength: opaque}.span(s.row(y, s.bounds.Min.X, s.bounds.Max.X), 1-opacity)
}
