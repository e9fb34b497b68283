package canvas

import (
	"image"
	"image/color"
	"math"

	"retake/assets/typeset"
)

// baseline is how far below a text's top its letters stand, as a share of its size.
const baseline = 0.92

// Text draws one line in any script, which is about 1.2 times sizePixels high.
func (c *Canvas) Text(topLeft Point, sizePixels float64, col color.NRGBA, text string) {
	if topLeft[1]-sizePixels > c.clipRect.Max[1] || topLeft[1]+2*sizePixels < c.clipRect.Min[1] {
		return
	}
	paint, y := InkOf(col), int(math.Round(topLeft[1]+baseline*sizePixels))
	line := typeset.Line{Text: text, SizePixels: sizePixels}
	line.Place(topLeft[0], c.clipRect.Min[0], c.clipRect.Max[0], func(picture *typeset.Picture, pen image.Point) {
		pen.Y += y
		area := RectOf(picture.Bounds.Add(pen))
		if picture.Mask != nil {
			Draw(c, area, stencil{picture.Mask, pen, paint})
		}
		if picture.Colours != nil {
			c.DrawBitmap(picture.Colours, Placement{Rect: area, Opacity: float64(col.A) / 255})
		}
	})
}

// TextWidth measures what Canvas.Text draws.
func TextWidth(sizePixels float64, text string) float64 {
	return typeset.Line{Text: text, SizePixels: sizePixels}.Width()
}

// stencil paints through a mask, which never changes, and whose 0, 0 is at origin.
type stencil struct {
	mask   *image.Alpha
	origin image.Point
	ink    Ink
}

func (s stencil) Paint(c *Canvas) {
	mask, origin, paint, area := s.mask, s.origin, s.ink, c.clip
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(y, area.Min.X, area.Max.X)
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:len(row)] {
			if cover != 0 {
				row[x] = Blend(row[x], paint.Word, paint.Weight(float64(cover)*(1.0/255)))
			}
		}
	}
}
