package art

import (
	"image"

	"retake/assets/canvas"
	"retake/sim"
)

// KindIcon returns a square picture of a kind, on a transparent ground.
func KindIcon(kind *sim.Kind, sizePixels int, theme *Theme) *image.RGBA {
	e, icon := sim.NewEntity(kind.Name, kind, sim.Vec{X: 2 * sim.Unit, Y: 2 * sim.Unit}), styles.of(kind).icon
	if size := kind.PropOfType(sim.SizeProp); size != nil {
		const longest = 3 * sim.Unit / 2
		e = e.With(size, sim.Value{Vec: sim.Vec{X: min(e.Size.X, longest), Y: min(e.Size.Y, longest)}})
	}
	if icon.sample != nil {
		e = icon.sample(e)
	}
	shown := e.Box().Grown(sim.Unit/16 + icon.margin)
	shown.Max.Y += icon.headroom
	cam := canvas.Camera{Size: image.Pt(sizePixels, sizePixels)}
	cam.Fit(shown, 0)

	level := &sim.Level{Size: sim.Vec{X: 8 * sim.Unit, Y: 8 * sim.Unit}, Tuning: sim.DefaultTuning()}
	level.Entities = []*sim.Entity{e}
	img, r := image.NewRGBA(image.Rectangle{Max: cam.Size}), Renderer{forIcon: true}
	r.Begin(img, cam, &Scene{World: sim.Compile(level).NewWorld(), Theme: theme, Guides: icon.guide})
	for marked := range r.wiring.marks {
		r.wiring.marks[marked] = icon.mark
	}
	r.drawBalls()
	r.terrain.draw(&r)
	for d := range depths {
		r.drawFigures(d)
	}
	r.drawPillarLamps()
	return img
}
