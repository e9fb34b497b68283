package images

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"retake/assets/bitmap"
)

func TestAPaletteChangesNoPixel(t *testing.T) {
	for _, colours := range []int{1, 2, 256, 257} {
		img := image.NewRGBA(image.Rect(-3, 5, 37, 45))
		for i := range 1600 {
			n := i / 2 % colours
			img.Set(i%40-3, i/40+5, color.NRGBA{uint8(n * 7), uint8(n >> 8 * 200), 90, uint8(255 - n)})
		}
		var plain bytes.Buffer
		data, err := Encode(img)
		if err != nil || png.Encode(&plain, img) != nil {
			t.Fatal(err)
		}
		got, _ := Decode(data, MaxPixels)
		want, _ := Decode(plain.Bytes(), MaxPixels)
		if _, paletted := got.(*image.Paletted); paletted != (colours <= 256) {
			t.Errorf("%d colours are read as a %T", colours, got)
		}
		for y := range 40 {
			if !slices.Equal(bitmap.New(got).Row(y), bitmap.New(want).Row(y)) {
				t.Fatalf("with %d colours, row %d differs", colours, y)
			}
		}
	}
}
