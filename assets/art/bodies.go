package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

func drawWalker(r *Renderer, p canvas.Pen, f *figure, width, _ float64) {
	p = p.MovedTo(width/2, 0).Facing(f.body.Is(sim.FacingLeft))
	switch age := r.since(f.body.PoseSince); f.body.Pose {
	case sim.PoseDead:
		if age < deathTicks/2 {
			drawBeetle(p.Stretched(0.5-0.02*age), 0, f.colour)
		}
		sparks(p, 0.3, 0.9, age/deathTicks, f.colour)
	case sim.PoseFall:
		drawBeetle(p.Stretched(1.1), age/6, f.colour)
	default:
		drawBeetle(p, f.stride, f.colour)
	}
}

// drawBeetle draws a walker: a soft top to stomp on, and a scowl and fangs in front.
func drawBeetle(p canvas.Pen, stride float64, colour color.NRGBA) {
	dark := shaded(colour, 0.62)
	for i, hip := range [...]float64{-0.22, 0, 0.22} {
		turns := stride + float64(i)/2
		p.Line(0.09, shaded(colour, 0.35), hip, 0.2, hip+0.1*wave(turns), 0.045+0.06*max(0, wave(turns+0.25)))
	}
	p = p.MovedTo(0, 0.012*wave(2*stride))
	p.Pebble(0, 0.435, 0.385, 0.305, dark)
	p.Pebble(0, 0.435, 0.355, 0.275, shaded(colour, 0.25))
	p.Pebble(0, 0.485, 0.34, 0.225, colour)
	p.Disc(-0.2, 0.54, 0.06, lit(colour, 0.45))
	p.Disc(-0.08, 0.635, 0.035, lit(colour, 0.45))
	for _, x := range [...]float64{0.05, 0.245} {
		p.Disc(x, 0.46, 0.085, white)
		p.Disc(x+0.025, 0.45, 0.042, shadow)
		p.Polygon(white, x-0.03, 0.3, x+0.06, 0.3, x+0.015, 0.19)
	}
	p.Line(0.05, dark, -0.03, 0.58, 0.15, 0.49, 0.32, 0.57)
	p.Line(0.03, dark, -0.01, 0.3, 0.32, 0.3)
}

func drawCrate(_ *Renderer, p canvas.Pen, f *figure, width, height float64) {
	colour, size := f.colour, min(1, width, height)
	edge, frame := 0.03*size, 0.16*size
	p.Box(0, 0, width, height, 0.08*size, shaded(colour, 0.6))
	p.Box(edge, edge, width-edge, height-edge, 0.06*size, colour)
	p.Box(2*edge, height-2.2*edge, width-2*edge, height-edge, edge, lit(colour, 0.3))
	p.Box(frame, frame, width-frame, height-frame, 0, shaded(colour, 0.32))
	inner := width - 2*frame
	plank := inner / math.Ceil(inner/0.25)
	first, last := p.MovedTo(frame, 0).Columns(plank, inner)
	for i := max(1, first); i <= last; i++ {
		x := frame + float64(i)*plank
		p.Box(x-0.012, frame, x+0.012, height-frame, 0, shaded(colour, 0.5))
	}
	p.Box(frame, height-frame-1.5*edge, width-frame, height-frame, 0, shaded(colour, 0.5))
	brace, right, top := 0.1*size, width-frame, height-frame
	p.Polygon(colour,
		frame, frame, frame+brace, frame, right, top-brace,
		right, top, right-brace, top, frame, frame+brace)
	for _, x := range [...]float64{0.1 * size, width - 0.1*size} {
		p.Disc(x, 0.1*size, edge, shaded(colour, 0.55))
		p.Disc(x, height-0.11*size, edge, shaded(colour, 0.55))
	}
}
