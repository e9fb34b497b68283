package render

import (
	"cmp"
	"image"
	"image/color"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// detailedGhosts is the most ghosts that are drawn with their art and labels.
const detailedGhosts = 64

func (r *Renderer) drawGhosts() {
	detailed := len(r.scene.Ghosts) <= detailedGhosts
	for i := range r.scene.Ghosts {
		if ghost := &r.scene.Ghosts[i]; !r.hidesBody(ghost.Body) {
			r.drawGhost(ghost, detailed)
		}
	}
}

func (r *Renderer) drawGhost(ghost *Ghost, detailed bool) {
	c, opacity := &r.canvas, cmp.Or(ghost.Opacity, 1)
	box := sim.BoxAt(ghost.At, ghost.Body.Size)
	rect, outline := r.lagged(box, ghost.Moved), canvas.Fade(r.theme.BodyColour(ghost.Body), opacity)
	if !detailed {
		c.StrokeRect(rect, r.scale, outline)
		return
	}
	if ghost.Joined {
		r.drawJoin(rect.Centre(), r.view.Rect(sim.BoxAt(ghost.JoinedTo, ghost.Body.Size)).Centre(), opacity)
	}
	if !box.Overlaps(r.visible) {
		return
	}
	if r.zoom >= detailZoom {
		body := bodyThatMoved(box, ghost.Moved)
		r.drawEcho(&figure{ghost.Body.Entity, rect, &body}, 0.6*opacity)
	}
	if ghost.Joined || ghost.Label != "" || r.zoom < detailZoom {
		c.DashedRect(rect.Grown(2*r.scale), 1.25*r.scale, 4*r.scale, outline)
	}
	if ghost.Label != "" {
		r.drawLabel(canvas.Point{rect.Centre()[0], rect.Min[1] - 0.3*r.zoom - 4*r.scale}, ghost.Label, opacity)
	}
}

// bodyThatMoved guesses a pose, since a track holds only positions.
func bodyThatMoved(box sim.Box, moved sim.Vec) sim.Body {
	body := sim.Body{Box: box, Speed: moved, Flags: sim.Alive}
	if moved.X < 0 {
		body.Flags |= sim.FacingLeft
	}
	switch {
	case moved.Y > 0:
		body.Pose = sim.PoseJump
	case moved.Y < 0:
		body.Pose = sim.PoseFall
	case moved.X != 0:
		body.Pose = sim.PoseRun
	}
	return body
}

func (r *Renderer) drawJoin(recorded, replayed canvas.Point, opacity float64) {
	colour := canvas.Fade(r.theme.Desync, opacity)
	r.canvas.Line(recorded, replayed, 2*r.scale, colour)
	r.canvas.FillCircle(recorded, 3*r.scale, colour)
	r.canvas.FillCircle(replayed, 3*r.scale, colour)
}

// drawLabel draws a tag that stands on a point.
func (r *Renderer) drawLabel(foot canvas.Point, text string, opacity float64) {
	size, padding := 11*r.scale, 6*r.scale
	width, height := canvas.TextWidth(size, text)+2*padding, size+padding
	tag := canvas.RectAt(foot[0]-width/2, foot[1]-height, width, height)
	r.canvas.FillRoundRect(tag, height/2, canvas.Fade(r.theme.Panel, 0.88*opacity))
	r.canvas.Text(tag.Min.Add(canvas.Point{padding, 0.35 * padding}), size, canvas.Fade(r.theme.Text, opacity), text)
}

// drawMarkers pins a sign over the start of each desync. Of signs that would hide each other, it draws the first.
func (r *Renderer) drawMarkers() {
	if r.marked == nil {
		r.marked = map[image.Point]bool{}
	}
	clear(r.marked)
	c, radius := &r.canvas, 8*r.scale
	for _, marker := range r.scene.Markers {
		rect := r.view.Rect(sim.BoxAt(marker.At, marker.Body.Size))
		sign := canvas.Point{rect.Centre()[0], rect.Min[1] - 0.3*r.zoom - 2*radius}
		cell := sign.Sub(r.view.Origin).Mul(0.5 / radius)
		key := image.Pt(canvas.Floor(cell[0]), canvas.Floor(cell[1]))
		if !c.ClipRect().Grown(radius).Contains(sign) && !c.ClipRect().Contains(rect.Centre()) || r.marked[key] || r.hidesBody(marker.Body) {
			continue
		}
		if r.marked[key] = true; len(r.marked) > crowd {
			return
		}
		c.Line(sign, canvas.Point{sign[0], rect.Min[1]}, 1.5*r.scale, r.theme.Desync)
		c.FillCircle(canvas.Point{sign[0], rect.Min[1]}, 2*r.scale, r.theme.Desync)
		DesyncMarker(c, sign, radius, r.theme)
		if marker.Body.Kind == sim.Spawn {
			character, corner := sim.CharacterOf(marker.Body.Entity), sign.Add(canvas.Point{radius, -0.7 * radius})
			c.Badge(character, corner, 0.68*radius, r.theme.Panel)
			c.Badge(character, corner, 0.46*radius, r.theme.Characters[character])
		}
	}
}

// DesyncMarker draws the sign of a desync: a hexagon, which no character has, with a bolt in it.
func DesyncMarker(c *canvas.Canvas, centre canvas.Point, radius float64, theme *art.Theme) {
	hexagon := func(size float64, col color.NRGBA) {
		at := func(x, y float64) canvas.Point { return canvas.Point{centre[0] + x*size, centre[1] + y*size} }
		c.FillPolygon([]canvas.Point{at(0, -1), at(0.87, -0.5), at(0.87, 0.5), at(0, 1), at(-0.87, 0.5), at(-0.87, -0.5)}, col)
	}
	hexagon(1.2*radius, theme.Panel)
	hexagon(radius, theme.Desync)
	at := func(x, y float64) canvas.Point { return canvas.Point{centre[0] + x*radius, centre[1] + y*radius} }
	c.FillPolygon([]canvas.Point{at(0.2, -0.72), at(0.08, -0.14), at(0.44, -0.14), at(-0.2, 0.72), at(-0.08, 0.14), at(-0.44, 0.14)}, white)
}
