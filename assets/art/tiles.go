package art

import (
	"slices"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/sim"
)

// tileSheets are those of the materials that have one. They are cut up once for each set of images.
type tileSheets struct {
	images    *images.Set
	materials sim.Materials
	// ofCell is nil for a cell that has the built-in art.
	ofCell [256]*images.Tiles
}

var noTiles = new(images.Tiles)

func (s *tileSheets) follow(set *images.Set, materials sim.Materials) {
	if s.images == set && slices.Equal(s.materials, materials) {
		return
	}
	*s = tileSheets{images: set, materials: materials}
	for _, m := range materials.All() {
		sheet, err := set.Get(m.Tiles)
		if sheet != nil {
			s.ofCell[m.Cell], err = images.TilesOf(sheet, images.Layout(m.Layout))
		}
		if err != nil {
			s.ofCell[m.Cell], _ = images.TilesOf(placeholder, images.Single) // Any image is a single tile.
		} else if m.Tiles == sim.NoImage && set != nil {
			s.ofCell[m.Cell] = noTiles
		}
	}
}

// drawTiles picks each cell's tile by its neighbours.
func (r *Renderer) drawTiles() {
	level := r.World.Stage.Level
	inLevel, whole := sim.CellsUnder(level.Bounds()), r.Canvas.Clip()
	defer r.Canvas.SetClip(whole)
	for cell, tiles := range &r.sheets.ofCell {
		if tiles == nil || tiles == noTiles || r.tiled[cell].Empty() {
			continue
		}
		r.Canvas.SetClip(canvas.PixelsOf(r.View.Rect(sim.CellBox(r.tiled[cell])).Intersect(canvas.RectOf(whole))))
		r.Canvas.DrawTiles(r.View.Origin, r.Zoom, func(x, y int) *canvas.Bitmap {
			if level.Terrain.At(x, y) != sim.Cell(cell) {
				return nil
			}
			return tiles[images.NeighboursIn(level.Terrain, inLevel, x, y)]
		})
	}
}

// gatherTiled reports whether a piece is left to drawTiles.
func (r *Renderer) gatherTiled(piece sim.Piece) bool {
	if r.sheets.ofCell[piece.Cell] == nil {
		return false
	}
	r.tiled[piece.Cell] = r.tiled[piece.Cell].Union(sim.CellsUnder(piece.Box()))
	return true
}
