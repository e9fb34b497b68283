package art

import (
	"image"
	"iter"

	"retake/assets/canvas"
	"retake/sim"
)

// rockCover holds how much of each pixel of an area is covered. Columns with no edge between them share a strip.
type rockCover struct {
	area    image.Rectangle
	solids  []canvas.Rect
	stripOf []int32
	strips  int
	covers  []uint8
}

func (c *rockCover) row(y int) []uint8 { return c.covers[(y-c.area.Min.Y)*c.strips:][:c.strips] }

func (c *rockCover) gather(area image.Rectangle, view *canvas.Projection, solids iter.Seq[sim.Box]) {
	c.area, c.solids, c.stripOf = area, c.solids[:0], canvas.Zeroed(c.stripOf, area.Dx()+1)
	within := canvas.RectOf(area)
	for box := range solids {
		if solid := atLeastAPixel(view.Rect(box)).Intersect(within); !solid.Empty() {
			c.solids = append(c.solids, solid)
			pixels := canvas.PixelsOf(solid).Sub(area.Min)
			for _, x := range [...]int{pixels.Min.X, pixels.Min.X + 1, pixels.Max.X - 1, pixels.Max.X} {
				c.stripOf[x] = 1
			}
		}
	}
	strip := int32(0)
	for x, begins := range c.stripOf {
		strip += begins
		c.stripOf[x] = strip
	}
	c.strips = int(strip) + 1
	c.covers = canvas.Zeroed(c.covers, c.strips*area.Dy())
	for _, solid := range c.solids {
		c.add(solid)
	}
}

// add rounds up, so that two rectangles that share a pixel fill it.
func (c *rockCover) add(r canvas.Rect) {
	add := func(cover *uint8, share float64) { *cover = uint8(min(0xff, int(*cover)+int(share*0xff+0.999))) }
	pixels := canvas.PixelsOf(r)
	left, right := pixels.Min.X, pixels.Max.X-1
	leftShare, rightShare := canvas.Overlap(left, r.Min[0], r.Max[0]), canvas.Overlap(right, r.Min[0], r.Max[0])
	first, last := c.stripOf[left-c.area.Min.X], c.stripOf[right-c.area.Min.X]
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		row, share := c.row(y), canvas.Overlap(y, r.Min[1], r.Max[1])
		add(&row[first], share*leftShare)
		if last == first {
			continue
		}
		add(&row[last], share*rightShare)
		inner, whole := row[first+1:last], int(share*0xff+0.999)
		for i, cover := range inner {
			inner[i] = uint8(min(0xff, int(cover)+whole))
		}
	}
}
