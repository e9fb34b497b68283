package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"unsafe"
)

// Canvas draws antialiased, blended shapes into an image. A shape costs only
// as much as is visible of it. A Canvas belongs to one goroutine at a time.
type Canvas struct {
	// pixels views the image's bytes as one word a pixel; offset is the index of 0, 0.
	pixels         []uint32
	stride, offset int
	bounds, clip   image.Rectangle
	clipRect       Rect
	// steps is FillPolygon's scratch row. It is all zero between calls.
	steps []float32
}

// NewCanvas returns a canvas that draws into img.
func NewCanvas(img *image.RGBA) *Canvas {
	c := &Canvas{}
	c.Reset(img)
	return c
}

// Reset turns to another image, and lifts the clip.
func (c *Canvas) Reset(img *image.RGBA) {
	c.pixels = unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
	c.stride, c.bounds = img.Stride/4, img.Rect
	c.offset = -img.Rect.Min.Y*c.stride - img.Rect.Min.X
	c.SetClip(img.Rect)
}

// SetClip confines all drawing to a rectangle, in place of the last one.
func (c *Canvas) SetClip(clip image.Rectangle) {
	c.clip = clip.Intersect(c.bounds)
	c.clipRect = rectOf(c.clip)
}

// Clear replaces everything inside the clip, with no blending.
func (c *Canvas) Clear(col color.NRGBA) {
	paint := inkOf(col)
	word := blend(0, paint.word, paint.weight(1))
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		fill(c.row(y, c.clip.Min.X, c.clip.Max.X), word)
	}
}

func (c *Canvas) row(y, left, right int) []uint32 {
	start := c.offset + y*c.stride
	return c.pixels[start+left : start+right]
}

// touched returns the pixels inside the clip that a rectangle reaches into.
func (c *Canvas) touched(r Rect) image.Rectangle {
	if r = r.intersect(c.clipRect); r.empty() {
		return image.Rectangle{}
	}
	return pixelsOf(r)
}

func pixelsOf(r Rect) image.Rectangle {
	return image.Rectangle{image.Point{floor(r.Min[0]), floor(r.Min[1])}, image.Point{ceil(r.Max[0]), ceil(r.Max[1])}}
}

func rectOf(r image.Rectangle) Rect {
	return RectAt(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

func floor(x float64) int { return int(math.Floor(x)) }

func ceil(x float64) int { return int(math.Ceil(x)) }

// ink is a colour ready for blending.
type ink struct {
	// word is the colour as an opaque pixel.
	word uint32
	// strength is its opacity, up to opaque.
	strength float64
}

const opaque = 256

func inkOf(col color.NRGBA) ink {
	return ink{binary.NativeEndian.Uint32([]byte{col.R, col.G, col.B, 0xff}), float64(col.A) * (opaque / 255.0)}
}

// weight takes the share of a pixel that is covered, from 0 to 1.
func (i ink) weight(coverage float64) uint32 { return uint32(i.strength*coverage + 0.5) }

// dab blends one pixel. The coverage may be out of range.
func (i ink) dab(pixel *uint32, coverage float64) {
	if coverage > 0 {
		*pixel = blend(*pixel, i.word, i.weight(lesser(coverage, 1)))
	}
}

// span blends a run of equally covered pixels.
func (i ink) span(pixels []uint32, coverage float64) {
	switch weight := i.weight(coverage); weight {
	case 0:
	case opaque:
		fill(pixels, i.word)
	default:
		over := spread(i.word) * uint64(weight)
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

func blend(under, over, weight uint32) uint32 {
	return blendSpread(under, spread(over), uint64(weight))
}

// blendSpread lets channels borrow from each other in the difference, which the sum pays back.
func blendSpread(under uint32, over, weight uint64) uint32 {
	channels := spread(under)
	return gather(channels<<8 + (over-channels)*weight)
}

// fill doubles a short run by copying, which is several times faster than storing each pixel.
func fill(pixels []uint32, word uint32) {
	done := min(len(pixels), 16)
	for x := range pixels[:done] {
		pixels[x] = word
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}
