package render

import (
	"cmp"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// detailedGhosts is the most ghosts that are drawn with their art and labels.
const detailedGhosts = 64

func (r *Renderer) drawGhosts(ghosts []Ghost) {
	detailed := len(ghosts) <= detailedGhosts
	for i := range ghosts {
		if ghost := &ghosts[i]; !r.HidesBody(ghost.Body) {
			r.drawGhost(ghost, detailed)
		}
	}
}

func (r *Renderer) drawGhost(ghost *Ghost, detailed bool) {
	c, opacity := r.Canvas, cmp.Or(ghost.Opacity, 1)
	box := sim.BoxAt(ghost.At, ghost.Body.Size)
	rect, outline := r.Lagged(box, ghost.Moved), canvas.Fade(r.Theme.BodyColour(ghost.Body), opacity)
	if !detailed {
		c.StrokeRect(rect, r.Scale, outline)
		return
	}
	if ghost.Joined {
		r.drawJoin(rect.Centre(), r.View.Rect(sim.BoxAt(ghost.JoinedTo, ghost.Body.Size)).Centre(), opacity)
	}
	if !box.Overlaps(r.Visible) {
		return
	}
	if r.Zoom >= art.DetailZoom {
		body := bodyThatMoved(box, ghost.Moved)
		r.game.DrawEcho(ghost.Body.Entity, &body, 0.6*opacity)
	}
	if ghost.Joined || ghost.Label != "" || r.Zoom < art.DetailZoom {
		c.DashedRect(rect.Grown(2*r.Scale), 1.25*r.Scale, 4*r.Scale, outline)
	}
}

// drawGhostLabels comes after the characters, which would hide them.
func (r *Renderer) drawGhostLabels(ghosts []Ghost) {
	if len(ghosts) > detailedGhosts {
		return
	}
	for _, ghost := range ghosts {
		box := sim.BoxAt(ghost.At, ghost.Body.Size)
		if ghost.Label != "" && box.Overlaps(r.Visible) && !r.HidesBody(ghost.Body) {
			rect := r.Lagged(box, ghost.Moved)
			foot := canvas.Point{rect.Centre()[0], rect.Min[1] - 0.3*r.Zoom - 4*r.Scale}
			r.drawLabel(foot, ghost.Label, cmp.Or(ghost.Opacity, 1))
		}
	}
}

// bodyThatMoved guesses a pose, since a track holds only positions.
func bodyThatMoved(box sim.Box, moved sim.Vec) sim.Body {
	body := sim.Body{Box: box, Speed: moved, Moved: moved, Flags: sim.Alive}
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
	colour := canvas.Fade(r.Theme.Desync, opacity)
	r.Canvas.Line(recorded, replayed, 2*r.Scale, colour)
	r.Canvas.FillCircle(recorded, 3*r.Scale, colour)
	r.Canvas.FillCircle(replayed, 3*r.Scale, colour)
}

// drawLabel draws a tag that stands on a point.
func (r *Renderer) drawLabel(foot canvas.Point, text string, opacity float64) {
	size, padding := 11*r.Scale, 6*r.Scale
	width, height := canvas.TextWidth(size, text)+2*padding, size+padding
	tag := canvas.RectAt(foot[0]-width/2, foot[1]-height, width, height)
	r.Canvas.FillRoundRect(tag, height/2, canvas.Fade(r.Theme.Panel, 0.88*opacity))
	r.Canvas.Text(tag.Min.Add(canvas.Point{padding, 0.35 * padding}), size, canvas.Fade(r.Theme.Text, opacity), text)
}
