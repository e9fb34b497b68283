package art

import (
	"image"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// KindIcon returns a square picture of a kind, on a transparent ground. With no images, it shows no sprite.
func KindIcon(kind *sim.Kind, own *images.Set, sizePixels int, theme *Theme) *image.RGBA {
	e, icon := sim.NewEntity(kind.Name, kind, sim.Vec{X: 2 * sim.Unit, Y: 2 * sim.Unit}), styles.of(kind).icon
	if kind.IsPrefab() {
		return prefabIcon(e, sizePixels, theme)
	}
	if size := kind.PropOfType(sim.SizeProp); size != nil {
		const longest = 3 * sim.Unit / 2
		e = e.With(size, sim.Value{Vec: sim.Vec{X: min(e.Size.X, longest), Y: min(e.Size.Y, longest)}})
	}
	if icon.sample != nil {
		e = icon.sample(e)
	}
	shown := e.Box().Grown(sim.Unit/16 + icon.margin)
	shown.Max.Y += icon.headroom
	return portrait(e, shown, sizePixels, Scene{Theme: theme, Images: own, Guides: icon.guide}, icon.mark)
}

// prefabIcon is a plan of the members on a plate, since their art would be too small to see.
func prefabIcon(e *sim.Entity, sizePixels int, theme *Theme) *image.RGBA {
	cam, side := canvas.Camera{Size: image.Pt(sizePixels, sizePixels)}, float64(sizePixels)
	cam.Fit(e.Box(), side/6)
	img := image.NewRGBA(image.Rectangle{Max: cam.Size})
	c := canvas.New(img)
	c.FillRoundRect(c.ClipRect(), side/6, theme.TextMuted)
	c.FillRoundRect(c.ClipRect().Grown(-side/18), side/8, theme.Backdrop)
	for _, member := range e.Expanded() {
		c.FillRect(cam.BoxToScreen(member.Box()).Grown(side/20), theme.KindColour(member.Kind))
	}
	return img
}

// portrait draws an entity by itself.
func portrait(e *sim.Entity, shown sim.Box, sizePixels int, scene Scene, mark Mark) *image.RGBA {
	cam := canvas.Camera{Size: image.Pt(sizePixels, sizePixels)}
	cam.Fit(shown, 0)

	level := &sim.Level{Size: sim.Vec{X: 8 * sim.Unit, Y: 8 * sim.Unit}, Tuning: sim.DefaultTuning()}
	level.Entities = []*sim.Entity{e}
	img, r := image.NewRGBA(image.Rectangle{Max: cam.Size}), Renderer{forIcon: true}
	scene.World = sim.Compile(level).NewWorld()
	r.Begin(canvas.New(img), cam, &scene)
	for marked := range r.wiring.marks {
		r.wiring.marks[marked] = mark
	}
	r.drawBalls()
	r.terrain.draw(&r)
	for d := range depths {
		r.drawFigures(d)
	}
	r.drawPillarLamps()
	return img
}
