package canvas

import "image"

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

// openVeil redirects painting to the canvas's spare pixels, and closeVeil lays those over the picture.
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
