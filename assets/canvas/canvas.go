// Package canvas draws shapes and text into an image on the CPU, so that every program shows the same picture.
package canvas

import (
	"image"
	"image/color"
	"math"

	"retake/assets/bitmap"
)

// Canvas draws antialiased, blended shapes into an image, or into a Recording. A shape
// costs only as much as is visible of it. A Canvas belongs to one goroutine at a time.
type Canvas struct {
	target
	// recording takes the shapes, on a canvas that has no pixels.
	recording *Recording
	clip      image.Rectangle
	clipRect  Rect

	// The rest is scratch: for veils, polygons, compounds, strokes and bitmaps. Covers are all zero between uses.
	spare      target
	coverSteps []int32
	parts      []int32
	covers     []uint8
	scaledRow  scaledRow
}

// target views an image's bytes as one word a pixel; offset is the index of 0, 0.
type target struct {
	pixels         []uint32
	stride, offset int
	bounds         image.Rectangle
}

func targetOf(pixels []uint32, stride int, bounds image.Rectangle) target {
	return target{pixels, stride, -bounds.Min.Y*stride - bounds.Min.X, bounds}
}

// New returns a canvas that draws into img.
func New(img *image.RGBA) *Canvas {
	c := &Canvas{}
	c.Reset(img)
	return c
}

// Reset makes the canvas draw into the whole of another image.
func (c *Canvas) Reset(img *image.RGBA) {
	c.target = targetOf(bitmap.Words(img), img.Stride/4, img.Rect)
	c.SetClip(img.Rect)
}

// Size is that of the whole picture.
func (c *Canvas) Size() image.Point { return c.bounds.Size() }

// SetClip confines all drawing to a rectangle, in place of the last one.
func (c *Canvas) SetClip(clip image.Rectangle) {
	c.clip = clip.Intersect(c.bounds)
	c.clipRect = RectOf(c.clip)
}

// Clip is the rectangle that drawing is confined to.
func (c *Canvas) Clip() image.Rectangle { return c.clip }

// ClipRect is Clip as a Rect.
func (c *Canvas) ClipRect() Rect { return c.clipRect }

// Clear replaces everything inside the clip, with no blending.
func (c *Canvas) Clear(col color.NRGBA) { Draw(c, c.clipRect, clearing{col}) }

type clearing struct{ colour color.NRGBA }

func (s clearing) Paint(c *Canvas) {
	paint := InkOf(s.colour)
	word := Blend(0, paint.Word, paint.Weight(1))
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		Fill(c.Row(y, c.clip.Min.X, c.clip.Max.X), word)
	}
}

// Row returns the pixels from left up to right, which must be inside the clip. Only a Shape's Paint may ask.
func (t *target) Row(y, left, right int) []uint32 {
	start := t.offset + y*t.stride
	return t.pixels[start+left : start+right]
}

// Touched returns the pixels inside the clip that a rectangle reaches into.
func (c *Canvas) Touched(r Rect) image.Rectangle {
	// Go keeps a Rect in memory, not in registers. This is several times faster than Intersect and PixelsOf.
	left, top := greater(r.Min[0], c.clipRect.Min[0]), greater(r.Min[1], c.clipRect.Min[1])
	right, bottom := lesser(r.Max[0], c.clipRect.Max[0]), lesser(r.Max[1], c.clipRect.Max[1])
	if left < right && top < bottom {
		return image.Rectangle{image.Pt(Floor(left), Floor(top)), image.Pt(Ceil(right), Ceil(bottom))}
	}
	return image.Rectangle{}
}

// TaperedSpan covers a row fully within inner of the middle, and less and less out to outer. It is for a Shape's Paint.
func (c *Canvas) TaperedSpan(y int, middle, inner, outer float64, paint Ink) {
	middle, inner, outer = middle-0.5, greater(0, inner-0.25), outer+0.25
	left, right := c.column(middle-inner), c.column(middle+inner)
	paint.BlendSpan(c.Row(y, left, right), 1)
	for _, edge := range [2][2]int{{c.column(middle - outer), left}, {right, c.column(middle + outer)}} {
		for x := edge[0]; x < edge[1]; x++ {
			paint.blendPixel(c.pixel(x, y), (outer-math.Abs(float64(x)-middle))/(outer-inner))
		}
	}
}

// column rounds x up, and keeps it between the edges of the clip.
func (c *Canvas) column(x float64) int { return Ceil(Clamp(x, c.clipRect.Min[0], c.clipRect.Max[0])) }

func (t *target) pixel(x, y int) *uint32 { return &t.pixels[t.offset+y*t.stride+x] }
