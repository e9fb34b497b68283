package canvas

import (
	"image"
	"slices"
)

// Layer is a transparent picture that is painted once and drawn many times.
type Layer struct {
	canvas Canvas
	// version tells its pictures apart.
	version int
}

// Repaint makes the layer cover an area, with what draw paints there.
func (l *Layer) Repaint(area image.Rectangle, draw func(*Canvas)) {
	l.version++
	l.canvas.blank(area)
	l.canvas.SetClip(area)
	draw(&l.canvas)
}

func (t *target) blank(area image.Rectangle) {
	*t = targetOf(Zeroed(t.pixels, area.Dx()*area.Dy()), area.Dx(), area)
}

// Zeroed returns that many zeros, in the slice's memory if it is large enough.
func Zeroed[T any](reused []T, length int) []T {
	reused = slices.Grow(reused[:0], length)[:length]
	clear(reused)
	return reused
}

// Overlay draws a layer, moved by an offset. It must not be repainted until the picture is painted.
func (c *Canvas) Overlay(l *Layer, offset image.Point) {
	Draw(c, RectOf(l.canvas.bounds.Add(offset)), overlay{l, l.version, offset})
}

type overlay struct {
	layer   *Layer
	version int
	offset  image.Point
}

func (o overlay) Paint(c *Canvas) {
	left, right := c.clip.Min.X, c.clip.Max.X
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		compose(c.Row(y, left, right), o.layer.canvas.Row(y-o.offset.Y, left-o.offset.X, right-o.offset.X))
	}
}
