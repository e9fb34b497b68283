package export

import (
	"image"

	"retake/levels"
	"retake/sim"
)

var likeProp, tilesProp = &sim.Prop{Name: "like", Type: sim.TextProp}, &sim.Prop{Name: "tiles", Type: sim.TextProp}

// terrainOf spells out the built-in materials too, and makes all rows equally long.
func terrainOf(level *sim.Level) (materials map[string]object, rows string) {
	if level.Terrain.Empty() && len(level.Materials) == 0 {
		return nil, ""
	}
	materials = map[string]object{}
	for _, m := range level.Materials.All() {
		entry, e := object{{likeProp, sim.Value{Text: m.Like.Name}}}, m.Entity(image.Rectangle{})
		for _, p := range levels.MaterialProps(m.Like) {
			entry = append(entry, member{p, e.Get(p)})
		}
		if m.Layout != 0 {
			entry = append(entry, member{levels.TileLayout, sim.Value{Choice: levels.LayoutKey(&m.Layout).Text}})
		}
		materials[m.Cell.String()] = append(entry, member{tilesProp, sim.Value{Text: m.Tiles}})
	}
	return materials, levels.FormatCells(level.Terrain, level.Terrain.Bounds().Dx())
}
