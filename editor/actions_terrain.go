package editor

import (
	"slices"
	"strconv"
	"strings"

	"retake/editor/tools"
	"retake/sim"
)

// CellToolID is the id of the action that picks a cell tool.
func CellToolID(tool tools.CellTool) string {
	return strings.ToLower(strings.ReplaceAll(tools.CellToolTexts[tool].Name, " ", "-"))
}

// MaterialID is the id of the action that picks a material.
func MaterialID(cell sim.Cell) string { return "material-" + cell.String() }

// BrushSizeID is the id of the action that sets a width of the brush.
func BrushSizeID(cells int) string { return "brush-" + strconv.Itoa(cells) }

var cellToolKeys = [...]string{
	tools.Brush: "Shift+B", tools.Eraser: "Shift+E", tools.Line: "Shift+N", tools.Rectangle: "Shift+U",
	tools.Fill: "Shift+G", tools.Pick: "Shift+I", tools.SelectCells: "Shift+V",
}

// materialKeys pick the built-in materials.
var materialKeys = []string{"5", "6", "7", "8"}

func (w *Workspace) terrainActions() []Action {
	var cellTools, materials, sizes []Action
	for i, text := range tools.CellToolTexts {
		tool := tools.CellTool(i)
		cellTools = append(cellTools, Action{
			ID: CellToolID(tool), Label: text.Name, Help: text.Help, Keys: keys(cellToolKeys[tool]),
			Checked: func(*Tab) bool { return w.Tool == tool }, Run: func(*Tab) { w.Take(tool) },
		})
	}
	for i, m := range w.Tab.Level().Materials.All() {
		a := Action{
			ID: MaterialID(m.Cell), Label: m.String(), Help: m.Like.Help,
			Checked: func(t *Tab) bool { return t.MaterialInHand().Cell == m.Cell },
			Run:     func(*Tab) { w.TakeMaterial(m.Cell) },
		}
		if i < len(materialKeys) {
			a.Keys = keys(materialKeys[i])
		}
		materials = append(materials, a)
	}
	for i, size := range tools.BrushSizes {
		sizes = append(sizes, Action{
			ID: BrushSizeID(size), Label: strconv.Itoa(size) + " × " + strconv.Itoa(size), StartsGroup: i == 0,
			Checked: func(*Tab) bool { return w.BrushSize == i }, Run: func(*Tab) { w.BrushSize = i },
		})
	}
	resize := func(id, label, key string, by int) Action {
		return Action{
			ID: id, Label: label, Keys: keys(key), Repeats: true,
			Run: func(*Tab) { w.BrushSize = min(max(w.BrushSize+by, 0), len(tools.BrushSizes)-1) },
		}
	}
	return slices.Concat(
		inMenu("Terrain", cellTools...),
		inMenu("Terrain/Material", materials...),
		inMenu("Terrain/Material", Action{
			ID: "add-material", Label: "Add a material…", StartsGroup: true, Run: (*Tab).AskMaterial,
		}),
		inMenu("Terrain/Brush size",
			resize("smaller-brush", "Smaller brush", "9", -1), resize("larger-brush", "Larger brush", "0", 1),
		),
		inMenu("Terrain/Brush size", sizes...),
		inMenu("Terrain", Action{
			ID: "convert-to-terrain", Label: "Convert platforms to terrain", StartsGroup: true,
			Help:    "The selected platforms, spikes and ladders, or else all of them, become cells that play the same.",
			Enabled: func(t *Tab) bool { return t.Level().Has(sim.Paintable) }, Run: (*Tab).ConvertToTerrain,
		}),
	)
}
