package tools

import (
	"slices"

	"retake/sim"
)

// HandleRole says what dragging a handle does.
type HandleRole int

// The roles.
const (
	WireHandle   HandleRole = iota // Pulls a wire from a switch, or from what names another entity.
	TravelHandle                   // Sets a pillar's travel.
	PointHandle                    // Moves a point of a path.
	ExtendHandle                   // Adds a point to the end of a path.
)

// Handle is a grip on an entity.
type Handle struct {
	Role   HandleRole
	Entity *sim.Entity
	At     sim.Vec
	// point is the index in the path.
	point int
	// ref is set for a wire that names another entity, as a teleporter's does.
	ref *sim.Prop
}

// Hint says what dragging it does.
func (h Handle) Hint() string {
	if h.ref != nil {
		return "Drag onto what " + h.Entity.ID + " should point at."
	}
	return [...]string{
		WireHandle:   "Drag onto what it should drive, or onto what it drives to unlink that.",
		TravelHandle: "Drag to set where it slides to.",
		PointHandle:  "Drag to move this point of the path. Right-click removes it.",
		ExtendHandle: "Drag to add a point to the path.",
	}[h.Role]
}

// Sizes of grips in screen units, so that they are the same at any zoom and on any display.
const (
	HandleRadius = 6
	handleGap    = 18
	edgeReach    = 5
	pickSlop     = 2
	dragSlop     = 3
	// mostGripped keeps a huge selection from turning into a field of handles.
	mostGripped = 64
)

// Handles lists the grips of the selection, and the wire handle of a switch near the pointer.
func (b *Board) Handles(pixel sim.Fixed) []Handle {
	var handles []Handle
	wireHandle := func(e *sim.Entity) Handle {
		return Handle{Role: WireHandle, Entity: e, At: sim.Vec{X: e.Box().Centre().X, Y: e.Box().Max.Y + handleGap*pixel}}
	}
	for _, e := range b.gripped() {
		centre := e.Box().Centre()
		if e.Kind.Has(sim.SignalOut) {
			handles = append(handles, wireHandle(e))
		}
		if p := e.Kind.PropOfType(sim.RefProp); p != nil {
			h := wireHandle(e)
			h.ref = p
			if e.Kind.Has(sim.SignalOut) {
				h.At.X += handleGap * pixel
			}
			handles = append(handles, h)
		}
		if p := e.Kind.PropOfType(sim.OffsetProp); p != nil {
			handles = append(handles, Handle{Role: TravelHandle, Entity: e, At: b.inReach(e, centre.Add(e.Get(p).Vec), pixel)})
		}
		if p := e.Kind.PropOfType(sim.PathProp); p != nil {
			path := e.Get(p).Path
			for i, point := range path {
				handles = append(handles, Handle{Role: PointHandle, Entity: e, At: centre.Add(point), point: i})
			}
			beyond := centre.Add(path[len(path)-1]).Add(sim.Vec{Y: handleGap * pixel})
			handles = append(handles, Handle{Role: ExtendHandle, Entity: e, At: beyond, point: len(path)})
		}
	}
	if pointer := b.hand.Hover; pointer != nil && b.hand.Tool == Tool(Select{}) && !b.run.Dragging() {
		for _, e := range b.run.Stage().Switches {
			h := wireHandle(e)
			near := e.Box().Union(sim.Box{Min: h.At, Max: h.At}).Grown(HandleRadius * pixel)
			if near.Contains(pointer.At) && !b.selection[e.ID] && !IsMarked(e) {
				handles = append(handles, h)
			}
		}
	}
	return handles
}

// inReach keeps the handle of an entity that is in view in view too: a gate often sinks out of the picture.
func (b *Board) inReach(e *sim.Entity, at sim.Vec, pixel sim.Fixed) sim.Vec {
	if b.Camera.Zoom == 0 || !b.Camera.Visible().Overlaps(e.Box()) {
		return at
	}
	view := b.Camera.Visible().Grown(-(HandleRadius + 2) * pixel)
	return sim.Vec{X: min(max(at.X, view.Min.X), view.Max.X), Y: min(max(at.Y, view.Min.Y), view.Max.Y)}
}

func (b *Board) gripped() []*sim.Entity {
	if len(b.selection) > mostGripped {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Selected()), IsMarked)
}

func (b *Board) handleAt(p Pointer) (Handle, bool) {
	for _, h := range b.Handles(p.Pixel) {
		if (sim.Box{Min: h.At, Max: h.At}).Grown((HandleRadius + 1) * p.Pixel).Contains(p.At) {
			return h, true
		}
	}
	return Handle{}, false
}
