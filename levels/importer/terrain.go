package importer

import (
	"bytes"
	"cmp"
	"image"
	"slices"

	"retake/sim"
)

// terrainTargets are those that cells can be, in the order that they are written.
var terrainTargets = [...]Target{solid, oneWay, ladder, hazard}

// The characters of terrainTargets. Covered ones have their own, so that what is painted in Retake still shows.
const plainCells, coveredCells = "#=H^", "X-L!"

func isTerrain(kind *sim.Kind) bool { return slices.Contains(terrainTargets[:], Target{Kind: kind}) }

// ground is a sort of terrain.
type ground struct {
	Target
	// covered is set where a picture shows it.
	covered bool
}

func (g ground) cell() sim.Cell {
	if g.covered {
		return sim.Cell(coveredCells[slices.Index(terrainTargets[:], g.Target)])
	}
	return sim.Cell(plainCells[slices.Index(terrainTargets[:], g.Target)])
}

func (g ground) entity(box sim.Box) *sim.Entity {
	e := newEntity(g.Target, box)
	if g.covered {
		return e.With(sim.OwnSprite, sim.Value{Sprite: sim.NewSprite(sim.NoImage)})
	}
	return e
}

// terrain holds cells, and as pieces the boxes that are not whole cells.
type terrain struct {
	// rows starts at the bottom.
	rows    [][]byte
	painted map[ground]bool
	pieces  map[ground][]sim.Box
	count   int
}

// mostPieces is twice the rows of the largest map in chunks, and bounds the work of merging.
const mostPieces = 2 << 20

func (t *terrain) overfull() bool { return t.count > mostPieces }

// paint takes a box inside the level. Where a cell holds something else already, the box has a piece there.
func (t *terrain) paint(g ground, box sim.Box) {
	area, cell := sim.CellsUnder(box), byte(g.cell())
	if sim.CellBox(area) != box {
		t.add(g, box)
		return
	}
	t.painted[g] = true
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for len(t.rows) <= y {
			t.rows = append(t.rows, nil)
		}
		t.rows[y] = append(t.rows[y], bytes.Repeat([]byte{byte(sim.NoCell)}, max(0, area.Max.X-len(t.rows[y])))...)
		for x := area.Min.X; x < area.Max.X; x++ {
			if held := t.rows[y][x]; held == byte(sim.NoCell) {
				t.rows[y][x] = cell
			} else if held != cell {
				t.add(g, sim.CellBox(image.Rect(x, y, x+1, y+1)))
			}
		}
	}
}

func (t *terrain) add(g ground, box sim.Box) {
	pieces := t.pieces[g]
	if n := len(pieces); n > 0 && continues(pieces[n-1], box) {
		pieces[n-1] = pieces[n-1].Union(box)
		return
	}
	t.pieces[g], t.count = append(pieces, box), t.count+1
}

// addTo gives the level its cells, their materials, and the pieces as entities.
func (t *terrain) addTo(level *sim.Level, ids *identities) {
	var rows []string
	for _, row := range slices.Backward(t.rows) {
		rows = append(rows, string(row))
	}
	level.Terrain = sim.TerrainOf(rows...)
	pieces := map[*sim.Kind][]*sim.Entity{}
	for _, target := range terrainTargets {
		for _, g := range []ground{{target, false}, {target, true}} {
			if g.covered && t.painted[g] {
				material := sim.Material{Cell: g.cell(), Like: g.Kind, OneWay: g.OneWay, Tiles: sim.NoImage}
				level.Materials = append(level.Materials, material)
			}
			boxes := joinBoxes(target, t.pieces[g])
			for _, box := range boxes[:min(len(boxes), sim.MaxEntities+1)] {
				pieces[g.Kind] = append(pieces[g.Kind], g.entity(box))
			}
		}
	}
	for _, kind := range kinds.All() {
		level.Entities = append(level.Entities, ids.named(kind.Name, pieces[kind])...)
	}
}

// continues reports whether next starts in or at the end of the same row.
func continues(row, next sim.Box) bool {
	return row.Min.Y == next.Min.Y && row.Max.Y == next.Max.Y && row.Min.X <= next.Min.X && next.Min.X <= row.Max.X
}

func joinRows(boxes []sim.Box) []sim.Box {
	slices.SortFunc(boxes, func(a, b sim.Box) int {
		return int(cmp.Or(a.Min.Y-b.Min.Y, a.Max.Y-b.Max.Y, a.Min.X-b.Min.X))
	})
	joined := boxes[:0]
	for _, box := range boxes {
		if n := len(joined); n > 0 && continues(joined[n-1], box) {
			joined[n-1] = joined[n-1].Union(box)
		} else {
			joined = append(joined, box)
		}
	}
	return joined
}

func transpose(boxes []sim.Box) []sim.Box {
	for i, b := range boxes {
		boxes[i] = sim.Box{Min: sim.Vec{X: b.Min.Y, Y: b.Min.X}, Max: sim.Vec{X: b.Max.Y, Y: b.Max.X}}
	}
	return boxes
}

// joinBoxes joins boxes into rows, and equal rows into blocks. Each row of one-way platforms is a floor, and stays one.
func joinBoxes(target Target, boxes []sim.Box) []sim.Box {
	boxes = joinRows(boxes)
	if target.OneWay {
		return boxes
	}
	return joinRows(transpose(joinRows(transpose(boxes))))
}
