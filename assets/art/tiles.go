package art

import (
	"image"
	"iter"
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

func (r *Renderer) drawTiles() {
	level := r.World.Stage.Level
	for cell, tiles := range &r.sheets.ofCell {
		if tiles == nil || tiles == noTiles || r.tiled[cell].Empty() {
			continue
		}
		cells := r.tiled[cell].Intersect(sim.CellsUnder(r.Visible))
		rows := make([]cellRow, 0, cells.Dy())
		for y := cells.Max.Y - 1; y >= cells.Min.Y; y-- {
			rows = append(rows, cellRow{y, level.Terrain.Row(y + 1), level.Terrain.Row(y), level.Terrain.Row(y - 1)})
		}
		shape := tiling{tiles, sim.Cell(cell), sim.CellsUnder(level.Bounds()), r.View.Origin, r.Zoom}
		canvas.DrawCompound(r.Canvas, shape, rows, func(row *cellRow) image.Rectangle {
			return canvas.PixelsOf(r.View.Rect(sim.CellBox(image.Rect(cells.Min.X, row.y, cells.Max.X, row.y+1))))
		})
	}
}

// tiling is a canvas.Compound of rows, from the top down. It picks each cell's tile by its neighbours.
type tiling struct {
	tiles   *images.Tiles
	cell    sim.Cell
	inLevel image.Rectangle
	origin  canvas.Point
	zoom    float64
}

type cellRow struct {
	y                   int
	above, cells, below string
}

func (t tiling) Paint(c *canvas.Canvas, rows iter.Seq[cellRow]) {
	var near []string
	var last cellRow
	for last = range rows {
		if near == nil {
			near = append(near, last.above)
		}
		near = append(near, last.cells)
	}
	terrain, bottom := sim.TerrainOf(append(near, last.below)...), last.y-1
	inLevel := t.inLevel.Sub(image.Pt(0, bottom))
	c.PaintTiles(t.origin, t.zoom, func(x, y int) *canvas.Bitmap {
		if terrain.At(x, y-bottom) != t.cell {
			return nil
		}
		return t.tiles[images.NeighboursIn(terrain, inLevel, x, y-bottom)]
	})
}

// gatherTiled reports whether a piece is left to drawTiles.
func (r *Renderer) gatherTiled(piece sim.Piece) bool {
	if r.sheets.ofCell[piece.Cell] == nil {
		return false
	}
	r.tiled[piece.Cell] = r.tiled[piece.Cell].Union(sim.CellsUnder(piece.Box()))
	return true
}
