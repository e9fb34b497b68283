package tools

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"retake/levels"
	"retake/sim"
)

// cellSelection is a rectangle of the terrain. It floats: moving it on uncovers what it was moved over.
type cellSelection struct {
	area image.Rectangle
	// cells are those that are selected, counted from the area's corner. Under is the terrain without them.
	cells, under sim.Terrain
}

func (s cellSelection) terrain() sim.Terrain {
	return s.under.Pasted(s.cells, sim.AllCells, s.area.Min)
}

// movedWithin stops at the bounds, so that no cell is lost over an edge.
func (s cellSelection) movedWithin(bounds image.Rectangle, by image.Point) cellSelection {
	corner, last := s.area.Min.Add(by), bounds.Max.Sub(s.area.Size())
	corner = image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
	s.area = s.area.Add(corner.Sub(s.area.Min))
	return s
}

// SelectedCells is empty unless cells are selected, which they never are together with entities or ticks.
func (b *Board) SelectedCells() image.Rectangle { return b.cells.area }

// HasCells reports whether cells are selected.
func (b *Board) HasCells() bool { return !b.cells.area.Empty() }

func lifted(terrain sim.Terrain, area image.Rectangle) cellSelection {
	return cellSelection{area, sim.Terrain{}.Pasted(terrain, area, area.Min.Mul(-1)), terrain.Filled(area, sim.NoCell)}
}

// floating is the selection, lifted anew if something else has changed the terrain.
func (b *Board) floating() cellSelection {
	if terrain := b.run.Level().Terrain; !b.cells.terrain().Equal(terrain) {
		return lifted(terrain, b.cells.area)
	}
	return b.cells
}

func (b *Board) beginCellSelection(g *Gesture, start image.Rectangle) {
	level := b.run.Level()
	bounds := reachableCells(level)
	if !start.In(b.cells.area) {
		b.Select(nil)
		g.drag = func(p Pointer) *sim.Level {
			b.cells = cellSelection{area: start.Union(SelectCells.TargetAt(b, p).Cells).Intersect(bounds)}
			g.Feedback.Readout = cellsText(b.cells.area)
			return nil
		}
		return
	}
	held := b.floating()
	g.Label = "Move cells"
	if g.start.Ctrl || g.start.Alt {
		g.Label, held.under = "Copy cells", level.Terrain
	}
	g.drag = func(p Pointer) *sim.Level {
		b.cells = held.movedWithin(bounds, sim.CellAt(g.start.At.Add(g.travel(p))).Sub(start.Min))
		g.Feedback.Readout = sim.CellBox(b.cells.area).Min.String()
		return level.WithTerrain(b.cells.terrain())
	}
}

// editCells makes one step of a change to the selected cells.
func (b *Board) editCells(label string, change func(c *Edit, s cellSelection) cellSelection) {
	_ = b.edit(label, func(c *Edit) error {
		b.cells = change(c, b.floating())
		c.Level = c.Level.WithTerrain(b.cells.terrain())
		return nil
	})
}

// nudgeCells goes a whole cell, whatever the snap step.
func (b *Board) nudgeCells(by sim.Vec) {
	sign := func(f sim.Fixed) int { return int(min(max(f, -1), 1)) }
	b.editCells("Move cells", func(c *Edit, s cellSelection) cellSelection {
		c.MergeKey = b.selections
		return s.movedWithin(reachableCells(c.Level), image.Pt(sign(by.X), sign(by.Y)))
	})
}

func (b *Board) deleteCells() {
	b.editCells("Delete cells", func(_ *Edit, s cellSelection) cellSelection { return cellSelection{under: s.under} })
}

func (b *Board) duplicateCells() {
	b.editCells("Duplicate cells", func(c *Edit, s cellSelection) cellSelection {
		s.under = c.Level.Terrain
		return s.movedWithin(reachableCells(c.Level), image.Pt(s.area.Dx(), 0))
	})
}

func (b *Board) flipCells(axis Axis) {
	b.editCells("Flip cells", func(_ *Edit, s cellSelection) cellSelection {
		runs := slices.Collect(s.cells.Runs(sim.AllCells))
		for i, run := range runs {
			if axis == Horizontal {
				runs[i].X = s.area.Dx() - run.X - run.Length
			} else {
				runs[i].Y = s.area.Dy() - run.Y - 1
			}
		}
		s.cells = sim.Terrain{}.With(runs...)
		return s
	})
}

func (b *Board) copyCells() {
	cells := b.floating().cells
	if cells.Empty() {
		b.user.Warn("The selected cells are all empty.")
		return
	}
	b.user.SetClipboard(levels.FormatTerrain(cells))
	b.user.Say("Copied " + cellsText(b.cells.area) + " cells.")
}

// pasteCells puts them around the pointer, and leaves them selected with the tool that moves them.
func (b *Board) pasteCells(text string) {
	cells, err := levels.ParseTerrain(b.run.Level(), "clipboard", []byte(text))
	if err != nil {
		b.user.Warn("Cannot paste: " + err.Error())
		return
	}
	centre := b.PointedAt()
	b.Select(nil)
	b.hand.Take(SelectCells)
	b.editCells("Paste cells", func(c *Edit, _ cellSelection) cellSelection {
		pasted := cellSelection{cells.Bounds(), cells, c.Level.Terrain}
		return pasted.movedWithin(reachableCells(c.Level), sim.CellAt(centre).Sub(pasted.area.Size().Div(2)))
	})
}

// convertible lists what ConvertToTerrain tries: of the selection or else of the level, what is unlocked and static.
func (b *Board) convertible() []*sim.Entity {
	all := len(b.Selected()) == 0
	return b.entitiesWhere(func(e *sim.Entity) bool {
		return e.Kind.CanBeMaterial() && !IsMarked(e) && (all || b.selection[e.ID])
	})
}

const whyNotConverted = "off the grid, overlapping other cells, referred to, or with no material like it"

// ConvertToTerrain turns entities into cells that play the same.
func (b *Board) ConvertToTerrain() {
	_ = b.edit("Convert to terrain", func(c *Edit) error {
		chosen, before := b.convertible(), len(c.Level.Entities)
		c.Level = c.Level.ConvertedToTerrain(chosen)
		switch converted := before - len(c.Level.Entities); converted {
		case 0:
			return errors.New("nothing can become terrain: each is " + whyNotConverted)
		case len(chosen):
			b.user.Say("Converted " + describe(chosen) + " to terrain.")
		default:
			b.user.Warn(fmt.Sprintf("Converted %d of %d. Each of the rest is %s.", converted, len(chosen), whyNotConverted))
		}
		return nil
	})
}
