// Package render draws the editor's overlays between the layers of the game's art:
// the grid, guides, paths, ghosts and desync markers.
package render

import (
	"image"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// Renderer draws scenes. Its zero value is ready, and it belongs to one
// goroutine at a time. What it drew before has no effect on a picture.
type Renderer struct {
	*art.Frame
	game    art.Renderer
	strokes canvas.Strokes
	// marked holds the desync marker that each screen cell has.
	marked map[image.Point]Sign
}

// Draw paints a scene over the whole of img.
func (r *Renderer) Draw(img *image.RGBA, cam canvas.Camera, scene *Scene) {
	r.DrawOn(canvas.New(img), cam, scene)
}

// DrawOn draws a scene over the whole of a canvas.
func (r *Renderer) DrawOn(c *canvas.Canvas, cam canvas.Camera, scene *Scene) {
	r.game.Begin(c, cam, &scene.Scene)
	r.Frame = &r.game.Frame
	r.game.DrawScenery()
	if scene.Guides {
		r.drawGrid()
	}
	r.game.DrawLevel()
	if scene.Guides {
		r.drawGuides()
	}
	r.drawPaths(scene.Paths)
	r.game.DrawLooseBodies()
	r.drawGhosts(scene.Ghosts)
	r.game.DrawCharacters()
	r.drawGhostLabels(scene.Ghosts)
	r.drawMarkers(scene.Markers)
}

// Thumbnail returns a picture of a whole level at its start.
func Thumbnail(level *sim.Level, own *images.Set, size image.Point, theme *art.Theme) *image.RGBA {
	img, cam := image.NewRGBA(image.Rectangle{Max: size}), canvas.Camera{Size: size}
	cam.Fit(level.Bounds(), 0)
	scene := &art.Scene{World: sim.Compile(level).NewWorld(), Theme: theme, Scale: 0.75, Images: own}
	new(art.Renderer).Draw(img, cam, scene)
	return img
}
