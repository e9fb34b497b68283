package render

import (
	"image"
	"math"
)

// strokes gathers thin lines in a mask. It is much cheaper than Canvas.Line for a path of many pieces.
type strokes struct {
	mask
	half float64
	// inside is where a line's middle can be, for all of its width to be in the mask.
	inside Rect
	// dash is 0 for solid lines. Dashes are counted from anchor, so they stay put on the level.
	dash   int
	anchor [2]int
}

func (s *strokes) begin(clip image.Rectangle, width float64) {
	s.half, s.dash = width/2, 0
	margin := ceil(width) + 2
	s.mask.begin(clip.Inset(-2 * margin))
	s.inside = rectOf(clip.Inset(-margin))
}

func (s *strokes) dashFrom(anchor Point, dash float64) {
	s.dash, s.anchor = max(1, int(dash)), [2]int{floor(anchor[0]), floor(anchor[1])}
}

// add steps along a line's longer axis, and covers the pixels across it. Strength is from 0 to 1.
func (s *strokes) add(a, b Point, strength float64) {
	if a == b {
		return
	}
	if !s.inside.holds(a) || !s.inside.holds(b) {
		from, to, inside := clipSegment(a, b, s.inside)
		if !inside {
			return
		}
		a, b = between(a, b, from), between(a, b, to)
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
	s.dirty = s.area
	// The edges of the line are in 65,536ths of a pixel.
	const one = 1 << 16
	slope := (y1 - y0) / (x1 - x0)
	half := s.half * math.Sqrt(1+slope*slope)
	low, width, rise := int((y0+(float64(first)+0.5-x0)*slope-half)*one), int(2*half*one), int(slope*one)
	covers, full := s.covers, int(strength*0xff)
	for x := first; x < end; x, low = x+1, low+rise {
		if s.dash != 0 && uint(x+dashOffset+1<<30)/uint(s.dash)&1 != 0 {
			continue
		}
		i, rest, share := x*along+low>>16*across, width, one-low&(one-1)
		for ; rest > 0; i, rest, share = i+across, rest-share, one {
			covers[i] = uint8(max(int(covers[i]), min(share, rest)*full>>16))
		}
	}
}
