package render

import (
	"cmp"
	"image"
	"image/color"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
	"retake/timeline"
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
	if ghost.Label != "" {
		r.drawLabel(canvas.Point{rect.Centre()[0], rect.Min[1] - 0.3*r.Zoom - 4*r.Scale}, ghost.Label, opacity)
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

// Sign is a desync's marker as it was drawn, in pixels.
type Sign struct {
	Desync timeline.Desync
	Centre canvas.Point
	Radius float64
}

// SignAt returns the nearest marker of the last picture that is under a pixel.
func (r *Renderer) SignAt(at canvas.Point) (nearest Sign, found bool) {
	for _, sign := range r.marked {
		distance := sign.Centre.Sub(at).Len()
		if distance <= sign.Radius && (!found || distance < nearest.Centre.Sub(at).Len()) {
			nearest, found = sign, true
		}
	}
	return nearest, found
}

// drawMarkers pins a sign over the start of each desync. Of signs that would hide each other, it draws the first.
func (r *Renderer) drawMarkers(markers []Marker) {
	if r.marked == nil {
		r.marked = map[image.Point]Sign{}
	}
	clear(r.marked)
	c, radius := r.Canvas, 8*r.Scale
	for _, marker := range markers {
		rect := r.View.Rect(sim.BoxAt(marker.At, marker.Body.Size))
		sign := canvas.Point{rect.Centre()[0], rect.Min[1] - 0.3*r.Zoom - 2*radius}
		cell := canvas.PixelAt(sign.Sub(r.View.Origin).Mul(0.5 / radius))
		onScreen := c.ClipRect().Grown(radius).Contains(sign) || c.ClipRect().Contains(rect.Centre())
		if _, taken := r.marked[cell]; !onScreen || taken || r.HidesBody(marker.Body) {
			continue
		}
		r.marked[cell] = Sign{marker.Desync, sign, 1.2 * radius}
		if len(r.marked) > art.Crowd {
			return
		}
		c.Line(sign, canvas.Point{sign[0], rect.Min[1]}, 1.5*r.Scale, r.Theme.Desync)
		c.FillCircle(canvas.Point{sign[0], rect.Min[1]}, 2*r.Scale, r.Theme.Desync)
		DesyncMarker(c, sign, radius, r.Theme)
		if character, is := art.CharacterOf(marker.Body.Entity); is {
			corner := sign.Add(canvas.Point{radius, -0.7 * radius})
			c.Badge(character, corner, 0.68*radius, r.Theme.Panel)
			c.Badge(character, corner, 0.46*radius, r.Theme.Characters[character])
		}
	}
}

// DesyncMarker draws the sign of a desync: a hexagon, which no character has, with a bolt in it.
func DesyncMarker(c *canvas.Canvas, centre canvas.Point, radius float64, theme *art.Theme) {
	hexagon := func(size float64, col color.NRGBA) {
		canvas.NewPen(c, centre, size).Polygon(col, 0, 1, 0.87, 0.5, 0.87, -0.5, 0, -1, -0.87, -0.5, -0.87, 0.5)
	}
	hexagon(1.2*radius, theme.Panel)
	hexagon(radius, theme.Desync)
	bolt, white := canvas.NewPen(c, centre, radius), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	bolt.Polygon(white, 0.2, 0.72, 0.08, 0.14, 0.44, 0.14, -0.2, -0.72, -0.08, -0.14, -0.44, -0.14)
}
