package ui

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// dozeAfter outlasts Fyne's own animations and a tooltip's delay.
	dozeAfter = 2 * time.Second
	// longestDoze is how late a dozing window notices what is no input, such as a changed file.
	longestDoze = 250 * time.Millisecond
)

// doze waits for input while nothing goes on, since Fyne's loop would poll for it 60 times a second.
// It returns how long it waited, or 0 if input came.
func (w *window) doze() time.Duration {
	start := time.Now()
	// A text field's cursor blinks, and a gamepad sends no events.
	needsFrames := w.inForeground && (!w.keyboard.hasKeys || hasGamepad())
	if needsFrames || w.touched || start.Sub(w.lastActive) < dozeAfter {
		return 0
	}
	glfw.WaitEventsTimeout(longestDoze.Seconds())
	dozed := time.Since(start)
	w.lastFrame = w.lastFrame.Add(dozed)
	if dozed < longestDoze || w.touched { // What the input starts must not begin in the past.
		w.lastActive = time.Now()
		return 0
	}
	return dozed
}

func hasGamepad() bool {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.IsGamepad() {
			return true
		}
	}
	return false
}
