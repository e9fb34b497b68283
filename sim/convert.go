package sim

import (
	"image"
	"slices"
)

// asCells returns the cells that can take an entity's place with nothing lost but its id, if there are any.
func (ms Materials) asCells(e *Entity) (area image.Rectangle, cell Cell, found bool) {
	area = CellsUnder(e.Box())
	if !e.Kind.CanBeMaterial() || !area.In(AllCells) || e.Marks != (Marks{}) {
		return area, NoCell, false
	}
	for _, m := range ms.All() {
		if m.Like.Name != e.Kind.Name {
			continue
		}
		m.Like = e.Kind // A level may have given a built-in kind other defaults.
		cells := m.Entity(area)
		if !slices.ContainsFunc(e.Kind.Props, func(p *Prop) bool { return !e.Get(p).Equal(cells.Get(p)) }) {
			return area, m.Cell, true
		}
	}
	return area, NoCell, false
}

// ConvertedToTerrain returns a copy that plays the same, in which those of the chosen entities are cells that can be.
// One stays if it is off the grid, has no material, is referred to, or would share a cell with something else.
func (l *Level) ConvertedToTerrain(chosen []*Entity) *Level {
	referred := map[string]bool{}
	for _, e := range l.Expanded().Entities {
		for _, id := range e.References() {
			referred[id] = true
		}
	}
	draft, converted := l.Terrain.draft(), map[*Entity]bool{}
	for _, solids := range [...]bool{true, false} { // Where a ladder goes through the ground, the ground gets the cell.
		for _, e := range chosen {
			if isSolid := MaterialOf(e).play() == (play{base: Platform}); isSolid != solids || referred[e.ID] {
				continue
			}
			area, cell, found := l.Materials.asCells(e)
			covers := NoCell
			if solids { // Others may not merge: the top of a one-way platform inside another is still a ledge.
				covers = cell
			}
			if found && draft.holdsOnly(area, covers) {
				draft.fill(area, cell)
				converted[e] = true
			}
		}
	}
	remaining := slices.DeleteFunc(slices.Clone(l.Entities), func(e *Entity) bool { return converted[e] })
	return l.WithEntities(remaining).WithTerrain(draft.done())
}
