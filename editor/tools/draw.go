package tools

import (
	"slices"

	"retake/editor/document"
	"retake/sim"
)

// Draw is the tool that places entities of a kind. It never buries one in another of that kind.
type Draw struct{ Kind *sim.Kind }

// TargetAt implements Tool.
func (d Draw) TargetAt(b *Board, p Pointer) Target {
	if h, found := b.handleAt(p); found {
		return Target{Handle: &h}
	}
	target := Target{Draws: d.Kind, drawsFrom: b.offSurface(b.run.Stage(), p)}
	if !d.Kind.Has(sim.StaticSolid) { // The side of one that lies against terrain is no place to draw from.
		p = target.drawsFrom
	}
	near := slices.DeleteFunc(b.entitiesAt(p.At, edgeReach*p.Pixel), func(e *sim.Entity) bool { return e.Kind != d.Kind })
	for _, e := range near {
		edge := nearestEdge(e, p)
		switch {
		case edge != Edges{}:
			target.drawsFrom.At = edge.beyond(e.Box(), target.drawsFrom.At)
			if target.Entity == nil {
				target.Entity, target.Edges = e, edge
			}
		case !e.Box().Contains(p.At):
		case b.selection[e.ID]:
			return Target{Entity: e}
		default:
			return Target{Draws: d.Kind, drawsFrom: p, Entity: e}
		}
	}
	return target
}

// offSurface moves a pointer that is barely inside terrain out of it, so that what is drawn on a surface is not buried.
func (b *Board) offSurface(stage *sim.Stage, p Pointer) Pointer {
	if !stage.TerrainAt(p.At) {
		return p
	}
	reach := min(edgeReach*p.Pixel, b.snapStep(p)/2)
	for _, way := range []sim.Vec{{Y: reach}, {Y: -reach}, {X: reach}, {X: -reach}} {
		if out := p.At.Add(way); !stage.TerrainAt(out) && stage.Level.Bounds().Contains(out) {
			p.At = out
			break
		}
	}
	return p
}

// Begin implements Tool.
func (Draw) Begin(b *Board, g *Gesture, target Target) {
	switch {
	case target.Draws == nil:
		Select{}.Begin(b, g, target)
	case target.Entity == nil:
		allowed := b.beginDraw(g, target)
		if allowed {
			g.show(g.click(g.start))
		}
	default:
		b.beginDrawOnEntity(g, target)
	}
}

// beginDrawOnEntity lets the way of the drag choose between drawing and cutting back or, away from an edge, selecting.
func (b *Board) beginDrawOnEntity(g *Gesture, target Target) {
	under, resizing := target.Entity, *g
	b.Select(document.SelectionOf(under))
	b.beginResize(&resizing, under, target.Edges)
	allowed := b.beginDraw(g, target)
	if !allowed {
		return
	}
	drawing, drawn := *g, b.selection
	b.KeepSelected(document.SelectionOf(under))
	g.click = func(p Pointer) *sim.Level {
		if target.Edges == (Edges{}) {
			return nil
		}
		b.KeepSelected(drawn)
		return drawing.click(p)
	}
	g.drag = func(p Pointer) *sim.Level {
		b.KeepSelected(document.SelectionOf(under))
		switch {
		case target.Edges.pushedInBy(p.At.Sub(g.start.At)):
			level := resizing.drag(p)
			g.Label, g.Feedback = resizing.Label, resizing.Feedback
			return level
		case target.Edges == Edges{} && under.Box().Contains(p.At):
			g.Feedback = Feedback{}
			return nil
		}
		b.KeepSelected(drawn)
		g.Label = drawing.Label
		return drawing.drag(p)
	}
}

// StampFor is the entity, still without an id, that a click would place. At an edge, it lies against that.
func (b *Board) StampFor(target Target) *sim.Entity {
	e := b.stamp(target.Draws, target.drawsFrom)
	if target.Edges == (Edges{}) || !e.Box().Overlaps(target.Entity.Box()) {
		return e
	}
	corner := target.Edges.beyond(target.Entity.Box(), e.At)
	if target.Edges.X < 0 {
		corner.X -= e.Size.X - 1
	} else if target.Edges.Y < 0 {
		corner.Y -= e.Size.Y - 1
	}
	return cornerTo(e, corner)
}

// stamp is in the pointer's cell, or centred on it.
func (b *Board) stamp(kind *sim.Kind, p Pointer) *sim.Entity {
	e, step := sim.NewEntity("", kind, sim.Vec{}), b.snapStep(p)
	e = cornerTo(e, sim.Vec{X: snapDown(p.At.X-max(0, e.Size.X-step)/2, step), Y: snapDown(p.At.Y, step)})
	if kind.Has(sim.Launcher) && e.Facing() == sim.Up {
		return b.mounted(e)
	}
	return e
}

// mounted turns a spring away from the wall or ceiling that its cell is on.
func (b *Board) mounted(e *sim.Entity) *sim.Entity {
	cell := sim.BoxAt(e.At, sim.Vec{X: sim.Unit, Y: sim.Unit})
	e = e.WithFacing(b.run.Stage().FacingFor(cell))
	if facing := e.Facing(); facing == sim.Left || facing == sim.Down {
		return movedTo(e, cell.Max.Sub(e.Size))
	}
	return e
}

func (b *Board) beginDraw(g *Gesture, target Target) (allowed bool) {
	level, stage, kind, from := b.run.Level(), b.run.Stage(), target.Draws, target.drawsFrom.At
	stamp, err := newNamer(level, b.run.Recording()).admit(b.StampFor(target))
	if b.user.Refuse(err) != nil {
		return false
	}
	g.Label, g.Hint = "Add "+stamp.ID, snapHint
	b.Select(document.SelectionOf(stamp))
	g.click = func(Pointer) *sim.Level { return adding(level, stamp) }
	g.drag = func(p Pointer) *sim.Level {
		if kind.PropOfType(sim.SizeProp) == nil {
			return adding(level, cornerTo(stamp, b.stamp(kind, b.offSurface(stage, p)).Box().Min))
		}
		var box sim.Box
		step := b.snapStep(p)
		box.Min.X, box.Max.X = snappedSpan(from.X, p.At.X, step)
		box.Min.Y, box.Max.Y = snappedSpan(from.Y, p.At.Y, step)
		if stamp.Size.Y < sim.Unit && box.Size().Y <= sim.Unit { // A flat kind stays flat within one row.
			box.Max.Y = box.Min.Y + stamp.Size.Y
		}
		g.Feedback.Readout = sizeText(box.Size())
		return adding(level, sinkingByItsHeight(withBox(stamp, box)))
	}
	return true
}

// sinkingByItsHeight makes a new gate of any size open all the way.
func sinkingByItsHeight(e *sim.Entity) *sim.Entity {
	if p := e.Kind.PropOfType(sim.OffsetProp); p != nil {
		return e.With(p, sim.Value{Vec: sim.Vec{Y: -e.Size.Y}})
	}
	return e
}
