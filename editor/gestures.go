package editor

import (
	"slices"

	"retake/sim"
)

// snapStep is the grid for a pointer event. Ctrl turns snapping off.
func (t *Tab) snapStep(p Pointer) sim.Fixed {
	if p.Ctrl {
		return sim.Milli
	}
	return t.workspace.Settings.Snap
}

// travel is how far the pointer has come. Shift keeps only the longer axis.
func (g *gesture) travel(p Pointer) sim.Vec {
	by := p.At.Sub(g.start.At)
	switch {
	case !p.Shift:
	case by.X.Abs() >= by.Y.Abs():
		by.Y = 0
	default:
		by.X = 0
	}
	return by
}

func (t *Tab) beginMove(g *gesture, grabbed *sim.Entity) {
	before := t.selection
	switch {
	case before[grabbed.ID]:
	case g.start.Shift:
		t.Select(before.Toggled(grabbed.ID))
	default:
		t.Select(SelectionOf(grabbed))
	}
	level, entities := t.Level(), t.changeable()
	g.label = "Move " + describe(entities)
	g.drag = func(p Pointer) *sim.Level {
		at := draggedVec(grabbed.At, g.travel(p), t.snapStep(p))
		g.feedback.Readout = at.String()
		return replacing(level, entities, movedBy(at.Sub(grabbed.At)))
	}
	g.click = func(p Pointer) *sim.Level {
		switch hits := t.entitiesAt(g.start.At, pickSlop*p.Pixel); {
		case !before[grabbed.ID]:
		case g.start.Shift:
			t.Select(before.Toggled(grabbed.ID))
		case len(before) == 1 && len(hits) > 0: // Clicking again goes on to what is underneath.
			t.Select(SelectionOf(hits[(slices.Index(hits, grabbed)+1)%len(hits)]))
		default:
			t.Select(SelectionOf(grabbed))
		}
		return nil
	}
}

func (t *Tab) beginMarquee(g *gesture) {
	if !g.start.Shift {
		t.Select(nil)
	}
	kept := t.selection
	g.drag = func(p Pointer) *sim.Level {
		box := sim.Box{Min: p.At, Max: p.At}.Union(sim.Box{Min: g.start.At, Max: g.start.At})
		g.feedback.Marquee = &box
		t.Select(kept.union(SelectionOf(t.entitiesWhere(func(e *sim.Entity) bool { return e.Box().Overlaps(box) && t.pickable(e) })...)))
		return nil
	}
}

func (t *Tab) beginResize(g *gesture, grabbed *sim.Entity, edges Edges) {
	t.beginMove(g, grabbed) // For what a click does.
	level, sides := t.Level(), [...]int{Horizontal: edges.X, Vertical: edges.Y}
	entities := slices.DeleteFunc(t.changeable(), func(e *sim.Entity) bool { return e.Kind.PropOfType(sim.SizeProp) == nil })
	g.label = "Resize " + describe(entities)
	g.drag = func(p Pointer) *sim.Level {
		step, by := t.snapStep(p), g.travel(p)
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
		g.feedback.Readout = sizeText(resized(grabbed).Size)
		return replacing(level, entities, resized)
	}
}

func withBox(e *sim.Entity, box sim.Box) *sim.Entity {
	return movedTo(e, box.Min).With(e.Kind.PropOfType(sim.SizeProp), sim.Value{Vec: box.Size()})
}

func sizeText(size sim.Vec) string { return size.X.String() + " × " + size.Y.String() }

// Stamp is the entity, still without an id, that a click would place: in the pointer's cell, or centred on it.
func (t *Tab) Stamp(kind *sim.Kind, p Pointer) *sim.Entity {
	e, step := sim.NewEntity("", kind, sim.Vec{}), t.snapStep(p)
	return movedTo(e, sim.Vec{X: snapDown(p.At.X-max(0, e.Size.X-step)/2, step), Y: snapDown(p.At.Y, step)})
}

func (t *Tab) beginDraw(g *gesture, kind *sim.Kind) {
	level := t.Level()
	stamp, err := newNamer(t.history.current()).admit(t.Stamp(kind, g.start))
	if err != nil {
		t.workspace.Warn(sentence(err.Error()))
		return
	}
	g.label = "Add " + stamp.ID
	t.unmark(stamp.ID)
	t.Select(SelectionOf(stamp))
	t.showPreview(adding(level, stamp))
	g.drag = func(p Pointer) *sim.Level {
		if kind.PropOfType(sim.SizeProp) == nil {
			return adding(level, movedTo(stamp, t.Stamp(kind, p).At))
		}
		var box sim.Box
		step := t.snapStep(p)
		box.Min.X, box.Max.X = snappedSpan(g.start.At.X, p.At.X, step)
		box.Min.Y, box.Max.Y = snappedSpan(g.start.At.Y, p.At.Y, step)
		if stamp.Size.Y < sim.Unit && box.Size().Y <= sim.Unit { // A flat kind stays flat within one row.
			box.Max.Y = box.Min.Y + stamp.Size.Y
		}
		g.feedback.Readout = sizeText(box.Size())
		return adding(level, sinkingByItsHeight(withBox(stamp, box)))
	}
}

// sinkingByItsHeight makes a new gate of any size open all the way.
func sinkingByItsHeight(e *sim.Entity) *sim.Entity {
	if p := e.Kind.PropOfType(sim.OffsetProp); p != nil {
		return e.With(p, sim.Value{Vec: sim.Vec{Y: -e.Size.Y}})
	}
	return e
}

func (t *Tab) beginWire(g *gesture, from Handle) {
	level := t.Level()
	t.Select(SelectionOf(from.Entity))
	g.drag = func(p Pointer) *sim.Level {
		g.feedback = Feedback{Wire: &[2]sim.Vec{from.At, p.At}}
		hits := t.entitiesAt(p.At, edgeReach*p.Pixel)
		i := slices.IndexFunc(hits, takesLinks)
		if i < 0 {
			return nil
		}
		target := level.Find(hits[i].ID)
		changed, linked := relinked(level, []*sim.Entity{from.Entity, target})
		if g.label = "Unlink " + from.Entity.ID + " from " + target.ID; linked {
			g.label = "Link " + from.Entity.ID + " to " + target.ID
		}
		g.feedback.Target, g.feedback.Readout = target, g.label
		return changed
	}
}

func (t *Tab) beginHandle(g *gesture, h Handle) {
	level, e := t.Level(), h.Entity
	g.label = "Change the travel of " + e.ID
	g.drag = func(p Pointer) *sim.Level {
		follow := func(offset sim.Vec) sim.Vec {
			offset = draggedVec(offset, g.travel(p), t.snapStep(p))
			g.feedback.Readout = offset.String()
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

func (t *Tab) removePoint(h Handle) {
	t.editLevel("Remove a point of "+h.Entity.ID, func(level *sim.Level) *sim.Level {
		return replacing(level, []*sim.Entity{h.Entity}, func(e *sim.Entity) *sim.Entity {
			prop := e.Kind.PropOfType(sim.PathProp)
			return e.With(prop, sim.Value{Path: slices.Delete(slices.Clone(e.Get(prop).Path), h.point, h.point+1)})
		})
	})
}
