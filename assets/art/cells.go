package art

import (
	"image"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// MaterialIcon returns a square picture of one cell, on a transparent ground. The images may be nil.
func MaterialIcon(m sim.Material, sizePixels int, theme *Theme, own *images.Set) *image.RGBA {
	cell := image.Rect(1, 1, 2, 2)
	level := &sim.Level{
		Size: sim.CellBox(cell.Inset(-1)).Max, Tuning: sim.DefaultTuning(),
		Materials: sim.Materials{m}, Terrain: sim.Terrain{}.Filled(cell, m.Cell),
	}
	cam := canvas.Camera{Size: image.Pt(sizePixels, sizePixels)}
	cam.Fit(sim.CellBox(cell), 0)
	img, r := image.NewRGBA(image.Rectangle{Max: cam.Size}), Renderer{forIcon: true}
	r.Begin(canvas.New(img), cam, &Scene{World: sim.Compile(level).NewWorld(), Theme: theme, Images: own})
	r.DrawLevel()
	return img
}

// CellPicture is a MaterialIcon that leaves out the tile sheet.
func CellPicture(m sim.Material, sizePixels int, own *images.Set) *image.RGBA {
	m.Tiles = ""
	return MaterialIcon(m, sizePixels, nil, own)
}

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
