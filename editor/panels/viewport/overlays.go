package viewport

import (
	"image/color"
	"slices"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/editor/render"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline/cause"
)

func (v *Viewport) drawOverlays() {
	t := v.tab()
	if t.Live() {
		return
	}
	v.drawReach()
	if report := t.Fragility(); report != nil {
		v.drawSlippedRuns(report)
	}
	var labels []canvas.Rect
	if finding := v.featuredFinding(); finding != nil {
		labels = v.drawCulprits(finding)
	}
	if hover := v.workspace.Hover; hover != nil && v.workspace.Settings.ShowJumpArc {
		v.drawJumpArcs(hover.At)
	}
	v.drawOpened()
	v.drawSelection()
	if t.Gesture() == nil {
		v.drawHover()
	}
	v.drawCellTool()
	for _, h := range t.Handles(v.pixel()) {
		v.drawHandle(h)
	}
	if g := t.Gesture(); g != nil {
		v.drawFeedback(g.Feedback, labels)
	}
}

func (v *Viewport) onScreen(box sim.Box) canvas.Rect { return v.tab().Camera.BoxToScreen(box) }

func (v *Viewport) pill(anchor canvas.Point, align float64, text string, ink color.NRGBA) canvas.Rect {
	ink, plate := v.scene.Theme.Legible(ink), canvas.Fade(v.scene.Theme.Panel, 0.92)
	return surface.Pill(v.canvas, anchor, align, surface.TextSize*v.scale, text, ink, plate)
}

// drawOpened frames the prefab that is being edited in place, and its other copies.
func (v *Viewport) drawOpened() {
	opened, ink := v.tab().Opened(), v.scene.Theme.Warning
	if opened == nil {
		return
	}
	for _, e := range sim.Users(v.tab().Level().Entities, opened.Kind.Name) {
		v.canvas.DashedRect(v.onScreen(e.Box()).Grown(6*v.scale), v.scale, 5*v.scale, canvas.Fade(ink, 0.6))
	}
	r := v.onScreen(opened.Box()).Grown(6 * v.scale)
	v.canvas.StrokeRect(r, 2*v.scale, ink)
	text := "Editing the prefab " + opened.Kind.Name + ": every copy follows. " + v.workspace.KeyOf("escape") + " ends it."
	v.pill(canvas.Point{r.Centre().X(), r.Min.Y() - 30*v.scale}, 0.5, text, ink)
}

func (v *Viewport) drawSelection() {
	const mostOutlined, grip = 64, 2.5
	t, theme := v.tab(), v.scene.Theme
	selected, visible := t.Selected(), t.Camera.Visible()
	for _, e := range selected {
		r, seen := v.onScreen(e.Box()), v.seenBox(e)
		switch {
		case !e.Box().Union(seen).Overlaps(visible):
		case len(selected) > mostOutlined:
			v.canvas.FillRect(r, canvas.Fade(theme.Accent, 0.5))
		case tools.IsMarked(e):
			v.canvas.DashedRect(r, 1.5*v.scale, 4*v.scale, theme.TextMuted)
		default:
			v.canvas.StrokeRect(r, 2*v.scale, theme.Accent)
			if seen != e.Box() {
				v.canvas.DashedRect(v.onScreen(seen), 1.5*v.scale, 4*v.scale, theme.Accent)
			}
			if e.Kind.PropOfType(sim.SizeProp) != nil {
				for _, corner := range []canvas.Point{r.Min, r.Max, {r.Min.X(), r.Max.Y()}, {r.Max.X(), r.Min.Y()}} {
					v.canvas.FillRect(canvas.Rect{Min: corner, Max: corner}.Grown(grip*v.scale), theme.Text)
				}
			}
		}
	}
}

func (v *Viewport) drawHandle(h tools.Handle) {
	c, theme, camera := v.canvas, v.scene.Theme, v.tab().Camera
	at, radius, ink := camera.ToScreen(h.At), tools.HandleRadius*v.scale, theme.Accent
	if h.Role == tools.WireHandle {
		ink = theme.Button
		c.Line(at, camera.ToScreen(sim.Vec{X: h.At.X, Y: h.Entity.Box().Max.Y}), 1.5*v.scale, ink)
	}
	c.FillCircle(at, radius, theme.Panel)
	c.StrokeCircle(at, radius, 1.5*v.scale, ink)
	if h.Role != tools.ExtendHandle {
		c.FillCircle(at, radius/2, ink)
		return
	}
	for _, arm := range []canvas.Point{{radius * 0.6, 0}, {0, radius * 0.6}} {
		c.Line(at.Sub(arm), at.Add(arm), 1.5*v.scale, ink)
	}
}

func (v *Viewport) drawFeedback(f tools.Feedback, labels []canvas.Rect) {
	c, theme, camera := v.canvas, v.scene.Theme, v.tab().Camera
	if f.Marquee != nil {
		c.FillRect(v.onScreen(*f.Marquee), canvas.Fade(theme.Accent, 0.12))
		c.StrokeRect(v.onScreen(*f.Marquee), v.scale, theme.Accent)
	}
	if f.Wire != nil {
		c.Line(camera.ToScreen(f.Wire[0]), camera.ToScreen(f.Wire[1]), 2*v.scale, theme.Button)
		c.FillCircle(camera.ToScreen(f.Wire[1]), 4*v.scale, theme.Button)
	}
	if f.Target != nil {
		c.StrokeRect(v.onScreen(v.seenBox(f.Target)).Grown(2*v.scale), 2*v.scale, theme.Button)
	}
	if f.Readout != "" {
		v.drawReadout(f.Readout, labels)
	}
}

// drawReadout writes below the pointer, or above it where that would cover a label.
func (v *Viewport) drawReadout(text string, labels []canvas.Rect) {
	gap := 16 * v.scale
	anchor := v.last.At.Add(canvas.Point{gap, gap})
	place := surface.PillRect(v.canvas, anchor, 0, surface.TextSize*v.scale, text)
	if slices.ContainsFunc(labels, func(label canvas.Rect) bool { return !label.Intersect(place).Empty() }) {
		anchor[1] -= 2*gap + place.Height()
	}
	v.pill(anchor, 0, text, v.scene.Theme.Text)
}

func (v *Viewport) characterSize() sim.Vec { return v.tab().Level().Kinds.First(sim.Playable).Size }

func (v *Viewport) drawJumpArcs(from sim.Vec) {
	camera, ink := v.tab().Camera, v.scene.Theme.Warning
	for _, arc := range v.tab().JumpArcs(from) {
		for i := 1; i < len(arc); i++ {
			v.canvas.Line(camera.ToScreen(arc[i-1]), camera.ToScreen(arc[i]), 1.5*v.scale, ink)
		}
		end := arc[len(arc)-1].Sub(sim.Vec{X: v.characterSize().X / 2})
		v.canvas.DashedRect(v.onScreen(sim.BoxAt(end, v.characterSize())), v.scale, 3*v.scale, ink)
	}
}

// featuredFinding is the desync at the playhead or, during a drag, the first one.
func (v *Viewport) featuredFinding() *cause.Finding {
	t := v.tab()
	if findings := t.Findings(); len(findings) > 0 && t.Gesture() != nil {
		return &findings[0]
	}
	return t.FindingAtPlayhead()
}

func (v *Viewport) drawCulprits(f *cause.Finding) (labels []canvas.Rect) {
	ink := v.scene.Theme.Desync
	for _, change := range f.Changes {
		if change.Cells != nil {
			render.OutlineCells(v.canvas, v.tab().Camera, change.Cells.Runs, 2*v.scale, ink)
		}
		if change.After != nil {
			v.canvas.StrokeRect(v.onScreen(change.After.Box()).Grown(4*v.scale), 2*v.scale, ink)
		}
		if before := change.Before; before != nil && (change.After == nil || change.After.Box() != before.Box()) {
			r := v.onScreen(before.Box())
			v.canvas.DashedRect(r, 1.5*v.scale, 5*v.scale, ink)
			label := v.pill(canvas.Point{r.Centre().X(), r.Max.Y() + 6*v.scale}, 0.5, before.ID+" was here", ink)
			labels = append(labels, label)
		}
	}
	return labels
}
