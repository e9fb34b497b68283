package render

import (
	"image/color"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// drawGrid draws a line every cell, or every 4, 16 and so on when cells are small.
func (r *Renderer) drawGrid() {
	spacing := r.Zoom
	for spacing < 14*r.Scale {
		spacing *= 4
	}
	canvas.Draw(r.Canvas, canvas.RectOf(r.LevelPixels()), grid{r.View.Origin, spacing, r.Theme.Text})
	r.Canvas.StrokeRect(r.View.Rect(r.World.Stage.Level.Bounds()).Grown(r.Scale/2), r.Scale, r.Theme.Border)
}

// grid is a canvas.Shape.
type grid struct {
	origin  canvas.Point
	spacing float64
	colour  color.NRGBA
}

// eachLine visits the lines between two pixels of an axis. Every fourth is stronger.
func (g grid) eachLine(axis, low, high int, visit func(at int, coverage float64)) {
	for i := canvas.Floor((float64(low) - g.origin[axis]) / g.spacing); ; i++ {
		switch at := canvas.Floor(g.origin[axis] + float64(i)*g.spacing); {
		case at >= high:
			return
		case at < low:
		case i&3 == 0:
			visit(at, 0.085)
		default:
			visit(at, 0.04)
		}
	}
}

func (g grid) Paint(c *canvas.Canvas) {
	paint, clip := canvas.InkOf(g.colour), c.Clip()
	type column struct {
		x      int
		weight uint32
	}
	columns := make([]column, 0, 512)
	g.eachLine(0, clip.Min.X, clip.Max.X, func(x int, coverage float64) {
		columns = append(columns, column{x - clip.Min.X, paint.Weight(coverage)})
	})
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		row := c.Row(y, clip.Min.X, clip.Max.X)
		for _, line := range columns {
			row[line.x] = canvas.Blend(row[line.x], paint.Word, line.weight)
		}
	}
	g.eachLine(1, clip.Min.Y, clip.Max.Y, func(y int, coverage float64) {
		paint.BlendSpan(c.Row(y, clip.Min.X, clip.Max.X), coverage)
	})
}

// drawGuides shows where the moving entities are authored, and where solids can go.
func (r *Renderer) drawGuides() {
	if r.Zoom < art.DetailZoom/2 {
		return
	}
	budget := art.Crowd
	for i, info := range r.World.Stage.Bodies {
		if info.Emitter != nil || r.Hides(info.Entity) {
			continue
		}
		home, route := info.Box(), info.Route()
		swept := home
		for _, offset := range route {
			swept = swept.Union(home.Offset(offset))
		}
		body := &r.World.Bodies[i]
		away := body.Box != home || !body.Is(sim.Alive)
		if !swept.Overlaps(r.Visible) || !away && len(route) == 0 {
			continue
		}
		budget--
		if budget < 0 {
			return
		}
		colour := canvas.Mix(r.Theme.BodyColour(info), r.Theme.Text, 0.2)
		r.drawHome(info, canvas.Fade(colour, 0.45), away)
		r.drawTravel(home, route, canvas.Fade(colour, 0.6))
	}
}

// drawHome also outlines a solid that has not left, because terrain may hide it.
func (r *Renderer) drawHome(info sim.BodyInfo, colour color.NRGBA, away bool) {
	rect := r.View.Rect(info.Box())
	r.Canvas.StrokeRect(rect.Grown(-r.Scale/2), r.Scale, colour)
	if character, is := art.CharacterOf(info.Entity); is && away {
		r.Canvas.Badge(character, rect.Centre(), 0.16*r.Zoom, colour)
	}
}

func (r *Renderer) drawTravel(home sim.Box, route []sim.Vec, colour color.NRGBA) {
	if len(route) == 0 {
		return
	}
	c, from := r.Canvas, r.View.Point(home.Centre())
	for i, offset := range route {
		to := r.View.Point(home.Centre().Add(offset))
		c.DashedLine(from, to, r.Scale, 4*r.Scale, colour)
		if i < len(route)-1 {
			c.FillCircle(to, 2.5*r.Scale, colour)
		} else if to != from {
			canvas.NewPen(c, to, r.Scale).Chevron(0, 0, canvas.Flipped(to.Sub(from)).Normalize(), 4, colour)
		}
		from = to
	}
	c.DashedRect(r.View.Rect(home.Offset(route[len(route)-1])).Grown(-r.Scale/2), r.Scale, 4*r.Scale, colour)
}
