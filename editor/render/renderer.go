package render

import (
	"cmp"
	"image"

	"retake/sim"
)

// Renderer draws scenes. Its zero value is ready, and it belongs to one goroutine at a time.
type Renderer struct{ canvas Canvas }

// Draw paints a scene over the whole of img.
func (r *Renderer) Draw(img *image.RGBA, cam Camera, scene *Scene) {
	c, theme, stage := &r.canvas, cmp.Or(scene.Theme, Dark), scene.World.Stage
	c.Reset(img)
	c.Clear(theme.Backdrop)
	c.FillRect(cam.BoxToScreen(stage.Level.Bounds()), theme.Sky)
	for _, e := range stage.Level.Entities {
		if !e.Kind.Moves() {
			c.FillRect(cam.BoxToScreen(e.Box()), theme.KindColour(e.Kind))
		}
	}
	for i, body := range scene.World.Bodies {
		if body.Is(sim.Alive) {
			c.FillRect(cam.BoxToScreen(body.Box), theme.BodyColour(stage.Bodies[i]))
		}
	}
}

// KindIcon returns a square picture of a kind, on a transparent ground.
func KindIcon(kind *sim.Kind, sizePixels int, theme *Theme) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, sizePixels, sizePixels))
	NewCanvas(img).Clear(theme.KindColour(kind))
	return img
}

// Thumbnail returns a picture of a whole level at its start.
func Thumbnail(level *sim.Level, size image.Point, theme *Theme) *image.RGBA {
	img, cam := image.NewRGBA(image.Rectangle{Max: size}), Camera{Size: size}
	cam.Fit(level.Bounds(), 0)
	new(Renderer).Draw(img, cam, &Scene{World: sim.Compile(level).NewWorld(), Theme: theme})
	return img
}
