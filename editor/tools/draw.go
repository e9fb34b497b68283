package tools

import (
	"retake/editor/document"
	"retake/sim"
)

// Draw is the tool that places entities of a kind. What is selected can still be adjusted with it.
type Draw struct{ Kind *sim.Kind }

// TargetAt implements Tool.
func (d Draw) TargetAt(b *Board, p Pointer) Target {
	target := Select{}.TargetAt(b, p)
	if target.Handle != nil || target.Edges != (Edges{}) && target.Entity.Box().Contains(p.At) {
		return target
	}
	if e := b.entityAt(p); e != nil && b.selection[e.ID] && e.Kind == d.Kind && e.Box().Contains(p.At) {
		return Target{Entity: e}
	}
	return Target{Draws: d.Kind}
}

// Begin implements Tool.
func (Draw) Begin(b *Board, g *Gesture, target Target) {
	if target.Draws != nil {
		b.beginDraw(g, target.Draws)
	} else {
		Select{}.Begin(b, g, target)
	}
}

// Stamp is the entity, still without an id, that a click would place: in the pointer's cell, or centred on it.
func (b *Board) Stamp(kind *sim.Kind, p Pointer) *sim.Entity {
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

func (b *Board) beginDraw(g *Gesture, kind *sim.Kind) {
	level := b.run.Level()
	stamp, err := newNamer(level, b.run.Recording()).admit(b.Stamp(kind, g.start))
	if b.user.Refuse(err) != nil {
		return
	}
	g.Label = "Add " + stamp.ID
	b.Select(document.SelectionOf(stamp))
	g.show(adding(level, stamp))
	g.drag = func(p Pointer) *sim.Level {
		if kind.PropOfType(sim.SizeProp) == nil {
			return adding(level, cornerTo(stamp, b.Stamp(kind, p).Box().Min))
		}
		var box sim.Box
		step := b.snapStep(p)
		box.Min.X, box.Max.X = snappedSpan(g.start.At.X, p.At.X, step)
		box.Min.Y, box.Max.Y = snappedSpan(g.start.At.Y, p.At.Y, step)
		if stamp.Size.Y < sim.Unit && box.Size().Y <= sim.Unit { // A flat kind stays flat within one row.
			box.Max.Y = box.Min.Y + stamp.Size.Y
		}
		g.Feedback.Readout = sizeText(box.Size())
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
