package art

import "retake/sim"

// gatherCells gives the painted terrain the look of the entities that it plays as.
func (r *Renderer) gatherCells() {
	for _, piece := range r.World.Stage.Pieces {
		box := piece.Box()
		if !box.Overlaps(r.Visible) || r.gatherTiled(piece) {
			continue
		}
		if s := r.styleFor(piece.Entity); s.isTerrain != nil && s.isTerrain(piece.Entity) {
			r.terrain.solids = append(r.terrain.solids, box)
		} else {
			r.gatherStrips(piece.Entity, s)
		}
	}
}

// gatherStrips cuts a piece into ladders that are one cell wide, or into spikes that are one cell long.
func (r *Renderer) gatherStrips(piece *sim.Entity, s *style) {
	whole, size, step := piece.Box(), piece.Size, sim.Vec{}
	switch facing := piece.Facing(); {
	case r.Zoom < DetailZoom:
	case piece.Kind.Has(sim.Climbable), facing == sim.Left, facing == sim.Right:
		size.X, step.X = sim.Unit, sim.Unit
	case piece.Kind.Has(sim.Directed):
		size.Y, step.Y = sim.Unit, sim.Unit
	}
	if size == piece.Size {
		r.figures[s.depth] = append(r.figures[s.depth], figure{Entity: piece, style: s, rect: r.View.Rect(whole)})
		return
	}
	for box := sim.BoxAt(piece.At, size); whole.Holds(box); box = box.Offset(step) {
		if box.Overlaps(r.Visible) {
			strip := *piece
			strip.At, strip.Size = box.Min, size
			r.figures[s.depth] = append(r.figures[s.depth], figure{Entity: &strip, style: s, rect: r.View.Rect(box)})
		}
	}
}
