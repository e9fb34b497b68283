package tiledmap

import (
	"cmp"
	"image"
	"slices"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/levels"
	"retake/sim"
)

// The pixels in a unit: without tile sheets, and at most.
const usualUnit, largestUnit = 32, 256

func (x *exporter) paintedMaterials() []sim.Material {
	var painted [256]bool
	for run := range x.level.Terrain.Runs(sim.AllCells) {
		painted[run.Cell] = true
	}
	return slices.DeleteFunc(x.level.Materials.All(), func(m sim.Material) bool { return !painted[m.Cell] })
}

// sheetOf is nil for a material with no sheet that can be shown.
func (x *exporter) sheetOf(m sim.Material) (*canvas.Bitmap, images.Layout) {
	if sheet, _ := x.set.Get(m.Tiles); sheet != nil {
		if layout, err := images.Layout(m.Layout).Of(sheet.Size()); err == nil {
			return sheet, layout
		}
	}
	return nil, images.Single
}

// unit is the side of the largest tile, so that none loses detail.
func (x *exporter) unit(materials []sim.Material) (side int) {
	for _, m := range materials {
		if sheet, layout := x.sheetOf(m); sheet != nil {
			side = max(side, sheet.Size().X/layout.Grid().X, sheet.Size().Y/layout.Grid().Y)
		}
	}
	return min(cmp.Or(side, usualUnit), largestUnit)
}

// tilesOf returns a material's sheet, with its tiles scaled to the map's.
func (x *exporter) tilesOf(m sim.Material) (name string, img image.Image, layout images.Layout) {
	unit, e := x.file.TileWidth, m.Entity(image.Rectangle{})
	switch sheet, layout := x.sheetOf(m); {
	case sheet != nil:
		return m.Tiles, stretched(sheet, layout.Grid().Mul(unit), false), layout
	case m.Tiles == sim.NoImage:
		return sim.NoImage, image.NewRGBA(image.Rect(0, 0, unit, unit)), images.Single
	case m.Like.Has(sim.StaticSolid) && !m.OneWay && e.Get(sim.OwnSprite).Sprite == nil:
		return m.Like.Name, images.Template(images.Blob, unit), images.Blob
	}
	return m.Like.Name, art.CellPicture(m, unit, x.set), images.Single
}

// addMaterial returns the global tile id of a cell, by its images.Neighbours.
func (x *exporter) addMaterial(m sim.Material) (gids []uint32) {
	name, img, layout := x.tilesOf(m)
	set, e := x.addTileset(name, x.encode(img), layout.Grid()), m.Entity(image.Rectangle{})
	all := properties{text(CellProperty, m.Cell.String()), text(LikeProperty, m.Like.Base().Name)}
	for _, p := range levels.MaterialProps(m.Like) {
		all = append(all, x.propertiesOf(p, e.Get(p))...)
	}
	var shapes *layer
	if m.Like.Has(sim.StaticSolid) { // Engines take any shape for an obstacle.
		shapes = newObjectLayer("", rectangle(1, canvas.RectOf(image.Rect(0, 0, set.TileWidth, set.TileHeight))))
	}
	for id := range set.TileCount {
		set.Tiles = append(set.Tiles, tile{ID: id, Type: m.Like.Name, Properties: all, Shapes: shapes})
	}
	for _, number := range layout.Numbers() {
		gids = append(gids, set.FirstGID+uint32(number))
	}
	return gids
}

func (x *exporter) terrainLayer(materials []sim.Material) *layer {
	var gidsOf [256][]uint32
	for _, m := range materials {
		gidsOf[m.Cell] = x.addMaterial(m)
	}
	l := newLayer("layer", "tilelayer", "terrain")
	l.Width, l.Height = x.file.Width, x.file.Height
	gids, terrain, inLevel := make([]uint32, l.Width*l.Height), x.level.Terrain, sim.CellsUnder(x.level.Bounds())
	for run := range terrain.Runs(sim.AllCells) {
		row := gids[(l.Height-1-run.Y)*l.Width:]
		for column := run.X; column < run.X+run.Length; column++ {
			row[column] = gidsOf[run.Cell][images.NeighboursIn(terrain, inLevel, column, run.Y)]
		}
	}
	l.fill(gids)
	return l
}
