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
	wasLive   bool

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
	return tools.Pointer{At: camera.ToLevel(e.At), Pixel: v.pixel(), Shift: e.Shift, Ctrl: e.Ctrl, Alt: e.Alt}
}

// pixel is a screen unit's length in the level.
func (v *Viewport) pixel() sim.Fixed {
	return sim.Fixed(min(max(1, v.scale/v.tab().Camera.Zoom*float64(sim.Unit)), float64(20*sim.Unit)))
}

var contextMenu = []string{
	"play-from-here", "", "cut", "copy", "paste", "duplicate", "delete", "", "rename", "link", "flip-x", "flip-y", "",
	"make-prefab", "open-prefab", "unpack", "edit-kind", "", "lock", "hide",
}

// Press implements surface.Surface.
func (v *Viewport) Press(e surface.Event) (menu []string) {
	if v.held != idle {
		return nil
	}
	v.last = e
	sign, onSign := v.signAt(e)
	switch t := v.tab(); {
	case e.Button == surface.Middle, e.Button == surface.Primary && e.Panning:
		v.held = panning
	case e.Button == surface.Secondary:
		t.LetGo()
		if t.PressSecondary(v.pointer(e)) {
			return contextMenu
		}
	case v.minimap.contains(e.At):
		v.held = steering
		v.steer(e.At)
	case onSign:
		t.GoTo(sign.Desync)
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

// Scroll implements surface.Surface.
func (v *Viewport) Scroll(e surface.Event, notches canvas.Point) {
	if zoom, pan := e.Wheel(notches, v.workspace.Settings.WheelZooms); zoom != 0 {
		v.tab().Fitted = false
		v.tab().Camera.ZoomAt(e.At, math.Pow(zoomPerNotch, zoom))
	} else {
		v.pan(pan.Mul(panPerNotch * v.scale))
	}
	v.Move(e)
}
