package surface

import (
	"image/color"
	"sort"
	"strings"

	"retake/assets/canvas"
	"retake/assets/typeset"
)

// Table writes rows of text, from the top down.
type Table struct {
	Canvas *canvas.Canvas
	// Columns holds where each begins, as a share of Width.
	Columns []float64
	// Y is the top of the next row.
	Width, Y, TextPixels, RowHeight float64
}

// Row cuts each cell short where it would run into the next.
func (t *Table) Row(ink color.NRGBA, cells ...string) {
	for i, cell := range cells {
		end := 1.0
		if i+1 < len(t.Columns) {
			end = t.Columns[i+1]
		}
		text := Shortened(cell, t.TextPixels, (end-t.Columns[i])*t.Width-2)
		t.Canvas.Text(canvas.Point{t.Columns[i] * t.Width, t.Y}, t.TextPixels, ink, text)
	}
	t.Y += t.RowHeight
}

// TextSize is that of labels, in screen units.
const TextSize = 12

// pillPadding is a share of the text's size.
const pillPadding = 0.6

// PillRect is the place of a Pill, which stays on the canvas. Align is the
// share of its width that lies left of the anchor, which is on its top edge.
func PillRect(c *canvas.Canvas, anchor canvas.Point, align, size float64, text string) canvas.Rect {
	bounds, width, height := c.Size(), canvas.TextWidth(size, text)+2*pillPadding*size, size*1.9
	x := max(0, min(anchor.X()-align*width, float64(bounds.X)-width))
	y := max(0, min(anchor.Y(), float64(bounds.Y)-height))
	return canvas.RectAt(x, y, width, height)
}

// Pill draws text on a rounded plate.
func Pill(c *canvas.Canvas, anchor canvas.Point, align, size float64, text string, ink, plate color.NRGBA) canvas.Rect {
	r := PillRect(c, anchor, align, size, text)
	c.FillRoundRect(r, size/2, plate)
	c.Text(r.Min.Add(canvas.Point{pillPadding, 0.35}.Mul(size)), size, ink, text)
	return r
}

// Shortened cuts text between letters, with an ellipsis, to fit a width.
func Shortened(text string, textPixels, width float64) string {
	if canvas.TextWidth(textPixels, text) <= width {
		return text
	}
	letters := typeset.Letters(text)
	cut := func(kept int) string { return strings.Join(letters[:kept], "") + "…" }
	return cut(sort.Search(len(letters), func(n int) bool { return canvas.TextWidth(textPixels, cut(n+1)) > width }))
}
