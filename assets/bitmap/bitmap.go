// Package bitmap holds images for drawing. It is apart from canvas so that reading a level needs no fonts.
package bitmap

import (
	"image"
	"image/draw"
	"math"
	"sync"
	"unsafe"
)

// Bitmap is an image that is ready to be drawn at any size. It never changes, and any goroutine may use it.
type Bitmap struct {
	// pixels are premultiplied, and begin with the top-left one.
	pixels []uint32
	stride int
	size   image.Point

	// parts holds a *Bitmap for each image.Rectangle that has been cut out.
	parts   sync.Map
	halving sync.Once
	half    *Bitmap
}

// New copies an image, which must not be empty.
func New(img image.Image) *Bitmap {
	copied := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(copied, copied.Rect, img, img.Bounds().Min, draw.Src)
	return &Bitmap{pixels: Words(copied), stride: copied.Rect.Dx(), size: copied.Rect.Size()}
}

// Words views an image's bytes as one word a pixel.
func Words(img *image.RGBA) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
}

// Size is in pixels.
func (b *Bitmap) Size() image.Point { return b.size }

// Part returns a rectangle that is inside the bitmap and not empty. Its neighbours never bleed into it.
func (b *Bitmap) Part(area image.Rectangle) *Bitmap {
	if area.Size() == b.size {
		return b
	}
	part, known := b.parts.Load(area)
	if !known {
		cut := &Bitmap{pixels: b.pixels[area.Min.Y*b.stride+area.Min.X:], stride: b.stride, size: area.Size()}
		part, _ = b.parts.LoadOrStore(area, cut)
	}
	return part.(*Bitmap)
}

// Row returns premultiplied pixels, which must not be changed.
func (b *Bitmap) Row(y int) []uint32 { return b.pixels[y*b.stride:][:b.size.X] }

// ShrunkFor averages the bitmap down to about the size at which it is drawn. Magnified pixels stay sharp.
func (b *Bitmap) ShrunkFor(width, height float64) *Bitmap {
	exceeds := func(pixels int, room float64) bool { return pixels == 1 || float64(pixels) > math.Sqrt2*room }
	for b.size != image.Pt(1, 1) && exceeds(b.size.X, width) && exceeds(b.size.Y, height) {
		b.halving.Do(b.halve)
		b = b.half
	}
	return b
}

func (b *Bitmap) halve() {
	size := b.size.Add(image.Pt(1, 1)).Div(2)
	b.half = &Bitmap{pixels: make([]uint32, size.X*size.Y), stride: size.X, size: size}
	for y := range size.Y {
		upper, lower, row := b.Row(2*y), b.Row(min(2*y+1, b.size.Y-1)), b.half.Row(y)
		for x := range row {
			left, right := 2*x, min(2*x+1, b.size.X-1)
			row[x] = average(upper[left], upper[right], lower[left], lower[right])
		}
	}
}

// average adds up every other channel at a time, so that the sums have room.
func average(a, b, c, d uint32) uint32 {
	const channels = 0x00ff00ff
	even := a&channels + b&channels + c&channels + d&channels
	odd := a>>8&channels + b>>8&channels + c>>8&channels + d>>8&channels
	return even>>2&channels | odd>>2&channels<<8
}
