package render

import (
	"image"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// KindIcon returns a square picture of a kind, on a transparent ground.
func KindIcon(kind *sim.Kind, sizePixels int, theme *art.Theme) *image.RGBA {
	e := sim.NewEntity(kind.Name, kind, sim.Vec{X: 2 * sim.Unit, Y: 2 * sim.Unit})
	if size := kind.PropOfType(sim.SizeProp); size != nil {
		const longest = 3 * sim.Unit / 2
		e = e.With(size, sim.Value{Vec: sim.Vec{X: min(e.Size.X, longest), Y: min(e.Size.Y, longest)}})
	}
	if kind == sim.Balls {
		e = e.With(kind.Prop("radius"), sim.Value{Number: e.Size.X / 4}).With(kind.Prop("count"), sim.Value{Int: 3})
	}
	level := &sim.Level{Size: sim.Vec{X: 8 * sim.Unit, Y: 8 * sim.Unit}, Tuning: sim.DefaultTuning(), Entities: []*sim.Entity{e}}
	img, cam := image.NewRGBA(image.Rect(0, 0, sizePixels, sizePixels)), canvas.Camera{Size: image.Pt(sizePixels, sizePixels)}
	shown := e.Box().Grown(sim.Unit / 16)
	switch kind {
	case sim.Spawn:
		shown.Max.Y += sim.Unit / 4 // The antenna.
	case sim.Spring:
		shown.Max.Y += sim.Unit / 2 // The arrows.
	case sim.Goal:
		shown = shown.Grown(sim.Unit / 16)
	}
	cam.Fit(shown, 0)

	var r Renderer
	r.begin(img, cam, &Scene{World: sim.Compile(level).NewWorld(), Theme: theme})
	r.cutOut = true
	r.drawBalls()
	r.terrain.draw(&r)
	for d := range depths {
		r.drawFigures(d)
	}
	return img
}

// Thumbnail returns a picture of a whole level at its start.
func Thumbnail(level *sim.Level, size image.Point, theme *art.Theme) *image.RGBA {
	img, cam := image.NewRGBA(image.Rectangle{Max: size}), canvas.Camera{Size: size}
	cam.Fit(level.Bounds(), 0)
	new(Renderer).Draw(img, cam, &Scene{World: sim.Compile(level).NewWorld(), Theme: theme, Scale: 0.75})
	return img
}
