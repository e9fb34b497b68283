package sim

import (
	"image"
	"iter"
	"slices"
)

// Piece is a rectangle of equal cells, as the entity that it plays as.
type Piece struct {
	*Entity
	Cell Cell
}

// rectangles covers the filled cells. It joins each run to one of the same span and cell right below it.
func (t Terrain) rectangles() (areas []image.Rectangle) {
	// below and current hold, from left to right, the indices of the areas that reach a row.
	var below, current []int
	for y := range t.rows {
		next := 0
		for run := range t.Runs(image.Rect(0, y, MaxCells, y+1)) {
			for next < len(below) && areas[below[next]].Min.X < run.X {
				next++
			}
			if next < len(below) {
				area := &areas[below[next]]
				if area.Min.X == run.X && area.Dx() == run.Length && t.At(run.X, y-1) == run.Cell {
					area.Max.Y++
					current = append(current, below[next])
					continue
				}
			}
			current, areas = append(current, len(areas)), append(areas, run.Area())
		}
		below, current = current, below[:0]
	}
	return areas
}

// pieces leaves out the cells of an unknown material, which no valid level has.
func (l *Level) pieces() []Piece {
	areas := l.Terrain.rectangles()
	if len(areas) == 0 {
		return nil
	}
	var samples [256]*Entity
	for _, m := range l.Materials.All() {
		samples[m.Cell] = m.Entity(image.Rectangle{})
	}
	pieces, entities := make([]Piece, 0, len(areas)), make([]Entity, len(areas))
	for i, area := range areas {
		if cell := l.Terrain.At(area.Min.X, area.Min.Y); samples[cell] != nil {
			e, box := &entities[i], CellBox(area)
			*e = *samples[cell]
			e.At, e.Size = box.Min, box.Size()
			pieces = append(pieces, Piece{e, cell})
		}
	}
	return pieces
}

// addPieces puts the terrain with the entities of each kind, so that the rules cannot tell them apart.
func (b *builder) addPieces(byKind [][]*Entity) {
	b.Pieces = b.Level.pieces()
	b.terrainTiles = slices.Grow(b.terrainTiles, len(b.Pieces))
	for _, piece := range b.Pieces {
		i := slices.Index(builtInKinds, piece.Kind.Base())
		byKind[i] = append(byKind[i], piece.Entity)
	}
}

// EntitiesAndPieces walks all that is in play: the level's entities, and then its terrain.
func (s *Stage) EntitiesAndPieces() iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for _, e := range s.Level.Entities {
			if !yield(e) {
				return
			}
		}
		for _, piece := range s.Pieces {
			if !yield(piece.Entity) {
				return
			}
		}
	}
}
