package tools

import (
	"cmp"
	"slices"

	"retake/sim"
)

// Axis is a direction to arrange along.
type Axis int

// The axes.
const (
	Horizontal Axis = iota
	Vertical
)

func (a Axis) of(v sim.Vec) sim.Fixed {
	if a == Vertical {
		return v.Y
	}
	return v.X
}

func (a Axis) with(v sim.Vec, value sim.Fixed) sim.Vec {
	if a == Vertical {
		return sim.Vec{X: v.X, Y: value}
	}
	return sim.Vec{X: value, Y: v.Y}
}

// Alignment is a share of the way from the low edge to the high one, in halves.
type Alignment sim.Fixed

// The alignments.
const (
	AlignLow Alignment = iota
	AlignMiddle
	AlignHigh
)

// Align lines the selection up with an edge or the middle of its bounds.
func (b *Board) Align(axis Axis, to Alignment) {
	b.editSelected("Align", func(c *Edit, entities []*sim.Entity) {
		bounds := sim.BoundsOf(b.Selected())
		c.Level = replacing(c.Level, entities, func(e *sim.Entity) *sim.Entity {
			slack := axis.of(bounds.Size()) - axis.of(e.Size)
			return cornerTo(e, axis.with(e.Box().Min, snap(axis.of(bounds.Min)+slack/2*sim.Fixed(to), sim.Milli)))
		})
	})
}

// Distribute evens out the gaps between the selection's first and last entity.
func (b *Board) Distribute(axis Axis) {
	b.editSelected("Distribute", func(c *Edit, entities []*sim.Entity) {
		low := func(e *sim.Entity) sim.Fixed { return axis.of(e.Box().Min) }
		slices.SortStableFunc(entities, func(a, b *sim.Entity) int { return cmp.Compare(low(a), low(b)) })
		first, last := entities[0], entities[len(entities)-1]
		free := int64(axis.of(last.Box().Max) - low(first))
		for _, e := range entities {
			free -= int64(axis.of(e.Size))
		}
		places, filled := map[string]sim.Fixed{}, int64(low(first))
		for i, e := range entities {
			places[e.ID] = snap(sim.Fixed(filled+free*int64(i)/int64(max(1, len(entities)-1))), sim.Milli)
			filled += int64(axis.of(e.Size))
		}
		placed := func(e *sim.Entity) *sim.Entity { return cornerTo(e, axis.with(e.Box().Min, places[e.ID])) }
		c.Level = replacing(c.Level, entities, placed)
	})
}

// Flip mirrors the selection within its bounds, travel and paths included.
func (b *Board) Flip(axis Axis) {
	if b.HasCells() {
		b.flipCells(axis)
		return
	}
	b.editSelected("Flip", func(c *Edit, entities []*sim.Entity) {
		bounds := sim.BoundsOf(entities)
		flipped := func(e *sim.Entity) *sim.Entity { return e.Flipped(bounds, axis == Horizontal) }
		c.Level = replacing(c.Level, entities, flipped)
	})
}
