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

// compose lays premultiplied pixels over others.
func compose(row, above []uint32) {
	for x, over := range above[:len(row)] {
		switch alpha := over & alphaMask; alpha {
		case 0:
		case alphaMask:
			row[x] = over
		default:
			row[x] = over + gather(spread(row[x])*uint64(opaque-alphaOf(alpha)))
		}
	}
}

// alphaOf returns the alpha of a pixel that has nothing else, on a machine of either byte order.
func alphaOf(alpha uint32) uint32 { return (alpha | alpha>>24) & 0xff }

// Veil gives each row of pixels an opacity. Like a Shape, equal ones must do alike.
type Veil interface {
	comparable
	Opacity(y int) float64
}

// DrawVeiled draws shapes within a reach as one see-through picture. Calls do not nest.
func DrawVeiled[V Veil](c *Canvas, reach Rect, veil V, draw func()) {
	defer c.SetClip(c.clip)
	area, r := c.Touched(reach), c.recording
	c.SetClip(area)
	if r == nil {
		openVeil{}.Paint(c)
		draw()
		c.SetClip(area)
		closeVeil[V]{veil}.Paint(c)
		return
	}
	opened := len(r.steps)
	r.add(single[openVeil]{}, image.Rectangle{}, 0)
	draw()
	var drawn image.Rectangle
	for _, s := range r.steps[opened:] {
		drawn = drawn.Union(s.area)
	}
	r.steps[opened].area = drawn
	c.SetClip(drawn)
	Draw(c, RectOf(drawn), closeVeil[V]{veil})
}

// openVeil turns painting to blank pixels, and closeVeil lays those over the picture.
type openVeil struct{}

func (openVeil) Paint(c *Canvas) {
	c.spare.blank(c.clip)
	c.target, c.spare = c.spare, c.target
}

type closeVeil[V Veil] struct{ veil V }

func (v closeVeil[V]) Paint(c *Canvas) {
	c.target, c.spare = c.spare, c.target
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		above := c.spare.Row(y, c.clip.Min.X, c.clip.Max.X)
		Ink{strength: opaque}.BlendSpan(above, 1-v.veil.Opacity(y))
		compose(c.Row(y, c.clip.Min.X, c.clip.Max.X), above)
	}
}
