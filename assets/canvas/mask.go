package canvas

import (
	"bytes"
	"encoding/binary"
	"image"
)

// Mask holds how much of each pixel is covered. Between uses it is all zero.
type Mask struct {
	covers []uint8
	area   image.Rectangle
	bounds Rect
	// Dirty holds every pixel that is not zero.
	Dirty image.Rectangle
}

// Group is how many bytes of a row GroupAt reads as one word.
const Group = 8

// GroupAt reads a Group, with the byte at x lowest. It may read past the row's end, into spare capacity.
func GroupAt(row []uint8, x int) uint64 { return binary.LittleEndian.Uint64(row[x : x+Group]) }

// Begin makes the mask cover an area.
func (m *Mask) Begin(area image.Rectangle) {
	if size := area.Dx()*area.Dy() + Group; len(m.covers) < size {
		m.covers = make([]uint8, size+size/4)
	}
	m.area, m.bounds = area, RectOf(area)
}

func (m *Mask) index(x, y int) int { return (y-m.area.Min.Y)*m.area.Dx() + x - m.area.Min.X }

// Row returns the covers from left up to right.
func (m *Mask) Row(y, left, right int) []uint8 { return m.covers[m.index(left, y):m.index(right, y)] }

// ClearAt reports whether a pixel is in the mask and not covered.
func (m *Mask) ClearAt(p image.Point) bool { return p.In(m.area) && m.covers[m.index(p.X, p.Y)] == 0 }

// Wipe sets every cover to zero.
func (m *Mask) Wipe() {
	for y := m.Dirty.Min.Y; y < m.Dirty.Max.Y; y++ {
		clear(m.Row(y, m.Dirty.Min.X, m.Dirty.Max.X))
	}
	m.Dirty = image.Rectangle{}
}

var fullCover = bytes.Repeat([]byte{0xff}, 1024)

// AddRect covers a rectangle. It rounds up, so that two rectangles that share a pixel fill it.
func (m *Mask) AddRect(r Rect) {
	r = r.Intersect(m.bounds)
	if r.Empty() {
		return
	}
	area := PixelsOf(r)
	m.Dirty = m.Dirty.Union(area)
	add := func(cover *uint8, share float64) { *cover = uint8(min(0xff, int(*cover)+int(share*0xff+0.999))) }
	leftShare, rightShare := overlap(area.Min.X, r.Min[0], r.Max[0]), overlap(area.Max.X-1, r.Min[0], r.Max[0])
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, share := m.Row(y, area.Min.X, area.Max.X), overlap(y, r.Min[1], r.Max[1])
		add(&row[0], share*leftShare)
		last := len(row) - 1
		if last == 0 {
			continue
		}
		add(&row[last], share*rightShare)
		for x := 1; x < last; {
			if share == 1 {
				x += copy(row[x:last], fullCover)
			} else {
				add(&row[x], share)
				x++
			}
		}
	}
}

// paintOnto draws ink through the mask, and wipes it.
func (m *Mask) paintOnto(c *Canvas, paint Ink) {
	area := m.Dirty.Intersect(c.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		paint.through(m.Row(y, area.Min.X, area.Max.X), c.Row(y, area.Min.X, area.Max.X))
	}
	m.Wipe()
}

// through blends a row of pixels by their covers, most of which are zero.
func (i Ink) through(covers []uint8, row []uint32) {
	over, strength := spread(i.Word), uint64(i.Weight(1))
	for start := 0; start < len(row); start += Group {
		for x, rest := start, GroupAt(covers, start); rest != 0 && x < len(row); x, rest = x+1, rest>>8 {
			row[x] = blendSpread(row[x], over, rest&0xff*strength>>8)
		}
	}
}
