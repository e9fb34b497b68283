package render

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// strideOf is how far, from 0 to 1, a walker is through a step. Its feet follow the ground that it covers.
func strideOf(body *sim.Body) float64 {
	const length = sim.Unit * 4 / 5
	x := body.Box.Min.X
	if body.Is(sim.FacingLeft) {
		x = -x
	}
	return float64((x%length+length)%length) / float64(length)
}

func (r *Renderer) drawWalker(b canvas.Pen, f *figure, width, _ float64) {
	b = b.MovedTo(width/2, 0).Facing(f.body.Is(sim.FacingLeft))
	switch age := r.since(f.body.PoseSince); f.body.Pose {
	case sim.PoseDead:
		if age < deathTicks/2 {
			r.drawBeetle(b.Stretched(0.5-0.02*age), 0)
		}
		sparks(b, 0, 0.3, 0.9, age/deathTicks, r.theme.Walker)
	case sim.PoseFall:
		r.drawBeetle(b.Stretched(1.1), age/6)
	default:
		r.drawBeetle(b, strideOf(f.body))
	}
}

// drawBeetle draws a walker: a soft top to stomp on, and a scowl and fangs in front.
func (r *Renderer) drawBeetle(b canvas.Pen, stride float64) {
	colour := r.theme.Walker
	dark := shaded(colour, 0.62)
	for i, hip := range [...]float64{-0.22, 0, 0.22} {
		turns := stride + float64(i)/2
		b.Line(0.09, shaded(colour, 0.35), hip, 0.2, hip+0.1*wave(turns), 0.045+0.06*max(0, wave(turns+0.25)))
	}
	b = b.MovedTo(0, 0.012*wave(2*stride))
	b.Pebble(0, 0.435, 0.385, 0.305, dark)
	b.Pebble(0, 0.435, 0.355, 0.275, shaded(colour, 0.25))
	b.Pebble(0, 0.485, 0.34, 0.225, colour)
	b.Disc(-0.2, 0.54, 0.06, lit(colour, 0.45))
	b.Disc(-0.08, 0.635, 0.035, lit(colour, 0.45))
	for _, x := range [...]float64{0.05, 0.245} {
		b.Disc(x, 0.46, 0.085, white)
		b.Disc(x+0.025, 0.45, 0.042, shadow)
		b.Polygon(white, x-0.03, 0.3, x+0.06, 0.3, x+0.015, 0.19)
	}
	b.Line(0.05, dark, -0.03, 0.58, 0.15, 0.49, 0.32, 0.57)
	b.Line(0.03, dark, -0.01, 0.3, 0.32, 0.3)
}

func (r *Renderer) drawCrate(b canvas.Pen, _ *figure, width, height float64) {
	wood, size := r.theme.Crate, min(1, min(width, height))
	edge, frame := 0.03*size, 0.16*size
	b.Box(0, 0, width, height, 0.08*size, shaded(wood, 0.6))
	b.Box(edge, edge, width-edge, height-edge, 0.06*size, wood)
	b.Box(2*edge, height-2.2*edge, width-2*edge, height-edge, edge, lit(wood, 0.3))
	b.Box(frame, frame, width-frame, height-frame, 0, shaded(wood, 0.32))
	inner := width - 2*frame
	plank := inner / math.Ceil(inner/0.25)
	first, last := b.MovedTo(frame, 0).Columns(plank, inner)
	for i := max(1, first); i <= last; i++ {
		x := frame + float64(i)*plank
		b.Box(x-0.012, frame, x+0.012, height-frame, 0, shaded(wood, 0.5))
	}
	b.Box(frame, height-frame-1.5*edge, width-frame, height-frame, 0, shaded(wood, 0.5))
	brace, right, top := 0.1*size, width-frame, height-frame
	b.Polygon(wood, frame, frame, frame+brace, frame, right, top-brace, right, top, right-brace, top, frame, frame+brace)
	for _, x := range [...]float64{0.1 * size, width - 0.1*size} {
		b.Disc(x, 0.1*size, edge, shaded(wood, 0.55))
		b.Disc(x, height-0.11*size, edge, shaded(wood, 0.55))
	}
}
