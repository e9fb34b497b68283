// Package surface is the meeting point of the window and the panels that draw
// themselves, so that those are written and tested without a toolkit.
package surface

import (
	"image"
	"image/color"
	"time"

	"retake/editor/render"
)

// Surface draws itself, and takes the mouse. Its coordinates are device pixels.
type Surface interface {
	// Draw fills the image. Scale is in device pixels a screen unit.
	Draw(img *image.RGBA, scale float64)
	// Animate runs once a frame, and reports whether there is something new to draw.
	Animate(elapsed time.Duration) bool
	// Press returns the ids of the actions for a menu at the pointer, if one is to open. An empty id is a line.
	Press(Event) (menu []string)
	Move(Event)
	Release(Event)
	Leave()
	// Scroll takes the wheel's travel in notches, positive for up and for left.
	Scroll(e Event, notches render.Point)
	Cursor() Cursor
	// Hint says what the mouse would do where it is.
	Hint() string
}

// Event is the mouse, with the keys that are held.
type Event struct {
	At          render.Point
	Button      Button
	Shift, Ctrl bool
}

// Button is a mouse button.
type Button int

// The buttons.
const (
	NoButton Button = iota
	Primary
	Middle
	Secondary
)

// Cursor is the pointer's shape.
type Cursor int

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Crosshair
	ResizeAcross
	ResizeUpright
)

// TextSize is that of labels, in screen units.
const TextSize = 12

// Pill draws text on a rounded plate that stays inside bounds. Align is the
// share of its width that lies left of the anchor, which is on its top edge.
func Pill(c *render.Canvas, bounds image.Point, anchor render.Point, align, textPixels float64, text string, ink, plate color.NRGBA) render.Rect {
	padding := textPixels * 0.6
	width, height := c.TextWidth(textPixels, text)+2*padding, textPixels*1.9
	x := max(0, min(anchor.X()-align*width, float64(bounds.X)-width))
	y := max(0, min(anchor.Y(), float64(bounds.Y)-height))
	r := render.RectAt(x, y, width, height)
	c.FillRoundRect(r, textPixels/2, plate)
	c.Text(render.Point{x + padding, y + textPixels*0.35}, textPixels, ink, text)
	return r
}

// Shortened cuts text with an ellipsis to fit a width.
func Shortened(text string, textPixels, width float64) string {
	runes := []rune(text)
	for ; len(runes) > 1 && render.TextWidth(textPixels, text) > width; text = string(runes) + "…" {
		runes = runes[:len(runes)-1]
	}
	return text
}

// Inside reports whether a point is in a rectangle.
func Inside(p render.Point, r render.Rect) bool {
	return r.Min.X() <= p.X() && p.X() < r.Max.X() && r.Min.Y() <= p.Y() && p.Y() < r.Max.Y()
}
