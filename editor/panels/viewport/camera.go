package viewport

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/canvas"
	"retake/sim"
)

const fitMargin = 20

func (v *Viewport) pan(byPixels canvas.Point) {
	t := v.tab()
	t.Fitted, t.Following = false, false
	t.Camera.Pan(byPixels)
}

// aimCamera carries out the tab's wishes, which need the viewport's size.
func (v *Viewport) aimCamera() {
	t := v.tab()
	if t.Fitted && t.Gesture() == nil {
		t.Camera.Fit(t.Level().Bounds(), fitMargin*v.scale)
	}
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

// Animate follows the character, and scrolls when a drag leaves the viewport.
func (v *Viewport) Animate(elapsed time.Duration) bool {
	t := v.tab()
	if v.held == editing && t.Gesture() != nil {
		return v.scrollTowardPointer(elapsed)
	}
	if t.Fitted || !t.Following && !t.Live() {
		return false
	}
	return follow(&t.Camera, t.World(), t.Character, elapsed)
}

// follow eases a camera toward a character, keeping to the level, and reports whether it moved.
func follow(camera *canvas.Camera, world *sim.World, character int, elapsed time.Duration) bool {
	const halfLife = 120 * time.Millisecond
	body := world.Stage.Characters[character]
	if body < 0 || camera.Zoom == 0 {
		return false
	}
	goal, size := canvas.InUnits(world.Bodies[body].Box.Centre()), canvas.InUnits(world.Stage.Level.Size)
	for axis, pixels := range [2]int{camera.Size.X, camera.Size.Y} {
		half := min(float64(pixels)/camera.Zoom, size[axis]) / 2
		goal[axis] = mgl64.Clamp(goal[axis], half, size[axis]-half)
	}
	way := goal.Sub(camera.Centre)
	if way.Len()*camera.Zoom < 0.5 {
		return false
	}
	camera.Centre = camera.Centre.Add(way.Mul(1 - math.Exp2(-float64(elapsed)/float64(halfLife))))
	return true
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
