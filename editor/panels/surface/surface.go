// Package surface is the meeting point of the window and the panels that draw
// themselves, so that those are written and tested without a toolkit.
package surface

import (
	"time"

	"retake/assets/canvas"
)

// Surface draws itself, and takes the mouse. Its coordinates are device pixels.
type Surface interface {
	// Draw fills the canvas. Scale is in device pixels a screen unit.
	Draw(c *canvas.Canvas, scale float64)
	// Animate runs once a frame, and reports whether there is something new to draw.
	Animate(elapsed time.Duration) bool
	// Press returns the ids of the actions for a menu at the pointer, if one is to open. An empty id is a line.
	Press(Event) (menu []string)
	Move(Event)
	Release(Event)
	Leave()
	// Scroll takes the wheel's travel in notches, positive for up and for left.
	Scroll(e Event, notches canvas.Point)
	Cursor() Cursor
	// Hint says what the mouse would do where it is.
	Hint() string
}

// Passive is the part of a Surface that does nothing, for one that needs only some of it.
type Passive struct{}

// Animate implements Surface.
func (Passive) Animate(time.Duration) bool { return false }

// Press implements Surface.
func (Passive) Press(Event) []string { return nil }

// Move implements Surface.
func (Passive) Move(Event) {}

// Release implements Surface.
func (Passive) Release(Event) {}

// Leave implements Surface.
func (Passive) Leave() {}

// Scroll implements Surface.
func (Passive) Scroll(Event, canvas.Point) {}

// Cursor implements Surface.
func (Passive) Cursor() Cursor { return Arrow }

// Hint implements Surface.
func (Passive) Hint() string { return "" }

// Event is the mouse, with the keys that are held.
type Event struct {
	At               canvas.Point
	Button           Button
	Shift, Ctrl, Alt bool
	// Panning is set while Space is held, except during a recording.
	Panning bool
}

// Wheel says what the wheel's travel asks for. Ctrl zooms, which is also how most systems report a pinch,
// and Shift pans across. By itself the wheel pans, as two fingers should, unless the user has it zoom.
func (e Event) Wheel(notches canvas.Point, zoomsByItself bool) (zoom float64, pan canvas.Point) {
	switch {
	case e.Shift:
		return 0, canvas.Point{notches.X() + notches.Y(), 0}
	case e.Ctrl, zoomsByItself && notches.Y() != 0:
		return notches.Y(), pan
	}
	return 0, notches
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
