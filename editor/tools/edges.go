package tools

import "retake/sim"

// Edges says which sides a resize moves: on each axis -1 for the low one, 1 for the high one, or 0.
type Edges struct{ X, Y int }

// edgesAt finds a selected entity's side under the pointer. Whole sides drag, not only grips on them.
func (b *Board) edgesAt(p Pointer) (*sim.Entity, Edges) {
	for _, e := range b.gripped() {
		if edges := edgesOf(e, p); edges != (Edges{}) {
			return e, edges
		}
	}
	return nil, Edges{}
}

func edgesOf(e *sim.Entity, p Pointer) Edges {
	box, reach := e.Box(), edgeReach*p.Pixel
	if e.Kind.PropOfType(sim.SizeProp) == nil || !box.Grown(reach).Contains(p.At) {
		return Edges{}
	}
	side := func(at, low, high sim.Fixed) int {
		inward := min(reach, (high-low)/4) // A thin entity keeps a middle to be moved by.
		switch {
		case at <= low+inward:
			return -1
		case at >= high-inward:
			return 1
		}
		return 0
	}
	return Edges{side(p.At.X, box.Min.X, box.Max.X), side(p.At.Y, box.Min.Y, box.Max.Y)}
}

// nearestEdge takes one side of a corner: the one that the pointer is further beyond.
func nearestEdge(e *sim.Entity, p Pointer) Edges {
	edges := edgesOf(e, p)
	if edges.X == 0 || edges.Y == 0 {
		return edges
	}
	out := p.At.Sub(edges.beyond(e.Box(), e.Box().Centre()))
	if out.X*sim.Fixed(edges.X) >= out.Y*sim.Fixed(edges.Y) {
		return Edges{X: edges.X}
	}
	return Edges{Y: edges.Y}
}

// beyond moves a point to just outside those sides of a box.
func (e Edges) beyond(box sim.Box, at sim.Vec) sim.Vec {
	return sim.Vec{
		X: [...]sim.Fixed{box.Min.X - 1, at.X, box.Max.X}[e.X+1],
		Y: [...]sim.Fixed{box.Min.Y - 1, at.Y, box.Max.Y}[e.Y+1],
	}
}

// pushedInBy reports whether a travel is mostly inward across a single edge.
func (e Edges) pushedInBy(travel sim.Vec) bool {
	inward := -travel.X*sim.Fixed(e.X) - travel.Y*sim.Fixed(e.Y)
	return 2*inward > travel.X.Abs()+travel.Y.Abs()
}

// Of returns the sides of a box, as boxes with no thickness.
func (e Edges) Of(box sim.Box) (sides []sim.Box) {
	for _, side := range []Edges{{X: e.X}, {Y: e.Y}} {
		if side != (Edges{}) {
			sides = append(sides, sim.Box{Min: side.beyond(box, box.Min), Max: side.beyond(box, box.Max)})
		}
	}
	return sides
}
