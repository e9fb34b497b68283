package canvas

import (
	"hash/maphash"
	"image"
	"iter"
	"math/bits"
	"slices"
)

// Shape is something to paint, which may be painted later, a part at a time, and on several goroutines at once.
// Equal shapes must paint alike, so what one points to must never change. No pixel's colour may depend on the clip.
type Shape interface {
	comparable
	Paint(c *Canvas)
}

// Compound is a Shape that is made of parts. It gets at least those that reach into the clip, in their order.
type Compound[Part any] interface {
	comparable
	Paint(c *Canvas, parts iter.Seq[Part])
}

// Draw paints a shape or records it, cut to the pixels that a rectangle reaches into.
func Draw[S Shape](c *Canvas, reach Rect, shape S) {
	switch area := c.Touched(reach); {
	case area.Empty():
	case c.recording != nil:
		c.recording.add(single[S]{shape}, area, maphash.Comparable(seed, shape))
	default:
		clip := c.clip
		c.SetClip(area)
		shape.Paint(c)
		c.SetClip(clip)
	}
}

// DrawCompound is Draw for parts, each of which affects only the pixels of its area.
// They must not change until the picture is painted.
func DrawCompound[S Compound[P], P comparable](c *Canvas, shape S, parts []P, areaOf func(*P) image.Rectangle) {
	r := c.recording
	if r == nil {
		shape.Paint(c, slices.Values(parts))
		return
	}
	r.painters = append(r.painters, compound[S, P]{shape, parts})
	r.compounds++
	hash := mixed(r.compounds, maphash.Comparable(seed, shape))
	for i := range parts {
		if area := areaOf(&parts[i]).Intersect(c.clip); !area.Empty() {
			r.addPart(i, area, mixed(hash, maphash.Comparable(seed, parts[i])))
		}
	}
}

// Recording is what was drawn on a canvas that has no pixels.
type Recording struct {
	canvas   Canvas
	painters []painter
	steps    []step
	// compounds counts them for their hashes: parts paint differently as one compound than as two.
	compounds uint64
	// corners and bands hold the parts of polygons and strokes.
	corners []Point
	bands   []band
}

// step is a shape, or a part of one.
type step struct {
	area image.Rectangle
	// hash stands for all that decides what is painted.
	hash          uint64
	painter, part int32
}

type painter interface {
	paint(c *Canvas, parts []int32)
}

type single[S Shape] struct{ shape S }

func (s single[S]) paint(c *Canvas, _ []int32) { s.shape.Paint(c) }

type compound[S Compound[Part], Part any] struct {
	shape S
	parts []Part
}

func (s compound[S, Part]) paint(c *Canvas, parts []int32) {
	s.shape.Paint(c, func(yield func(Part) bool) {
		for _, i := range parts {
			if !yield(s.parts[i]) {
				return
			}
		}
	})
}

var seed = maphash.MakeSeed()

// mixed is a hash of two words, in their order.
func mixed(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x2d358dccaa6c78a5, b^0x8bb84b93962eacc9)
	return high ^ low
}

// Begin empties the recording, and returns the canvas that adds to it.
func (r *Recording) Begin(bounds image.Rectangle) *Canvas {
	clear(r.painters)
	r.painters, r.steps, r.corners, r.bands = r.painters[:0], r.steps[:0], r.corners[:0], r.bands[:0]
	r.compounds, r.canvas.recording, r.canvas.bounds = 0, r, bounds
	r.canvas.SetClip(bounds)
	return &r.canvas
}

func (r *Recording) add(p painter, area image.Rectangle, hash uint64) {
	r.painters = append(r.painters, p)
	r.addPart(0, area, hash)
}

func (r *Recording) addPart(part int, area image.Rectangle, hash uint64) {
	r.steps = append(r.steps, step{}) // Filling it in place is faster than copying it there.
	s := &r.steps[len(r.steps)-1]
	s.area, s.hash, s.painter, s.part = area, hash, int32(len(r.painters)-1), int32(part)
}

// Replay draws a recording again. It must not change until the picture is painted.
func (c *Canvas) Replay(from *Recording) {
	r := c.recording
	if r == nil {
		all := make([]int32, len(from.steps))
		for i := range all {
			all[i] = int32(i)
		}
		from.paint(c, all)
		return
	}
	for _, s := range from.steps {
		s.area, s.painter = s.area.Intersect(c.clip), s.painter+int32(len(r.painters))
		r.steps = append(r.steps, s)
	}
	r.painters = append(r.painters, from.painters...)
}

// paint carries out some of the steps, as far as they are inside the clip.
func (r *Recording) paint(c *Canvas, steps []int32) {
	window := c.clip
	for len(steps) > 0 {
		painter, area := r.steps[steps[0]].painter, image.Rectangle{}
		c.parts = c.parts[:0]
		for ; len(steps) > 0 && r.steps[steps[0]].painter == painter; steps = steps[1:] {
			if s := &r.steps[steps[0]]; s.area.Overlaps(window) {
				c.parts, area = append(c.parts, s.part), area.Union(s.area)
			}
		}
		if len(c.parts) > 0 {
			c.SetClip(area.Intersect(window))
			r.painters[painter].paint(c, c.parts)
		}
	}
	c.SetClip(window)
}
