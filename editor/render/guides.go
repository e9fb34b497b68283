package render

import (
	"image/color"

	"retake/assets/canvas"
	"retake/sim"
)

// drawGrid draws a line every cell, or every 4, 16 and so on when cells are small. Every fourth line is stronger.
func (r *Renderer) drawGrid() {
	c, level, spacing := &r.canvas, r.levelPixels(), r.zoom
	for spacing < 14*r.scale {
		spacing *= 4
	}
	paint := canvas.InkOf(r.theme.Text)
	// eachLine visits the lines between two pixels of an axis.
	eachLine := func(axis, low, high int, visit func(at int, coverage float64)) {
		origin := r.view.Origin[axis]
		for i := canvas.Ceil((float64(low) - origin) / spacing); ; i++ {
			at, coverage := max(low, canvas.Floor(origin+float64(i)*spacing)), 0.04
			if at >= high {
				return
			}
			if i&3 == 0 {
				coverage = 0.085
			}
			visit(at, coverage)
		}
	}
	type column struct {
		x      int
		weight uint32
	}
	columns := make([]column, 0, 512)
	eachLine(0, level.Min.X, level.Max.X, func(x int, coverage float64) {
		columns = append(columns, column{x - level.Min.X, paint.Weight(coverage)})
	})
	for y := level.Min.Y; y < level.Max.Y; y++ {
		row := c.Row(y, level.Min.X, level.Max.X)
		for _, line := range columns {
			row[line.x] = canvas.Blend(row[line.x], paint.Word, line.weight)
		}
	}
	eachLine(1, level.Min.Y, level.Max.Y, func(y int, coverage float64) {
		paint.Span(c.Row(y, level.Min.X, level.Max.X), coverage)
	})
	c.StrokeRect(r.view.Rect(r.world.Stage.Level.Bounds()).Grown(r.scale/2), r.scale, r.theme.Border)
}

// drawGuides shows where the moving entities are authored, and where solids can go.
func (r *Renderer) drawGuides() {
	if r.zoom < detailZoom/2 {
		return
	}
	budget := crowd
	for i, info := range r.world.Stage.Bodies {
		if info.Emitter != nil || r.hides(info.Entity) {
			continue
		}
		home, route := info.Box(), info.Route()
		swept := home
		for _, offset := range route {
			swept = swept.Union(home.Offset(offset))
		}
		body := &r.world.Bodies[i]
		away := body.Box != home || !body.Is(sim.Alive)
		if !swept.Overlaps(r.visible) || !away && len(route) == 0 {
			continue
		}
		if budget--; budget < 0 {
			return
		}
		colour := canvas.Mix(r.theme.BodyColour(info), r.theme.Text, 0.2)
		r.drawHome(info, canvas.Fade(colour, 0.45), away)
		r.drawTravel(home, route, canvas.Fade(colour, 0.6))
	}
}

// drawHome also outlines a solid that has not left, because terrain may hide it.
func (r *Renderer) drawHome(info sim.BodyInfo, colour color.NRGBA, away bool) {
	rect := r.view.Rect(info.Box())
	r.canvas.StrokeRect(rect.Grown(-r.scale/2), r.scale, colour)
	if away && info.Kind == sim.Spawn {
		r.canvas.Badge(sim.CharacterOf(info.Entity), rect.Centre(), 0.16*r.zoom, colour)
	}
}

func (r *Renderer) drawTravel(home sim.Box, route []sim.Vec, colour color.NRGBA) {
	if len(route) == 0 {
		return
	}
	c, from := &r.canvas, r.view.Point(home.Centre())
	for i, offset := range route {
		to := r.view.Point(home.Centre().Add(offset))
		c.DashedLine(from, to, r.scale, 4*r.scale, colour)
		if i < len(route)-1 {
			c.FillCircle(to, 2.5*r.scale, colour)
		} else if to != from {
			canvas.NewPen(c, to, r.scale).Chevron(0, 0, canvas.Flipped(to.Sub(from)).Normalize(), 4, colour)
		}
		from = to
	}
	c.DashedRect(r.view.Rect(home.Offset(route[len(route)-1])).Grown(-r.scale/2), r.scale, 4*r.scale, colour)
}
