package tools

import (
	"slices"
	"sync"

	"retake/editor/document"
	"retake/sim"
)

// Select is the tool that picks, moves, resizes and wires.
type Select struct{}

// TargetAt implements Tool.
func (Select) TargetAt(b *Board, p Pointer) Target {
	if h, found := b.handleAt(p); found {
		return Target{Handle: &h}
	}
	if e, edges := b.edgesAt(p); e != nil {
		return Target{Entity: e, Edges: edges}
	}
	return Target{Entity: b.entityAt(p)}
}

// entityAt prefers one that is selected. It is nil where there is none.
func (b *Board) entityAt(p Pointer) *sim.Entity {
	hits := b.entitiesAt(p.At, pickSlop*p.Pixel)
	if len(hits) == 0 {
		return nil
	}
	return hits[max(0, slices.IndexFunc(hits, func(e *sim.Entity) bool { return b.selection[e.ID] }))]
}

// Begin implements Tool.
func (Select) Begin(b *Board, g *Gesture, target Target) {
	switch {
	case target.Handle != nil && target.Handle.Role == WireHandle:
		b.beginWire(g, *target.Handle)
	case target.Handle != nil:
		b.beginHandle(g, *target.Handle)
	case target.Edges != Edges{}:
		b.beginResize(g, target.Entity, target.Edges)
	case target.Entity != nil:
		b.beginMove(g, target.Entity)
	default:
		b.beginMarquee(g)
	}
}

func (b *Board) beginMove(g *Gesture, grabbed *sim.Entity) {
	before := b.selection
	switch {
	case before[grabbed.ID]:
	case g.start.Shift:
		b.Select(before.Toggled(grabbed.ID))
	default:
		b.Select(document.SelectionOf(grabbed))
	}
	level, entities := b.run.Level(), unlockedAmong(b.Selected())
	g.Hint = travelHint + " Alt moves a copy."
	held, originals := b.selection, b.Selected()
	copies := sync.OnceValue(func() []*sim.Entity { return b.copiesFor(level, originals) })
	g.drag = func(p Pointer) *sim.Level {
		at := draggedVec(grabbed.At, g.travel(p), b.snapStep(p))
		g.Feedback.Readout = at.String()
		move := movedBy(at.Sub(grabbed.At))
		if !p.Alt {
			g.Label = "Move " + describe(entities)
			b.KeepSelected(held)
			return replacing(level, entities, move)
		}
		g.Label = "Duplicate " + describe(originals)
		if at == grabbed.At || len(copies()) == 0 { // A copy would hide its original.
			b.KeepSelected(held)
			return nil
		}
		b.KeepSelected(document.SelectionOf(copies()...))
		return replacing(adding(level, copies()...), copies(), move).WithoutLooseEnds()
	}
	isGrabbed := func(e *sim.Entity) bool { return e.ID == grabbed.ID }
	g.click = func(p Pointer) *sim.Level {
		switch hits := b.entitiesAt(g.start.At, pickSlop*p.Pixel); {
		case !before[grabbed.ID]:
		case g.start.Shift:
			b.Select(before.Toggled(grabbed.ID))
		case len(before) == 1 && len(hits) > 0: // Clicking again goes on to what is underneath.
			b.Select(document.SelectionOf(hits[(slices.IndexFunc(hits, isGrabbed)+1)%len(hits)]))
		default:
			b.Select(document.SelectionOf(grabbed))
		}
		return nil
	}
}

// beginMarquee takes what the box holds or, with Ctrl, all that it touches.
func (b *Board) beginMarquee(g *Gesture) {
	if !g.start.Shift {
		b.Select(nil)
	}
	kept := b.selection
	g.Hint = "Selects what is wholly inside. With Ctrl, all that it touches."
	g.drag = func(p Pointer) *sim.Level {
		box := sim.Box{Min: p.At, Max: p.At}.Union(sim.Box{Min: g.start.At, Max: g.start.At})
		g.Feedback.Marquee = &box
		isOutside := func(e *sim.Entity) bool {
			return !box.Grown(edgeReach*p.Pixel).Holds(e.Box()) && (!p.Ctrl || !box.Overlaps(e.Box()))
		}
		b.Select(kept.With(document.SelectionOf(slices.DeleteFunc(b.selectable(), isOutside)...)))
		return nil
	}
}

func (b *Board) beginResize(g *Gesture, grabbed *sim.Entity, edges Edges) {
	b.beginMove(g, grabbed) // For what a click does.
	level, sides := b.run.Level(), [...]int{Horizontal: edges.X, Vertical: edges.Y}
	hasNoSize := func(e *sim.Entity) bool { return e.Kind.PropOfType(sim.SizeProp) == nil }
	entities := slices.DeleteFunc(unlockedAmong(b.Selected()), hasNoSize)
	g.Label, g.Hint = "Resize "+describe(entities), travelHint
	g.drag = func(p Pointer) *sim.Level {
		step, by := b.snapStep(p), g.travel(p)
		resized := func(e *sim.Entity) *sim.Entity {
			box := e.Box()
			for _, axis := range []Axis{Horizontal, Vertical} {
				least := min(step, axis.of(e.Size))
				shift := func(edge sim.Vec) sim.Fixed { return dragged(axis.of(edge), axis.of(by), step) - axis.of(edge) }
				if low, high := axis.of(box.Min), axis.of(box.Max); sides[axis] < 0 {
					box.Min = axis.with(box.Min, min(low+shift(grabbed.At), high-least))
				} else if sides[axis] > 0 {
					box.Max = axis.with(box.Max, max(high+shift(grabbed.Box().Max), low+least))
				}
			}
			return withBox(e, box)
		}
		g.Feedback.Readout = sizeText(resized(grabbed).Size)
		return replacing(level, entities, resized)
	}
}

func withBox(e *sim.Entity, box sim.Box) *sim.Entity {
	return movedTo(e, box.Min).With(e.Kind.PropOfType(sim.SizeProp), sim.Value{Vec: box.Size()})
}

func sizeText(size sim.Vec) string { return size.X.String() + " × " + size.Y.String() }

func (b *Board) beginHandle(g *Gesture, h Handle) {
	level, e := b.run.Level(), h.Entity
	g.Label, g.Hint = "Change the travel of "+e.ID, travelHint
	g.drag = func(p Pointer) *sim.Level {
		follow := func(offset sim.Vec) sim.Vec {
			offset = draggedVec(offset, g.travel(p), b.snapStep(p))
			g.Feedback.Readout = offset.String()
			return offset
		}
		return replacing(level, []*sim.Entity{e}, func(e *sim.Entity) *sim.Entity {
			if prop := e.Kind.PropOfType(sim.OffsetProp); h.Role == TravelHandle {
				return e.With(prop, sim.Value{Vec: follow(e.Get(prop).Vec)})
			}
			prop := e.Kind.PropOfType(sim.PathProp)
			path := slices.Clone(e.Get(prop).Path)
			if h.Role == ExtendHandle {
				path = append(path, path[len(path)-1])
			}
			path[h.point] = follow(path[h.point])
			return e.With(prop, sim.Value{Path: path})
		})
	}
}

func (b *Board) removePoint(h Handle) {
	_ = b.EditLevel("Remove a point of "+h.Entity.ID, func(level *sim.Level) *sim.Level {
		return replacing(level, []*sim.Entity{h.Entity}, func(e *sim.Entity) *sim.Entity {
			prop := e.Kind.PropOfType(sim.PathProp)
			return e.With(prop, sim.Value{Path: slices.Delete(slices.Clone(e.Get(prop).Path), h.point, h.point+1)})
		})
	})
}
