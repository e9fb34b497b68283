package images

import (
	"bytes"
	"image"
	"image/png"

	"retake/assets/bitmap"
)

// Encode returns an image as a PNG file, with a palette if its colours fit in one.
// Most tile art does, and is then smaller, and several times as quick to write and to read.
func Encode(img image.Image) ([]byte, error) {
	if drawn, ok := img.(*image.RGBA); ok {
		img = withPalette(drawn)
	}
	var data bytes.Buffer
	err := png.Encode(&data, img)
	return data.Bytes(), err
}

// withPalette returns the image itself if it has too many colours.
func withPalette(img *image.RGBA) image.Image {
	const mostColours = 256
	paletted, indices := image.NewPaletted(img.Rect, nil), map[uint32]uint8{}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		from := bitmap.Words(img)[img.PixOffset(img.Rect.Min.X, y)/4:][:img.Rect.Dx()]
		to := paletted.Pix[paletted.PixOffset(img.Rect.Min.X, y):]
		for x, pixel := range from {
			if x > 0 && pixel == from[x-1] {
				to[x] = to[x-1]
				continue
			}
			index, known := indices[pixel]
			if !known {
				if len(indices) == mostColours {
					return img
				}
				index = uint8(len(indices))
				indices[pixel] = index
				paletted.Palette = append(paletted.Palette, img.RGBAAt(img.Rect.Min.X+x, y))
			}
			to[x] = index
		}
	}
	return paletted
}
