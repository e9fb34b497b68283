package canvas

import (
	"encoding/binary"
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

	// The rest is scratch. Covers are all zero between uses.
	spare        target
	steps, parts []int32
	covers       []uint8
	stamp        stamp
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

// PixelAt returns the pixel that holds a point.
func PixelAt(p Point) image.Point { return image.Point{Floor(p[0]), Floor(p[1])} }

// PixelsOf returns the pixels that a rectangle reaches into.
func PixelsOf(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(Floor(r.Min[0]), Floor(r.Min[1])), image.Pt(Ceil(r.Max[0]), Ceil(r.Max[1]))}
}

// RectOf returns the rectangle that pixels cover.
func RectOf(r image.Rectangle) Rect {
	return RectAt(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// Floor rounds down.
func Floor(x float64) int { return int(math.Floor(x)) }

// Ceil rounds up.
func Ceil(x float64) int { return int(math.Ceil(x)) }

// Ink is a colour ready for blending.
type Ink struct {
	// Word is the colour as an opaque pixel.
	Word uint32
	// strength is its opacity, up to opaque.
	strength float64
}

const opaque = 256

// InkOf prepares a colour.
func InkOf(col color.NRGBA) Ink {
	return Ink{binary.NativeEndian.Uint32([]byte{col.R, col.G, col.B, 0xff}), float64(col.A) * (opaque / 255.0)}
}

// Weight is what Blend needs for a pixel of which that share, from 0 to 1, is covered.
func (i Ink) Weight(coverage float64) uint32 { return uint32(i.strength*coverage + 0.5) }

// BlendPixel blends one pixel. The coverage may be out of range.
func (i Ink) BlendPixel(pixel *uint32, coverage float64) {
	if coverage > 0 {
		*pixel = Blend(*pixel, i.Word, i.Weight(lesser(coverage, 1)))
	}
}

// BlendSpan blends a run of equally covered pixels.
func (i Ink) BlendSpan(pixels []uint32, coverage float64) {
	switch weight := i.Weight(coverage); weight {
	case 0:
	case opaque:
		Fill(pixels, i.Word)
	default:
		over := spread(i.Word) * uint64(weight)
		for x, under := range pixels {
			pixels[x] = gather(over + spread(under)*uint64(opaque-weight))
		}
	}
}

const lowBytes = 0x00ff00ff00ff00ff

// spread gives each channel 16 bits, so that one multiplication weighs all four.
func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & lowBytes }

func gather(weighted uint64) uint32 {
	channels := weighted >> 8 & lowBytes
	return uint32(channels | channels>>24)
}

// Blend mixes two pixels by a weight, from 0 to 256.
func Blend(under, over, weight uint32) uint32 {
	return blendSpread(under, spread(over), uint64(weight))
}

// blendSpread needs one multiplication. A channel that goes negative in the difference comes right in the sum.
func blendSpread(under uint32, over, weight uint64) uint32 {
	channels := spread(under)
	return gather(channels<<8 + (over-channels)*weight)
}

// Fill sets pixels to one word. Doubling a short run by copying is several times faster than storing each.
func Fill(pixels []uint32, word uint32) {
	done := min(len(pixels), 16)
	for x := range pixels[:done] {
		pixels[x] = word
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

// TaperedSpan covers a row fully within inner of the middle, and less and less out to outer. It is for a Shape's Paint.
func (c *Canvas) TaperedSpan(y int, middle, inner, outer float64, paint Ink) {
	middle, inner, outer = middle-0.5, greater(0, inner-0.25), outer+0.25
	left, right := c.column(middle-inner), c.column(middle+inner)
	paint.BlendSpan(c.Row(y, left, right), 1)
	for _, edge := range [2][2]int{{c.column(middle - outer), left}, {right, c.column(middle + outer)}} {
		for x := edge[0]; x < edge[1]; x++ {
			paint.BlendPixel(c.pixel(x, y), (outer-math.Abs(float64(x)-middle))/(outer-inner))
		}
	}
}

// column returns the first at or after x, from the clip's left edge to its right one.
func (c *Canvas) column(x float64) int { return Ceil(Clamp(x, c.clipRect.Min[0], c.clipRect.Max[0])) }

func (t *target) pixel(x, y int) *uint32 { return &t.pixels[t.offset+y*t.stride+x] }
