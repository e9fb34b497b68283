package editor

import (
	"slices"

	"retake/levels"
	"retake/sim"
)

// Pointer is a mouse event in level coordinates.
type Pointer struct {
	At sim.Vec
	// Pixel is the length in the level of one screen unit.
	Pixel       sim.Fixed
	Shift, Ctrl bool
}

// gesture is a press and what follows it. However long, it is one undo step, or none.
type gesture struct {
	start    Pointer
	dragging bool
	label    string
	// drag and click return the level as it would be, or nil for no change. Either may be nil.
	drag, click func(Pointer) *sim.Level
	// selectedBefore comes back when the gesture is cancelled.
	selectedBefore Selection
	feedback       Feedback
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

// Feedback describes the gesture under way.
func (t *Tab) Feedback() Feedback {
	if t.gesture == nil {
		return Feedback{}
	}
	return t.gesture.feedback
}

// Gesturing reports whether a mouse button is down on the level.
func (t *Tab) Gesturing() bool { return t.gesture != nil }

// Target is what a press would take hold of. At most one of its fields is set, but for Edges with Entity.
type Target struct {
	Handle *Handle
	Edges  Edges
	Entity *sim.Entity
	// Draws is the kind that a press would start drawing.
	Draws *sim.Kind
}

// TargetAt works out what a press would do. While drawing, the selection can still be adjusted.
func (t *Tab) TargetAt(p Pointer) Target {
	if h, found := t.handleAt(p); found {
		return Target{Handle: &h}
	}
	tool := t.workspace.Tool
	if e, edges := t.edgesAt(p); e != nil && (tool == nil || e.Box().Contains(p.At)) {
		return Target{Entity: e, Edges: edges}
	}
	hits := t.entitiesAt(p.At, pickSlop*p.Pixel)
	selected := slices.IndexFunc(hits, func(e *sim.Entity) bool { return t.selection[e.ID] })
	switch {
	case tool != nil && (selected < 0 || hits[selected].Kind != tool || !hits[selected].Box().Contains(p.At)):
		return Target{Draws: tool}
	case len(hits) == 0:
		return Target{}
	}
	return Target{Entity: hits[max(selected, 0)]}
}

// Press starts a gesture.
func (t *Tab) Press(p Pointer) {
	t.endInput()
	t.workspace.Hover = &p
	g, target := &gesture{start: p, selectedBefore: t.selection}, t.TargetAt(p)
	switch {
	case target.Handle != nil && target.Handle.Role == WireHandle:
		t.beginWire(g, *target.Handle)
	case target.Handle != nil:
		t.beginHandle(g, *target.Handle)
	case target.Draws != nil:
		t.beginDraw(g, target.Draws)
	case target.Edges != Edges{}:
		t.beginResize(g, target.Entity, target.Edges)
	case target.Entity != nil:
		t.beginMove(g, target.Entity)
	default:
		t.beginMarquee(g)
	}
	t.gesture = g
}

// Move follows the pointer, with or without a button down.
func (t *Tab) Move(p Pointer) {
	t.workspace.Hover = &p
	g := t.gesture
	if g == nil || g.drag == nil {
		return
	}
	moved := p.At.Sub(g.start.At)
	if g.dragging = g.dragging || max(moved.X.Abs(), moved.Y.Abs()) > dragSlop*p.Pixel; g.dragging {
		t.showPreview(g.drag(p))
	}
}

// showPreview holds the last good preview where the pointer asks for something past a limit.
func (t *Tab) showPreview(level *sim.Level) {
	base := t.history.current().Level
	if level == nil {
		t.preview = nil
		return
	}
	if !t.readyForEdits() { // A take's tracks are of the level as it was.
		t.CancelGesture()
		return
	}
	for i, e := range level.Entities {
		if (i >= len(base.Entities) || e != base.Entities[i]) && levels.ValidateEntity(e) != nil {
			return
		}
	}
	if !level.Equal(t.Level()) { // Within one snap step, nothing needs simulating again.
		t.preview = level
	}
}

// Release ends the gesture and keeps its result.
func (t *Tab) Release(p Pointer) {
	t.Move(p)
	g := t.gesture
	if g == nil {
		return
	}
	if !g.dragging && g.click != nil {
		t.showPreview(g.click(p))
	}
	level, selection := t.preview, t.selection
	t.gesture, t.preview = nil, nil
	if level != nil {
		_ = t.edit(g.label, func(c *change) { c.state.Level, c.selection = level, selection })
	}
}

// CancelGesture leaves everything as it was before the press.
func (t *Tab) CancelGesture() {
	if t.gesture != nil {
		t.setSelection(t.gesture.selectedBefore)
		t.gesture, t.preview = nil, nil
	}
	if t.draft != nil && t.draft.phase == painting {
		t.draft = nil
	}
}

// PressSecondary handles a right click, and reports whether a menu should open.
func (t *Tab) PressSecondary(p Pointer) (wantsMenu bool) {
	t.endInput()
	switch target := t.TargetAt(p); {
	case t.workspace.Tool != nil:
		t.workspace.Tool = nil
		return false
	case target.Handle != nil && target.Handle.Role == PointHandle:
		t.removePoint(*target.Handle)
		return false
	case target.Entity != nil && !t.selection[target.Entity.ID]:
		t.Select(SelectionOf(target.Entity))
	}
	return true
}
