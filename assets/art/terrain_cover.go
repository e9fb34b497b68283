package art

import (
	"image"
	"iter"
	"slices"

	"retake/assets/canvas"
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

func (c *rockCover) gather(area image.Rectangle, solids iter.Seq[canvas.Rect]) {
	c.area, c.solids, c.stripOf = area, slices.AppendSeq(c.solids[:0], solids), canvas.Zeroed(c.stripOf, area.Dx()+1)
	for i, solid := range c.solids {
		c.solids[i] = solid.Intersect(canvas.RectOf(area))
		if !c.solids[i].Empty() {
			pixels := canvas.PixelsOf(c.solids[i]).Sub(area.Min)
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
		if !solid.Empty() {
			c.add(solid)
		}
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
