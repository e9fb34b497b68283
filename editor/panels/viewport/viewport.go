// Package viewport shows the level, and turns the mouse into edits and camera moves.
package viewport

import (
	"image"
	"math"

	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/editor/render"
	"retake/editor/tools"
	"retake/sim"
)

// Viewport is a surface.Surface on the workspace's current tab.
type Viewport struct {
	workspace *editor.Workspace
	renderer  render.Renderer
	canvas    *canvas.Canvas
	scene     render.Scene
	minimap   minimap
	playtest  playtestLayer
	scale     float64

	// last is the latest mouse event, and held says what its button is doing.
	last surface.Event
	held heldButton
}

type heldButton int

const (
	idle heldButton = iota
	editing
	panning
	steering // On the minimap.
)

// New returns a viewport that has yet to be drawn.
func New(workspace *editor.Workspace) *Viewport { return &Viewport{workspace: workspace, scale: 1} }

func (v *Viewport) tab() *editor.Tab { return v.workspace.Tab }

// Draw implements surface.Surface.
func (v *Viewport) Draw(c *canvas.Canvas, scale float64) {
	t := v.tab()
	if t.Camera.Size != (image.Point{}) {
		t.Camera.Zoom *= scale / v.scale
	}
	v.scale, t.Camera.Size = scale, c.Size()
	v.aimCamera()
	v.composeScene()
	v.renderer.DrawOn(c, t.Camera, &v.scene)
	v.canvas = c
	v.placeMinimap()
	v.drawPlaytest()
	v.drawOverlays()
	v.drawMinimap()
	v.drawHeadline()
}

func (v *Viewport) pointer(e surface.Event) tools.Pointer {
	camera := v.tab().Camera
	return tools.Pointer{At: camera.ToLevel(e.At), Pixel: v.pixel(), Shift: e.Shift, Ctrl: e.Ctrl}
}

// pixel is a screen unit's length in the level.
func (v *Viewport) pixel() sim.Fixed {
	return sim.Fixed(min(max(1, v.scale/v.tab().Camera.Zoom*float64(sim.Unit)), float64(20*sim.Unit)))
}

var contextMenu = []string{
	"cut", "copy", "paste", "duplicate", "delete", "", "rename", "link", "flip-x", "flip-y", "",
	"make-prefab", "open-prefab", "unpack", "edit-kind", "", "lock", "hide",
}

// Press implements surface.Surface.
func (v *Viewport) Press(e surface.Event) (menu []string) {
	if v.held != idle {
		return nil
	}
	v.last = e
	switch t := v.tab(); {
	case e.Button == surface.Middle:
		v.held = panning
	case e.Button == surface.Secondary:
		t.LetGo()
		if t.PressSecondary(v.pointer(e)) {
			return contextMenu
		}
	case surface.Inside(e.At, v.minimap.area):
		v.held = steering
		v.steer(e.At)
	default:
		v.held = editing
		t.Press(v.pointer(e))
	}
	return nil
}

// Move implements surface.Surface.
func (v *Viewport) Move(e surface.Event) {
	switch v.held {
	case panning:
		v.pan(e.At.Sub(v.last.At))
	case steering:
		v.steer(e.At)
	default:
		v.tab().Move(v.pointer(e))
	}
	v.last = e
}

// Release implements surface.Surface.
func (v *Viewport) Release(e surface.Event) {
	if v.held == editing {
		v.tab().Release(v.pointer(e))
	}
	v.held = idle
}

// Leave implements surface.Surface.
func (v *Viewport) Leave() {
	// A menu at the pointer takes the mouse, but its Paste still means this place.
	if v.held == idle && v.last.Button != surface.Secondary {
		v.workspace.Hover = nil
	}
}

const (
	zoomPerNotch = 1.2
	panPerNotch  = 60
)

// Scroll zooms at the pointer. With Shift it pans across, and with Ctrl up and down.
func (v *Viewport) Scroll(e surface.Event, notches canvas.Point) {
	switch t := v.tab(); {
	case e.Shift:
		v.pan(canvas.Point{notches.X() + notches.Y(), 0}.Mul(panPerNotch * v.scale))
	case e.Ctrl, notches.Y() == 0:
		v.pan(notches.Mul(panPerNotch * v.scale))
	default:
		t.Fitted = false
		t.Camera.ZoomAt(e.At, math.Pow(zoomPerNotch, notches.Y()))
	}
	v.Move(e)
}

func (v *Viewport) target() tools.Target {
	if v.workspace.Hover == nil || v.tab().Live() || surface.Inside(v.last.At, v.minimap.area) {
		return tools.Target{}
	}
	return v.tab().TargetAt(*v.workspace.Hover)
}

// Cursor implements surface.Surface.
func (v *Viewport) Cursor() surface.Cursor {
	switch target := v.target(); {
	case v.held == panning, target.Handle != nil, v.overSelectedCells(target.Cells):
		return surface.Hand
	case target.Draws != nil, !target.Cells.Empty(), target.Edges.X != 0 && target.Edges.Y != 0:
		return surface.Crosshair
	case target.Edges.X != 0:
		return surface.ResizeAcross
	case target.Edges.Y != 0:
		return surface.ResizeUpright
	}
	return surface.Arrow
}

var handleHints = map[tools.HandleRole]string{
	tools.WireHandle:   "Drag onto a pillar to link it, or onto a linked one to unlink it.",
	tools.TravelHandle: "Drag to set where it slides to.",
	tools.PointHandle:  "Drag to move this point of the path. Right-click removes it.",
	tools.ExtendHandle: "Drag to add a point to the path.",
}

// Hint implements surface.Surface.
func (v *Viewport) Hint() string {
	if hint := v.cellHint(); hint != "" {
		return hint
	}
	escape := v.workspace.KeyOf("escape")
	if v.tab().Gesture() != nil {
		return "Shift locks an axis. Ctrl turns snapping off. " + escape + " cancels."
	}
	switch target := v.target(); {
	case target.Handle != nil:
		return handleHints[target.Handle.Role]
	case target.Draws != nil && target.Draws.PropOfType(sim.SizeProp) != nil:
		return "Click to place a " + target.Draws.Name + ", or drag to draw one. " + escape + " goes back to selecting."
	case target.Draws != nil:
		return "Click to place a " + target.Draws.Name + ". " + escape + " goes back to selecting."
	case target.Edges != tools.Edges{}:
		return "Drag to resize " + target.Entity.ID + "."
	case target.Entity != nil:
		return target.Entity.ID + " (" + target.Entity.Kind.Name + "). Drag to move it. Click again for what is underneath."
	}
	return "Drag to select. The wheel zooms, and the middle button pans."
}
