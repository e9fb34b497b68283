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
	halfWidth float64
	// inside is the clip with a margin. Lines are cut to it.
	inside Rect
	style  strokeStyle
	bands  []band
	// floors lets Add skip a faint, straight band that lies on earlier ones. It has their first and end, by axis and low.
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

// Faintest is the least strength that Strokes.Add takes.
const Faintest = 0.45

// Begin starts a set of solid lines of one width.
func (s *Strokes) Begin(clip image.Rectangle, width float64) {
	s.halfWidth, s.style, s.bands = width/2, strokeStyle{}, s.bands[:0]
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
	half := s.halfWidth * strength * math.Sqrt(1+slope*slope)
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
	DrawCompound(c, s.style, bands, (*band).area)
}

func (b *band) area() image.Rectangle {
	last := b.low + (b.end-1-b.first)*b.rise
	low, high := int(min(b.low, last)>>subpixelBits), int((max(b.low, last)+b.width)>>subpixelBits)+1
	if b.axis == 0 {
		return image.Rectangle{image.Pt(int(b.first), low), image.Pt(int(b.end), high)}
	}
	return image.Rectangle{image.Pt(low, int(b.first)), image.Pt(high, int(b.end))}
}

// coversAtOnce is how many are read as one word.
const coversAtOnce = 8

// Paint first finds how much of each pixel the bands cover, so that it blends each pixel only once.
func (s strokeStyle) Paint(c *Canvas, bands iter.Seq[band]) {
	clip, stride := c.clip, (c.clip.Dx()+coversAtOnce-1)/coversAtOnce*coversAtOnce
	if size := stride * clip.Dy(); len(c.covers) < size {
		c.covers = make([]uint8, size+size/4)
	}
	for b := range bands {
		s.cover(c.covers, stride, clip, &b)
	}
	paint := InkOf(s.colour)
	for y := range clip.Dy() {
		paint.blendCovered(c.covers[y*stride:][:stride], c.Row(clip.Min.Y+y, clip.Min.X, clip.Max.X))
	}
}

// cover raises the covers of the clip's pixels to what a band takes of them.
func (s *strokeStyle) cover(covers []uint8, stride int, clip image.Rectangle, b *band) {
	corner, size, step := clip.Min, clip.Size(), image.Pt(1, stride)
	if b.axis == 1 { // From here on, X is along the band and Y across it.
		corner, size, step = image.Pt(corner.Y, corner.X), image.Pt(size.Y, size.X), image.Pt(stride, 1)
	}
	first, end := max(int(b.first), corner.X), min(int(b.end), corner.X+size.X)
	width, rise, full := int(b.width), int(b.rise), int(b.full)
	low := int(b.low) + (first-int(b.first))*rise - corner.Y*subpixels
	for at := first; at < end; at, low = at+1, low+rise {
		if s.dash != 0 && s.inGap(at-s.anchor[b.axis]) {
			continue
		}
		from, to := max(low, 0), min(low+width, size.Y*subpixels)
		for i := (at-corner.X)*step.X + from>>subpixelBits*step.Y; from < to; i += step.Y {
			next := min(to, from|(subpixels-1)+1)
			covers[i] = uint8(max(int(covers[i]), (next-from)*full>>subpixelBits))
			from = next
		}
	}
}

func (s *strokeStyle) inGap(at int) bool {
	period := 2 * s.dash
	return (at%period+period)%period >= s.dash
}

// blendCovered blends a row of pixels by their covers, most of which are zero, and sets those to zero.
func (i Ink) blendCovered(covers []uint8, row []uint32) {
	over, strength := spread(i.Word), uint64(i.Weight(1))
	for start := 0; start < len(row); start += coversAtOnce {
		for x, rest := start, binary.LittleEndian.Uint64(covers[start:]); rest != 0; x, rest = x+1, rest>>8 {
			row[x] = blendSpread(row[x], over, rest&0xff*strength>>8)
		}
	}
	clear(covers)
}
