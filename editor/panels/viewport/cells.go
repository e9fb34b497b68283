package viewport

import (
	"fmt"
	"image"

	"retake/assets/canvas"
	"retake/editor/tools"
	"retake/sim"
)

// drawCellTool shows the selected cells, and those that the tool in hand is over.
func (v *Viewport) drawCellTool() {
	t, theme := v.tab(), v.scene.Theme
	if t.HasCells() {
		r := v.onScreen(sim.CellBox(t.SelectedCells()))
		v.canvas.FillRect(r, canvas.Fade(theme.Accent, 0.15))
		v.canvas.DashedRect(r, 2*v.scale, 5*v.scale, theme.Accent)
	}
	tool, inHand := v.workspace.Tool.(tools.CellTool)
	if !inHand {
		return
	}
	under := v.target().Cells
	if under.Empty() || v.overSelectedCells(under) {
		return
	}
	r := v.onScreen(sim.CellBox(under))
	if tool.Paints() && !v.workspace.Hover.Ctrl && t.Gesture() == nil {
		v.canvas.FillRect(r, canvas.Fade(theme.KindColour(t.MaterialInHand().Like), 0.6))
	}
	v.canvas.StrokeRect(r, 1.5*v.scale, theme.Accent)
}

func (v *Viewport) overSelectedCells(under image.Rectangle) bool {
	return v.workspace.Tool == tools.SelectCells && !under.Empty() && under.In(v.tab().SelectedCells())
}

// cellHint is empty unless the pointer is over the level, with a cell tool in hand or with only terrain under it.
func (v *Viewport) cellHint() string {
	t, hover := v.tab(), v.workspace.Hover
	if hover == nil {
		return ""
	}
	at := sim.CellAt(hover.At)
	place := fmt.Sprintf("Cell [%d, %d]", at.X, at.Y)
	material, filled := t.Level().Materials.Of(t.Level().Terrain.At(at.X, at.Y))
	if filled {
		place += ": " + material.String()
	}
	if tool, inHand := v.workspace.Tool.(tools.CellTool); inHand {
		if e := t.PaintableEntityAt(hover.At); e != nil && !filled && t.Gesture() == nil {
			return e.ID + " is an entity, not cells. Terrain > Convert platforms to terrain lets you dig in it."
		}
		return place + ". " + tools.CellToolTexts[tool].Help
	}
	if filled && t.Gesture() == nil && v.target() == (tools.Target{}) {
		return place + ". The tools of the Terrain menu change it."
	}
	return ""
}
