package canvas

import (
	"encoding/binary"
	"image/color"
)

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*Clamp(opacity, 0, 1) + 0.5)
	return c
}

// Mix returns the colour that is a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	share = Clamp(share, 0, 1)
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share + 0.5) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

// Ink is a colour ready for blending.
type Ink struct {
	// Word is the colour as an opaque pixel.
	Word uint32
	// strength is its opacity, up to opaque.
	strength float64
}

// opaque is the weight at which a colour hides what is under it.
const opaque = 256

// InkOf prepares a colour.
func InkOf(col color.NRGBA) Ink {
	return Ink{binary.NativeEndian.Uint32([]byte{col.R, col.G, col.B, 0xff}), float64(col.A) * (opaque / 255.0)}
}

// Weight is what Blend needs for a pixel of which that share, from 0 to 1, is covered.
func (i Ink) Weight(coverage float64) uint32 { return uint32(i.strength*coverage + 0.5) }

// blendPixel blends one pixel. The coverage may be out of range.
func (i Ink) blendPixel(pixel *uint32, coverage float64) {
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

var alphaMask = InkOf(color.NRGBA{}).Word

// compose lays premultiplied pixels over others.
func compose(row, above []uint32) {
	for x, over := range above[:len(row)] {
		switch alpha := over & alphaMask; alpha {
		case 0:
		case alphaMask:
			row[x] = over
		default:
			row[x] = over + gather(spread(row[x])*uint64(opaque-alphaOf(alpha)))
		}
	}
}

// alphaOf returns the alpha of a pixel that has nothing else, on a machine of either byte order.
func alphaOf(alpha uint32) uint32 { return (alpha | alpha>>24) & 0xff }
