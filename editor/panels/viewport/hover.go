package viewport

import (
	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/editor/render"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline"
)

// pointsAtLevel is false where a press would do nothing but move the camera.
func (v *Viewport) pointsAtLevel() bool {
	return v.workspace.Hover != nil && !v.tab().Live() && !v.pans() && !v.minimap.contains(v.last.At)
}

func (v *Viewport) pans() bool { return v.held == panning || v.held == idle && v.workspace.Panning() }

// signAt finds the desync marker that a press would go to, whatever tool is in hand. A handle comes before it.
func (v *Viewport) signAt(e surface.Event) (sign render.Sign, found bool) {
	sign, found = v.renderer.SignAt(e.At)
	t := v.tab()
	return sign, found && !t.Live() && t.Gesture() == nil && t.TargetAt(v.pointer(e)).Handle == nil
}

func (v *Viewport) hoveredSign() (sign render.Sign, found bool) {
	if !v.pointsAtLevel() {
		return sign, false
	}
	return v.signAt(v.last)
}

func (v *Viewport) target() tools.Target {
	if _, onSign := v.hoveredSign(); onSign || !v.pointsAtLevel() {
		return tools.Target{}
	}
	return v.tab().TargetAt(*v.workspace.Hover)
}

// drawHover shows what a press would do.
func (v *Viewport) drawHover() {
	target, theme := v.target(), v.scene.Theme
	if sign, found := v.hoveredSign(); found {
		v.canvas.StrokeCircle(sign.Centre, sign.Radius+2*v.scale, 2*v.scale, theme.Text)
	}
	if target.Draws != nil && (target.Entity == nil || target.Edges != tools.Edges{}) {
		stamp := v.tab().StampFor(target)
		for _, e := range stamp.Expanded() {
			v.canvas.FillRect(v.onScreen(e.Box()), canvas.Fade(theme.KindColour(e.Kind), 0.4))
		}
		v.canvas.DashedRect(v.onScreen(stamp.Box()), v.scale, 4*v.scale, theme.Accent)
	} else if target.Entity != nil {
		v.canvas.StrokeRect(v.onScreen(v.seenBox(target.Entity)).Grown(v.scale), v.scale, canvas.Fade(theme.Accent, 0.6))
	}
	if target.Entity != nil {
		for _, side := range target.Edges.Of(target.Entity.Box()) {
			v.canvas.FillRect(v.onScreen(side).Grown(1.5*v.scale), theme.Text)
		}
	}
}

// Cursor implements surface.Surface.
func (v *Viewport) Cursor() surface.Cursor {
	_, onSign := v.hoveredSign()
	switch target := v.target(); {
	case v.pans(), onSign, target.Handle != nil, v.overSelectedCells(target.Cells):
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

// Hint implements surface.Surface.
func (v *Viewport) Hint() string {
	if sign, found := v.hoveredSign(); found {
		return "Click to go to " + sign.Desync.Body + "'s desync at " + timeline.Clock(sign.Desync.FirstTick) + "."
	}
	if v.pans() {
		return "Drag to pan."
	}
	if hint := v.cellHint(); hint != "" {
		return hint
	}
	escape := v.workspace.KeyOf("escape")
	if g := v.tab().Gesture(); g != nil {
		return g.Hint + " " + escape + " cancels."
	}
	switch target := v.target(); {
	case target.Handle != nil:
		return target.Handle.Hint()
	case target.Draws != nil:
		return drawingHint(target) + " " + escape + " goes back to selecting."
	case target.Edges != tools.Edges{}:
		return "Drag to resize " + target.Entity.ID + "."
	case target.Entity != nil:
		return target.Entity.ID + " (" + target.Entity.Kind.Name + "). Drag to move it, or with Alt a copy. " +
			"Click again for what is underneath."
	}
	return "Drag to select, or with Space to pan. Ctrl and the wheel zoom."
}

func drawingHint(target tools.Target) string {
	switch kind := target.Draws.Name; {
	case target.Edges != tools.Edges{}:
		return "Drag into " + target.Entity.ID + " to cut it back, or any other way to draw a " + kind + "."
	case target.Entity != nil:
		return "Click to select " + target.Entity.ID + ", or drag out of it to draw a " + kind + "."
	case target.Draws.PropOfType(sim.SizeProp) != nil:
		return "Click to place a " + kind + ", or drag to draw one."
	default:
		return "Click to place a " + kind + "."
	}
}
