package tools

import (
	"fmt"
	"image"
	"slices"

	"retake/sim"
)

// CellTool is a tool that works on the terrain.
type CellTool int

// The cell tools.
const (
	Brush CellTool = iota
	Eraser
	Line
	Rectangle
	Fill
	Pick
	SelectCells
)

// CellToolTexts has each tool's name, and how it is used.
var CellToolTexts = [...]struct{ Name, Help string }{
	Brush:       {"Brush", "Drag to paint cells. Shift locks an axis, and Ctrl erases."},
	Eraser:      {"Eraser", "Drag to erase cells. Shift locks an axis."},
	Line:        {"Line", "Drag to paint a line as wide as the brush. Shift locks an axis, and Ctrl erases."},
	Rectangle:   {"Rectangle", "Drag to paint a rectangle. Shift leaves it hollow, and Ctrl erases."},
	Fill:        {"Fill", "Click to paint all the equal cells that hang together. Ctrl erases."},
	Pick:        {"Pick", "Click a cell to paint with its material."},
	SelectCells: {"Select cells", "Drag to select cells, and then drag them to move them. Ctrl leaves a copy."},
}

// BrushSizes are the widths of the brush that the editor offers, in cells.
var BrushSizes = []int{1, 2, 3, 4, 6, 8, 12, 16}

// Paint is what the cell tools paint with. Its zero value is a solid brush of one cell.
type Paint struct {
	Material sim.Cell
	// BrushSize is an index in BrushSizes.
	BrushSize int
	// painter is the tool that Pick goes back to.
	painter CellTool
}

// Paints reports whether the tool puts the material in hand on the level.
func (t CellTool) Paints() bool { return t == Brush || t == Line || t == Rectangle || t == Fill }

// Take puts a cell tool in hand.
func (h *Hand) Take(tool CellTool) {
	h.Tool = tool
	if tool.Paints() {
		h.painter = tool
	}
}

// TakeMaterial also takes up the tool that last painted.
func (h *Hand) TakeMaterial(cell sim.Cell) { h.Material, h.Tool = cell, h.painter }

// MaterialInHand is the chosen material or, where this level lacks it, the solid one.
func (b *Board) MaterialInHand() sim.Material {
	materials := b.run.Level().Materials
	if m, found := materials.Of(b.hand.Material); found {
		return m
	}
	return materials.All()[0]
}

// TargetAt implements Tool.
func (t CellTool) TargetAt(b *Board, p Pointer) Target {
	size := 1
	if t == Brush || t == Eraser || t == Line {
		size = BrushSizes[b.hand.BrushSize]
	}
	half := sim.Fixed(size-1) * sim.Unit / 2
	corner := sim.CellAt(p.At.Sub(sim.Vec{X: half, Y: half}))
	return Target{Cells: image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size, size))}}
}

// Begin implements Tool.
func (t CellTool) Begin(b *Board, g *Gesture, target Target) {
	switch t {
	case Pick:
		b.pick(target.Cells.Min)
	case SelectCells:
		b.beginCellSelection(g, target.Cells)
	default:
		b.Select(nil)
		b.beginPainting(g, t, target.Cells)
	}
}

func (b *Board) pick(at image.Point) {
	if cell := b.run.Level().Terrain.At(at.X, at.Y); cell != sim.NoCell {
		b.hand.TakeMaterial(cell)
	} else {
		b.hand.Take(Eraser)
	}
}

// reachableCells is the level, and any terrain that a smaller size has left outside it.
func reachableCells(level *sim.Level) image.Rectangle {
	return sim.CellsUnder(level.Bounds()).Union(level.Terrain.Bounds())
}

func (b *Board) beginPainting(g *Gesture, tool CellTool, start image.Rectangle) {
	level := b.run.Level()
	ink := paintInk{b.MaterialInHand().Cell, sim.CellsUnder(level.Bounds())}
	g.Label = "Paint terrain"
	if tool == Eraser || g.start.Ctrl {
		g.Label, ink = "Erase terrain", paintInk{sim.NoCell, reachableCells(level)}
	}
	under := func(p Pointer) image.Rectangle {
		p.At = g.start.At.Add(g.travel(p))
		return tool.TargetAt(b, p).Cells
	}
	switch tool {
	case Fill:
		g.show(level.WithTerrain(ink.flood(level.Terrain, start.Min)))
		return
	case Line:
		g.drag = func(p Pointer) *sim.Level {
			g.Feedback.Readout = cellsText(start.Union(under(p)))
			return level.WithTerrain(ink.line(level.Terrain, start, under(p)))
		}
	case Rectangle:
		g.drag = func(p Pointer) *sim.Level {
			area := start.Union(tool.TargetAt(b, p).Cells).Intersect(ink.within)
			g.Feedback.Readout = cellsText(area)
			return level.WithTerrain(ink.rectangle(level.Terrain, area, p.Shift))
		}
	default:
		painted, last := level.Terrain, start
		g.drag = func(p Pointer) *sim.Level {
			painted, last = ink.line(painted, last, under(p)), under(p)
			return level.WithTerrain(painted)
		}
	}
	g.dragging = true // The press paints already.
	g.Move(g.start)
}

func cellsText(area image.Rectangle) string { return fmt.Sprintf("%d × %d", area.Dx(), area.Dy()) }

// PaintableEntityAt returns an entity that looks like terrain at a point, but that the cell tools cannot change.
func (b *Board) PaintableEntityAt(p sim.Vec) *sim.Entity {
	hits := b.entitiesAt(p, 0)
	if i := slices.IndexFunc(hits, func(e *sim.Entity) bool { return e.Kind.CanBeMaterial() }); i >= 0 {
		return hits[i]
	}
	return nil
}
