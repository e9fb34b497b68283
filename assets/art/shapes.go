package art

import (
	"retake/assets/canvas"
	"retake/sim"
)

// drawShapes shows, over all art, the boxes that the rules go by.
func (r *Renderer) drawShapes() {
	stage := r.World.Stage
	for e := range stage.EntitiesAndPieces() {
		if !e.Kind.Has(sim.Moving) && e.Box().Overlaps(r.Visible) && !r.Hides(e) {
			r.drawShape(e, r.View.Rect(e.Box()))
		}
	}
	for i, info := range stage.Bodies {
		if body := &r.World.Bodies[i]; body.Is(sim.Alive) && body.Box.Overlaps(r.Visible) && !r.HidesBody(info) {
			r.drawShape(info.Entity, r.Lagged(body.Box, body.Moved))
		}
	}
}

// drawShape tells what blocks, what kills and what is only touched apart.
func (r *Renderer) drawShape(e *sim.Entity, rect canvas.Rect) {
	colour := Dark.Goal
	switch {
	case e.Kind.Has(sim.Hazard):
		colour = Dark.Desync
	case e.Kind.Has(sim.StaticSolid | sim.MovingSolid):
		colour = Dark.Accent
	case e.Kind.Has(sim.Falling):
		colour = Dark.Warning
	}
	if e.Get(sim.OneWay).Flag {
		rect.Max[1] = min(rect.Max[1], rect.Min[1]+3*r.Scale)
	}
	r.Canvas.FillRect(atLeastAPixel(rect), canvas.Fade(colour, 0.25))
	if r.Zoom >= DetailZoom {
		r.Canvas.StrokeRect(rect.Grown(-r.Scale/2), r.Scale, colour)
	}
}
