package canvas

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"
)

// Strokes gathers thin lines, which get no darker where they cross.
// It is much cheaper than Canvas.Line for a path of many pieces.
type Strokes struct {
	half float64
	// inside is where a line's middle can be seen.
	inside Rect
	style  strokeStyle
	bands  []band
	// floors has, by axis and low, a stretch that faint bands with no rise cover already.
	floors map[[2]int32][2]int32
}

type strokeStyle struct {
	colour color.NRGBA
	// dash is 0 for solid lines. Dashes are counted from anchor, so they stay put on the level.
	dash   int
	anchor [2]int
}

// band is a line as steps along its longer axis, from first up to end. Across, it starts at low,
// is width wide and rises with each step, all in subpixels. Full is its cover, up to 0xff.
type band struct{ axis, first, end, low, width, rise, full int32 }

const subpixelBits = 14

const subpixels = 1 << subpixelBits

// Faintest is the least strength of a added.
const Faintest = 0.45

// Begin starts a set of solid lines of one width.
func (s *Strokes) Begin(clip image.Rectangle, width float64) {
	s.half, s.style, s.bands = width/2, strokeStyle{}, s.bands[:0]
	s.inside = RectOf(clip.Inset(-Ceil(width) - 2))
	if s.floors == nil {
		s.floors = map[[2]int32][2]int32{}
	}
	clear(s.floors)
}

// DashFrom makes the lines dashed, counting from anchor.
func (s *Strokes) DashFrom(anchor Point, dash float64) {
	s.style.dash, s.style.anchor = max(1, int(dash)), [2]int{Floor(anchor[0]), Floor(anchor[1])}
}

// Add takes a strength, from Faintest to 1, which scales the line's width and its opacity.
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
	x0, y0, x1, y1, axis := a[0], a[1], b[0], b[1], int32(0)
	if math.Abs(y1-y0) > math.Abs(x1-x0) {
		x0, y0, x1, y1, axis = y0, x0, y1, x1, 1
	}
	if x1 < x0 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	first, end := Floor(x0+0.5), Floor(x1+0.5)
	if first == end {
		return
	}
	slope := (y1 - y0) / (x1 - x0)
	half := s.half * strength * math.Sqrt(1+slope*slope)
	added := band{
		axis: axis, first: int32(first), end: int32(end), full: int32(strength * 0xff),
		low:   int32((y0 + (float64(first)+0.5-x0)*slope - half) * subpixels),
		width: int32(2 * half * subpixels), rise: int32(slope * subpixels),
	}
	if added.rise == 0 && strength == Faintest { // A long path runs along the same floor many times.
		floor := [2]int32{axis, added.low}
		covered := s.floors[floor]
		switch {
		case added.first >= covered[0] && added.end <= covered[1]:
			return
		case added.first <= covered[1] && added.end >= covered[0]:
			s.floors[floor] = [2]int32{min(covered[0], added.first), max(covered[1], added.end)}
		case added.end-added.first > covered[1]-covered[0]:
			s.floors[floor] = [2]int32{added.first, added.end}
		}
	}
	s.bands = append(s.bands, added)
}

// Finish draws the lines.
func (s *Strokes) Finish(c *Canvas, col color.NRGBA) {
	bands := s.bands
	if r := c.recording; r != nil {
		r.bands = append(r.bands, bands...)
		bands = r.bands[len(r.bands)-len(bands):]
	}
	s.style.colour = col
	DrawCompound(c, s.style, bands, func(b band) Rect { return RectOf(b.reach()) })
}

func (b *band) reach() image.Rectangle {
	last := b.low + (b.end-1-b.first)*b.rise
	low, high := int(min(b.low, last)>>subpixelBits), int((max(b.low, last)+b.width)>>subpixelBits)+1
	if b.axis == 0 {
		return image.Rectangle{image.Pt(int(b.first), low), image.Pt(int(b.end), high)}
	}
	return image.Rectangle{image.Pt(low, int(b.first)), image.Pt(high, int(b.end))}
}

// word is how many covers are read at once.
const word = 8

// Paint gathers in the canvas's covers how much of each pixel the bands take, and blends the colour through them.
func (s strokeStyle) Paint(c *Canvas, bands iter.Seq[band]) {
	clip, stride := c.clip, (c.clip.Dx()+word-1)/word*word
	if size := stride * clip.Dy(); len(c.covers) < size {
		c.covers = make([]uint8, size+size/4)
	}
	corner, size, steps := [2]int{clip.Min.X, clip.Min.Y}, [2]int{clip.Dx(), clip.Dy()}, [2]int{1, stride}
	for b := range bands {
		along, across := b.axis&1, 1-b.axis&1
		first, end := max(int(b.first), corner[along]), min(int(b.end), corner[along]+size[along])
		low := int(b.low) + (first-int(b.first))*int(b.rise) - corner[across]*subpixels
		for at := first; at < end; at, low = at+1, low+int(b.rise) {
			if s.dash == 0 || !s.inGap(at-s.anchor[along]) {
				from, to := max(low, 0), min(low+int(b.width), size[across]*subpixels)
				cover(c.covers[(at-corner[along])*steps[along]:], steps[across], from, to, int(b.full))
			}
		}
	}
	paint := InkOf(s.colour)
	for y := range clip.Dy() {
		paint.through(c.covers[y*stride:][:stride], c.Row(clip.Min.Y+y, clip.Min.X, clip.Max.X))
	}
}

func (s *strokeStyle) inGap(at int) bool {
	period := 2 * s.dash
	return (at%period+period)%period >= s.dash
}

// cover raises the covers between two places, in subpixels, of a line of pixels that are a step apart.
func cover(covers []uint8, step, from, to, full int) {
	for from < to {
		i, next := from>>subpixelBits*step, min(to, from|(subpixels-1)+1)
		covers[i] = max(covers[i], uint8((next-from)*full>>subpixelBits))
		from = next
	}
}

// through blends a row of pixels by their covers, most of which are zero, and sets those to zero.
func (i Ink) through(covers []uint8, row []uint32) {
	over, strength := spread(i.Word), uint64(i.Weight(1))
	for start := 0; start < len(row); start += word {
		for x, rest := start, binary.LittleEndian.Uint64(covers[start:]); rest != 0; x, rest = x+1, rest>>8 {
			row[x] = blendSpread(row[x], over, rest&0xff*strength>>8)
		}
	}
	clear(covers)
}
