package tools

import (
	"cmp"
	"image"

	"retake/editor/document"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// Tool says what the mouse does on the level.
type Tool interface {
	// TargetAt works out what a press would take hold of.
	TargetAt(b *Board, p Pointer) Target
	// Begin gives a gesture on that target its label, and what its drag and its click do.
	Begin(b *Board, g *Gesture, target Target)
}

// Pointer is a mouse event in level coordinates.
type Pointer struct {
	At sim.Vec
	// Pixel is the length in the level of one screen unit.
	Pixel            sim.Fixed
	Shift, Ctrl, Alt bool
}

// Target is what a press would take hold of: a handle, cells, an entity, or its edges.
type Target struct {
	Handle *Handle
	Edges  Edges
	Entity *sim.Entity
	// Draws is the kind that a press would start drawing, from drawsFrom. A click on the Entity
	// selects that instead, and a drag into its Edges cuts it back.
	Draws     *sim.Kind
	drawsFrom Pointer
	// Cells are those that a cell tool would work on.
	Cells image.Rectangle
}

// Feedback is what the viewport shows of a gesture, beyond the level itself.
type Feedback struct {
	Marquee *sim.Box
	Wire    *[2]sim.Vec
	// Target is what a wire would attach to.
	Target *sim.Entity
	// Readout goes beside the pointer.
	Readout string
}

// Gesture is a press and what follows it. However long, it is one undo step, or none.
type Gesture struct {
	Label string
	// Hint says what the modifier keys do to it.
	Hint string
	// Preview is the level as it would be, or nil for no change.
	Preview *sim.Level
	// PreviewProject is set where that changes the project, as a drag in an opened prefab does.
	PreviewProject *project.Project
	Feedback       Feedback

	board   *Board
	base    *sim.Level
	project *project.Project
	// result is what the tool made of base, which Preview follows from.
	result   *sim.Level
	start    Pointer
	dragging bool
	// drag and click return the next Preview. Either may be nil.
	drag, click func(Pointer) *sim.Level
	// selectedBefore and cellsBefore come back when the gesture is cancelled.
	selectedBefore document.Selection
	cellsBefore    cellSelection
}

// PointedAt is the pointer's place or, while that is not over the level, the middle of what is in view of it.
func (b *Board) PointedAt() sim.Vec {
	if pointer := b.hand.Hover; pointer != nil {
		return pointer.At
	}
	bounds := b.run.Level().Bounds()
	if b.Camera.Zoom == 0 { // It has not been drawn yet.
		return bounds.Centre()
	}
	return bounds.NearestTo(b.Camera.Visible().Centre())
}

// TargetAt asks the tool in hand.
func (b *Board) TargetAt(p Pointer) Target { return b.hand.Tool.TargetAt(b, p) }

// BeginGesture presses with the tool in hand.
func (b *Board) BeginGesture(p Pointer) *Gesture {
	g := &Gesture{
		board: b, base: b.run.Level(), project: b.Project(), start: p, selectedBefore: b.selection, cellsBefore: b.cells,
	}
	b.hand.Tool.Begin(b, g, b.TargetAt(p))
	return g
}

// Move follows the pointer.
func (g *Gesture) Move(p Pointer) {
	moved := p.At.Sub(g.start.At)
	g.dragging = g.drag != nil && (g.dragging || max(moved.X.Abs(), moved.Y.Abs()) > dragSlop*p.Pixel)
	if g.dragging {
		g.show(g.drag(p))
	}
}

// show holds the last good preview where the pointer asks for something past a limit.
func (g *Gesture) show(level *sim.Level) {
	if level == nil {
		g.result, g.Preview, g.PreviewProject = nil, nil, nil
		return
	}
	for i, e := range level.Entities {
		if (i >= len(g.base.Entities) || e != g.base.Entities[i]) && levels.ValidateEntity(e) != nil {
			return
		}
	}
	if level.Equal(cmp.Or(g.result, g.base)) { // Within one snap step, nothing needs simulating again.
		return
	}
	c := Edit{Level: level, Project: g.project, Selection: g.board.selection}
	if g.board.redefine(&c, g.base) == nil {
		g.result, g.Preview, g.PreviewProject = level, c.Level, c.Project
	}
}

// Release ends the gesture, and keeps its result.
func (g *Gesture) Release(p Pointer) {
	g.Move(p)
	if !g.dragging && g.click != nil {
		g.show(g.click(p))
	}
	if g.Preview != nil {
		_ = g.board.EditLevel(g.Label, func(*sim.Level) *sim.Level { return g.result })
	}
}

// Cancel leaves everything as it was before the press.
func (g *Gesture) Cancel() {
	g.board.KeepSelected(g.selectedBefore)
	g.board.cells = g.cellsBefore
}

// PressSecondary handles a right click, and reports whether a menu should open.
func (b *Board) PressSecondary(p Pointer) (wantsMenu bool) {
	switch target := b.TargetAt(p); {
	case b.hand.PutDown():
		return false
	case target.Handle != nil && target.Handle.Role == PointHandle:
		b.removePoint(*target.Handle)
		return false
	case target.Entity != nil && !b.selection[target.Entity.ID]:
		b.Select(document.SelectionOf(target.Entity))
	}
	return true
}

// PutDown goes back to selecting, and reports whether another tool was in hand.
func (h *Hand) PutDown() (held bool) {
	held, h.Tool = h.Tool != Tool(Select{}), Select{}
	return held
}

// snapStep is the grid for a pointer event. Ctrl turns snapping off.
func (b *Board) snapStep(p Pointer) sim.Fixed {
	if p.Ctrl {
		return sim.Milli
	}
	return b.settings.Snap
}

// The hints for snapStep and travel.
const (
	snapHint   = "Ctrl turns snapping off."
	travelHint = "Shift locks an axis. " + snapHint
)

// travel is how far the pointer has come. Shift keeps only the longer axis.
func (g *Gesture) travel(p Pointer) sim.Vec {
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
