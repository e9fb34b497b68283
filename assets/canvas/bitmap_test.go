package canvas_test

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"retake/assets/bitmap"
	"retake/assets/canvas"
	"retake/assets/images/imagestest"
)

func TestBitmapsArePlacedCrisply(t *testing.T) {
	picture := bitmap.New(imagestest.Drawn("rg", "b."))
	for want, at := range map[string]canvas.Placement{
		"rrgg rrgg bb.. bb..": {Rect: canvas.RectAt(0.3, -0.3, 4, 4)},
		".gr. ..b. .... ....": {Rect: canvas.RectAt(1, 0, 2, 2), Mirrored: true},
		".... .br. ..g. ....": {Rect: canvas.RectAt(1, 1, 2, 2), Degrees: 90},
		".... grgr .b.b ....": {Rect: canvas.RectAt(-99, 1, 2, 2), Repeat: [2]bool{true, false}},
		".... .... .... ...r": {Rect: canvas.RectAt(3, 3, 1e7, 1e7)},
	} {
		img := image.NewRGBA(image.Rect(0, 0, 4, 4))
		at.Opacity = 1
		canvas.New(img).DrawBitmap(picture, at)
		if !bytes.Equal(img.Pix, imagestest.Drawn(strings.Fields(want)...).Pix) {
			t.Errorf("%+v is not %s: %v", at, want, img.Pix)
		}
	}
}

func TestAShrunkPartIsItsOwnAverage(t *testing.T) {
	part := bitmap.New(imagestest.Drawn("grbg", "gbrg")).Part(image.Rect(1, 0, 3, 2))
	img := image.NewRGBA(image.Rect(0, 0, 1, 1))
	canvas.New(img).DrawBitmap(part, canvas.Placement{Rect: canvas.RectAt(0, 0, 1, 1), Opacity: 0.5})
	if got := img.RGBAAt(0, 0); got != (color.RGBA{R: 63, B: 63, A: 127}) {
		t.Error(got)
	}
}

func TestTilesLeaveNoSeams(t *testing.T) {
	tile := bitmap.New(imagestest.Drawn("rrr", "rrr", "rrr"))
	rapid.Check(t, func(t *rapid.T) {
		img := image.NewRGBA(image.Rect(0, 0, 20, 20))
		origin := canvas.Point{rapid.Float64Range(-99, 99).Draw(t, "x"), rapid.Float64Range(-99, 99).Draw(t, "y")}
		side := rapid.Float64Range(1.0/64, 40).Draw(t, "side")
		canvas.New(img).PaintTiles(origin, side, func(int, int) *canvas.Bitmap { return tile })
		if count := imagestest.Count(img, imagestest.Red); count != 400 {
			t.Fatalf("%d pixels of 400", count)
		}
	})
}
