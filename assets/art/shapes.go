package art

import (
	"image"
	"image/color"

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
	switch {
	case r.Zoom < DetailZoom:
	case e.ID == sim.TerrainID && !e.Get(sim.OneWay).Flag:
		r.outlineCells(sim.CellsUnder(e.Box()), colour)
	default:
		r.Canvas.StrokeRect(rect.Grown(-r.Scale/2), r.Scale, colour)
	}
}

// outlineCells leaves out the edges at which a piece of terrain goes on into the next.
func (r *Renderer) outlineCells(piece image.Rectangle, colour color.NRGBA) {
	terrain, whole := r.World.Stage.Level.Terrain, r.View.Rect(sim.CellBox(piece))
	r.Canvas.FillRect(canvas.RectAt(whole.Min[0], whole.Min[1], r.Scale, whole.Height()), colour)
	r.Canvas.FillRect(canvas.RectAt(whole.Max[0]-r.Scale, whole.Min[1], r.Scale, whole.Height()), colour)
	cell, seen := terrain.At(piece.Min.X, piece.Min.Y), piece.Intersect(sim.CellsUnder(r.Visible))
	for x := seen.Min.X; x < seen.Max.X; x++ {
		left := whole.Min[0] + float64(x-piece.Min.X)*r.Zoom
		if terrain.At(x, piece.Max.Y) != cell {
			r.Canvas.FillRect(canvas.RectAt(left, whole.Min[1], r.Zoom, r.Scale), colour)
		}
		if terrain.At(x, piece.Min.Y-1) != cell {
			r.Canvas.FillRect(canvas.RectAt(left, whole.Max[1]-r.Scale, r.Zoom, r.Scale), colour)
		}
	}
}
