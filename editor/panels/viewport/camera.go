package viewport

import (
	"cmp"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art"
	"retake/assets/canvas"
)

const fitMargin = 20

func (v *Viewport) pan(byPixels canvas.Point) {
	t := v.tab()
	t.Fitted, t.Following = false, false
	t.Camera.Pan(byPixels)
}

// aimCamera makes the camera moves that the tab has asked for, which need the viewport's size.
func (v *Viewport) aimCamera() {
	t := v.tab()
	if before := t.BeforeTake; before != nil && !t.Drafting() {
		t.Fitted, t.Camera.Centre, t.Camera.Zoom, t.BeforeTake = before.Fitted, before.Camera.Centre, before.Camera.Zoom, nil
	}
	if t.Fitted && t.Gesture() == nil {
		t.Camera.Fit(t.Level().Bounds(), fitMargin*v.scale)
	}
	if t.Live() && !v.wasLive {
		v.zoomToPlay()
	}
	v.wasLive = t.Live()
	goal := t.CameraGoal
	t.CameraGoal = nil
	if goal == nil || !goal.Fit && t.Camera.Visible().Holds(goal.Box) {
		return
	}
	t.Fitted, t.Camera.Centre = false, canvas.InUnits(goal.Box.Centre())
	if goal.Fit || !t.Camera.Visible().Holds(goal.Box) {
		t.Camera.Fit(goal.Box, fitMargin*v.scale)
	}
}

// zoomToPlay comes as close as play mode does, if the characters are much smaller than there.
func (v *Viewport) zoomToPlay() {
	const nearEnough = 0.7
	t := v.tab()
	if playing := art.PlayCamera(t.Camera.Size, t.World(), t.Character); t.Camera.Zoom < nearEnough*playing.Zoom {
		before := t.View
		t.BeforeTake, t.Camera, t.Fitted = cmp.Or(t.BeforeTake, &before), playing, false
	}
}

// Animate follows the character, and scrolls when a drag leaves the viewport.
func (v *Viewport) Animate(elapsed time.Duration) bool {
	t := v.tab()
	if v.held == editing && t.Gesture() != nil {
		return v.scrollTowardPointer(elapsed)
	}
	if t.Fitted || !t.Following && !t.Live() {
		return false
	}
	return art.Follow(&t.Camera, t.World(), t.Character, elapsed)
}

func (v *Viewport) scrollTowardPointer(elapsed time.Duration) bool {
	const pixelsPerSecondPerPixel, mostOutside = 8, 100
	var outside canvas.Point
	size := v.tab().Camera.Size
	for axis, pixels := range [2]int{size.X, size.Y} {
		at := v.last.At[axis]
		outside[axis] = mgl64.Clamp(at-mgl64.Clamp(at, 0, float64(pixels)), -mostOutside, mostOutside)
	}
	if outside == (canvas.Point{}) {
		return false
	}
	v.pan(outside.Mul(-pixelsPerSecondPerPixel * elapsed.Seconds()))
	v.Move(v.last)
	return true
}
