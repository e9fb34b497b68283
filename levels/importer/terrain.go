package importer

import (
	"cmp"
	"slices"

	"retake/sim"
)

// terrainTargets are those whose cells merge, in the order that they are written.
var terrainTargets = [...]Target{solid, oneWay, firstWith(sim.Climbable), firstWith(sim.Hazard)}

func isTerrain(kind *sim.Kind) bool { return slices.Contains(terrainTargets[:], Target{Kind: kind}) }

// terrain holds the pieces of each of terrainTargets.
type terrain struct {
	pieces [len(terrainTargets)][]sim.Box
	count  int
}

// mostPieces is twice the rows of the largest map in chunks, and bounds the work of merging.
const mostPieces = 2 << 20

func (t *terrain) overfull() bool { return t.count > mostPieces }

func (t *terrain) add(target Target, box sim.Box) {
	pieces := &t.pieces[slices.Index(terrainTargets[:], target)]
	if n := len(*pieces); n > 0 && continues((*pieces)[n-1], box) {
		(*pieces)[n-1] = (*pieces)[n-1].Union(box)
		return
	}
	*pieces, t.count = append(*pieces, box), t.count+1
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

// merge joins boxes into rows, and equal rows into blocks. Each row of one-way platforms is a floor, and stays one.
func merge(target Target, boxes []sim.Box) []sim.Box {
	boxes = joinRows(boxes)
	if target.OneWay {
		return boxes
	}
	return joinRows(transpose(joinRows(transpose(boxes))))
}
