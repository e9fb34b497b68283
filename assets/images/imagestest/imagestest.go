// Package imagestest makes image files for tests.
package imagestest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// Two of the colours that Drawn knows, which the built-in art does not have.
var (
	Red   = color.RGBA{R: 0xff, A: 0xff}
	Green = color.RGBA{G: 0xff, A: 0xff}
)

// Drawn has a pixel for each character: r, g or b, and anything else for none.
func Drawn(rows ...string) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			img.SetRGBA(x, y, map[rune]color.RGBA{'r': Red, 'g': Green, 'b': {B: 0xff, A: 0xff}}[letter])
		}
	}
	return img
}

// PNG returns an image's file.
func PNG(img image.Image) string {
	var data bytes.Buffer
	_ = png.Encode(&data, img) // Only an empty image fails.
	return data.String()
}

// Count is the number of pixels of a colour.
func Count(img *image.RGBA, colour color.RGBA) (count int) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.RGBAAt(x, y) == colour {
				count++
			}
		}
	}
	return count
}
