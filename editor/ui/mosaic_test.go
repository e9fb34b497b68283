package ui

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"retake/assets/art"
	"retake/assets/canvas"
)

func TestPiecesMeetOnWholePixelsAtAnyScale(t *testing.T) {
	test.NewTempApp(t)
	var m mosaic
	for _, scale := range []float64{2, 1.3, 1, 1.75} {
		at := fyne.NewPos(85, 40.5)
		pixel := func(p fyne.Position) image.Point {
			x, y := float64(at.X+p.X)*scale, float64(at.Y+p.Y)*scale
			if math.Abs(x-math.Round(x))+math.Abs(y-math.Round(y)) > 0.01 {
				t.Fatalf("at scale %v a piece has a corner at %v, %v", scale, x, y)
			}
			return canvas.PixelAt(canvas.Point{x + 0.5, y + 0.5})
		}
		m.draw(at, fyne.NewSize(555.5, 301), scale, func(c *canvas.Canvas, _ float64) {
			c.Clear(art.Dark.Panel)
			c.Glow(c.ClipRect().Centre(), 500, art.Dark.Accent)
		})
		shown := image.NewRGBA(m.screen.Image.Rect.Add(pixel(m.Objects()[0].Position())))
		for _, o := range m.Objects() {
			if o.Visible() {
				area := image.Rectangle{Min: pixel(o.Position()), Max: pixel(o.Position().Add(o.Size()))}
				draw.Draw(shown, area, o.(*fynecanvas.Raster).Generator(0, 0), image.Point{}, draw.Src)
			}
		}
		if !bytes.Equal(shown.Pix, m.screen.Image.Pix) {
			t.Errorf("at scale %v the pieces do not make the picture", scale)
		}
	}
}
