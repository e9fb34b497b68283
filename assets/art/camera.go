package art

import (
	"image"
	"math"
	"time"

	"retake/assets/canvas"
	"retake/sim"
)

// mostUnitsInView keeps the characters large enough to play; a larger level scrolls.
var mostUnitsInView = sim.Vec{X: 40 * sim.Unit, Y: 23 * sim.Unit}

// PlayCamera is the view that a player starts with, in a picture of that size.
func PlayCamera(picture image.Point, world *sim.World, character int) canvas.Camera {
	camera, size := canvas.Camera{Size: picture}, world.Stage.Level.Size
	camera.Fit(sim.Box{Max: sim.Vec{X: min(size.X, mostUnitsInView.X), Y: min(size.Y, mostUnitsInView.Y)}}, 0)
	Follow(&camera, world, character, time.Minute)
	return camera
}

// Follow eases a camera toward a character, keeping to the level, and reports whether it moved.
func Follow(camera *canvas.Camera, world *sim.World, character int, elapsed time.Duration) bool {
	const halfLife = 120 * time.Millisecond
	body := world.Stage.Characters[character]
	if body < 0 || camera.Zoom == 0 {
		return false
	}
	goal, size := canvas.InUnits(world.Bodies[body].Box.Centre()), canvas.InUnits(world.Stage.Level.Size)
	for axis, pixels := range [2]int{camera.Size.X, camera.Size.Y} {
		half := min(float64(pixels)/camera.Zoom, size[axis]) / 2
		goal[axis] = canvas.Clamp(goal[axis], half, size[axis]-half)
	}
	way := goal.Sub(camera.Centre)
	if way.Len()*camera.Zoom < 0.5 {
		return false
	}
	camera.Centre = camera.Centre.Add(way.Mul(1 - math.Exp2(-float64(elapsed)/float64(halfLife))))
	return true
}
