package render

import (
	"bytes"
	"encoding/binary"
	"image"
)

// mask holds how much of each pixel is covered. Between uses it is all zero.
type mask struct {
	covers []uint8
	area   image.Rectangle
	bounds Rect
	// dirty holds every pixel that is not zero.
	dirty image.Rectangle
}

const (
	// group is how many bytes are read as one word, and eachByte has a 1 in each.
	group           = 8
	eachByte uint64 = 0x0101010101010101
)

// groupAt has the byte at x lowest. It may read past the row's end, into spare capacity.
func groupAt(row []uint8, x int) uint64 { return binary.LittleEndian.Uint64(row[x : x+group]) }

func (m *mask) begin(area image.Rectangle) {
	if size := area.Dx()*area.Dy() + group; len(m.covers) < size {
		m.covers = make([]uint8, size+size/4)
	}
	m.area, m.bounds = area, rectOf(area)
}

func (m *mask) index(x, y int) int { return (y-m.area.Min.Y)*m.area.Dx() + x - m.area.Min.X }

func (m *mask) row(y, left, right int) []uint8 { return m.covers[m.index(left, y):m.index(right, y)] }

func (m *mask) clearAt(p image.Point) bool { return p.In(m.area) && m.covers[m.index(p.X, p.Y)] == 0 }

func (m *mask) wipe() {
	for y := m.dirty.Min.Y; y < m.dirty.Max.Y; y++ {
		clear(m.row(y, m.dirty.Min.X, m.dirty.Max.X))
	}
	m.dirty = image.Rectangle{}
}

var fullCover = bytes.Repeat([]byte{0xff}, 1024)

// addRect rounds up, so that two rectangles that share a pixel fill it.
func (m *mask) addRect(r Rect) {
	if r = r.intersect(m.bounds); r.empty() {
		return
	}
	area := pixelsOf(r)
	m.dirty = m.dirty.Union(area)
	add := func(cover *uint8, share float64) { *cover = uint8(min(0xff, int(*cover)+int(share*0xff+0.999))) }
	leftShare, rightShare := overlap(area.Min.X, r.Min[0], r.Max[0]), overlap(area.Max.X-1, r.Min[0], r.Max[0])
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, share := m.row(y, area.Min.X, area.Max.X), overlap(y, r.Min[1], r.Max[1])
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
func (m *mask) paintOnto(c *Canvas, paint ink) {
	area := m.dirty.Intersect(c.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		paint.through(m.row(y, area.Min.X, area.Max.X), c.row(y, area.Min.X, area.Max.X))
	}
	m.wipe()
}

// through blends a row of pixels by their covers, most of which are zero.
func (i ink) through(covers []uint8, row []uint32) {
	over, strength := spread(i.word), uint64(i.weight(1))
	for start := 0; start < len(row); start += group {
		for x, rest := start, groupAt(covers, start); rest != 0 && x < len(row); x, rest = x+1, rest>>8 {
			row[x] = blendSpread(row[x], over, rest&0xff*strength>>8)
		}
	}
}
