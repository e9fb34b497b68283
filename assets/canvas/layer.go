package canvas

import (
	"image"
	"image/color"
	"slices"
)

// Glow adds a soft disc of light.
func (c *Canvas) Glow(centre Point, radius float64, col color.NRGBA) {
	paint, area, perRadius := InkOf(col), c.Touched(SquareAround(centre, radius)), 1/radius
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, dy := c.Row(y, area.Min.X, area.Max.X), (float64(y)+0.5-centre[1])*perRadius
		for x := range row {
			dx := (float64(area.Min.X+x) + 0.5 - centre[0]) * perRadius
			near := 1 - dx*dx - dy*dy
			paint.BlendPixel(&row[x], near*near*near)
		}
	}
}

// Layer is a canvas with a transparent image of its own.
type Layer struct {
	Canvas
	img image.RGBA
}

// Blank makes the layer cover an area, and empties it.
func (l *Layer) Blank(area image.Rectangle) {
	l.img = image.RGBA{Pix: Zeroed(l.img.Pix, 4*area.Dx()*area.Dy()), Stride: 4 * area.Dx(), Rect: area}
	l.Reset(&l.img)
}

// Zeroed returns that many zeros, in the slice'l memory if it is large enough.
func Zeroed[T any](reused []T, length int) []T {
	reused = slices.Grow(reused[:0], length)[:length]
	clear(reused)
	return reused
}

// Overlay draws a layer, moved by an offset.
func (c *Canvas) Overlay(l *Layer, offset image.Point) {
	area := l.bounds.Add(offset).Intersect(c.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(y, area.Min.X, area.Max.X)
		for x, over := range l.Row(y-offset.Y, area.Min.X-offset.X, area.Max.X-offset.X)[:len(row)] {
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

// FadeRow multiplies the opacity of one row.
func (l *Layer) FadeRow(y int, opacity float64) {
	Ink{strength: opaque}.BlendSpan(l.Row(y, l.bounds.Min.X, l.bounds.Max.X), 1-opacity)
}
