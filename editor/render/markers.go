package render

import (
	"image"
	"image/color"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
	"retake/timeline"
)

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
		if len(r.marked) == art.Crowd {
			return
		}
		r.marked[cell] = Sign{marker.Desync, sign, 1.2 * radius}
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
