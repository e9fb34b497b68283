package canvas

import (
	"bytes"
	"image"
	"math"
)

// Strokes gathers thin lines in a mask. It is much cheaper than Canvas.Line for a path of many pieces.
type Strokes struct {
	Mask
	half float64
	// top and bottom bound the lines so far.
	top, bottom float64
	// inside is where a line's middle can be, for all of its width to be in the mask.
	inside Rect
	// dash is 0 for solid lines. Dashes are counted from anchor, so they stay put on the level.
	dash   int
	anchor [2]int
}

// Faintest is the least strength of a line.
const Faintest = 0.45

// Begin starts a set of solid lines of one width.
func (s *Strokes) Begin(clip image.Rectangle, width float64) {
	s.half, s.dash, s.top, s.bottom = width/2, 0, math.Inf(1), math.Inf(-1)
	margin := Ceil(width) + 2
	s.Mask.Begin(clip.Inset(-2 * margin))
	s.inside = RectOf(clip.Inset(-margin))
}

// DashFrom makes the lines dashed, counting from anchor.
func (s *Strokes) DashFrom(anchor Point, dash float64) {
	s.dash, s.anchor = max(1, int(dash)), [2]int{Floor(anchor[0]), Floor(anchor[1])}
}

// Add steps along a line's longer axis, and covers the pixels across it.
// Strength, from Faintest to 1, scales its width and its opacity.
func (s *Strokes) Add(a, b Point, strength float64) {
	if a == b {
		return
	}
	if !s.inside.Contains(a) || !s.inside.Contains(b) {
		from, to, inside := ClipSegment(a, b, s.inside)
		if !inside {
			return
		}
		a, b = Between(a, b, from), Between(a, b, to)
	}
	corner := s.bounds.Min
	x0, y0, x1, y1 := a[0]-corner[0], a[1]-corner[1], b[0]-corner[0], b[1]-corner[1]
	along, across, dashOffset := 1, s.area.Dx(), s.area.Min.X-s.anchor[0]
	if math.Abs(y1-y0) > math.Abs(x1-x0) {
		x0, y0, x1, y1 = y0, x0, y1, x1
		along, across, dashOffset = across, along, s.area.Min.Y-s.anchor[1]
	}
	if x1 < x0 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	first, end := int(x0+0.5), int(x1+0.5)
	if first == end {
		return
	}
	s.top, s.bottom = lesser(s.top, lesser(a[1], b[1])), greater(s.bottom, greater(a[1], b[1]))
	slope := (y1 - y0) / (x1 - x0)
	half := s.half * strength * math.Sqrt(1+slope*slope)
	low := int((y0 + (float64(first)+0.5-x0)*slope - half) * subpixels)
	width, rise := int(2*half*subpixels), int(slope*subpixels)
	if rise == 0 && along == 1 && strength <= Faintest && bytes.IndexByte(s.covers[int(y0)*across:][first:end], 0) < 0 {
		return // A long path runs along the same floor many times.
	}
	line := band{along, across, width, rise, int(strength * 0xff)}
	if s.dash == 0 {
		line.cover(s.covers, first*along, low, end-first)
		return
	}
	period := 2 * s.dash
	for start := first - ((first+dashOffset)%period+period)%period; start < end; start += period {
		from := max(first, start)
		line.cover(s.covers, from*along, low+(from-first)*rise, min(end, start+s.dash)-from)
	}
}

// Finish draws the lines.
func (s *Strokes) Finish(c *Canvas, paint Ink) {
	if s.top <= s.bottom {
		rows := Rect{Point{s.bounds.Min[0], s.top}, Point{s.bounds.Max[0], s.bottom}}
		s.Dirty = PixelsOf(rows.Grown(2*s.half + 2)).Intersect(s.area)
		s.paintOnto(c, paint)
	}
}

// band is a line as steps through a mask. Its width and its rise for each step are in subpixels.
type band struct{ along, across, width, rise, full int }

const subpixels = 1 << 16

// cover takes that many steps from an index, with the band's edge at low.
func (b *band) cover(covers []uint8, index, low, steps int) {
	for ; steps > 0; steps, index, low = steps-1, index+b.along, low+b.rise {
		i, rest, share := index+low>>16*b.across, b.width, subpixels-low&(subpixels-1)
		for ; rest > 0; i, rest, share = i+b.across, rest-share, subpixels {
			covers[i] = uint8(max(int(covers[i]), min(share, rest)*b.full>>16))
		}
	}
}
