package art

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// drawPillar draws a steel column, which slides out of sight into terrain and past the level's edge.
func drawPillar(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	defer p.Canvas.SetClip(p.Canvas.Clip())
	if f.Box() != f.body.Box {
		shown := r.World.Stage.Level.Bounds().Union(f.Box())
		p.Canvas.SetClip(p.Canvas.Touched(r.View.Rect(shown).Grown(-1e-6)))
	}
	metal, size := f.colour, min(1, min(width, height))
	edge, collar := 0.035*size, 0.2*size
	p.Box(0, 0, width, height, 0.07*size, shaded(metal, 0.6))
	p.Box(edge, edge, width-edge, height-edge, edge, metal)
	p.Box(width-0.22*size, edge, width-edge, height-edge, 0, shaded(metal, 0.18))
	p.Box(0.1*size, edge, 0.19*size, height-edge, 0, lit(metal, 0.3))
	for _, y := range [...]float64{edge, height - collar - edge} {
		p.Box(edge, y-edge, width-edge, y+collar+edge, edge, shaded(metal, 0.6))
		p.Box(edge, y, width-edge, y+collar, edge, lit(metal, 0.2))
	}
	if move := canvas.InUnits(f.Route()[0]); move != (canvas.Point{}) {
		lamps := lampSpan(f, size) / 2
		along := canvas.Point{0, 1}
		if width > height {
			along = canvas.Point{1, 0}
		}
		for _, side := range [...]float64{-1, 1} {
			if out := lamps + 0.45*size; out+0.45*size < max(width, height)/2 {
				at := along.Mul(side * out)
				p.Chevron(width/2+at[0], height/2+at[1], move.Normalize(), 0.17*size, shaded(metal, 0.4))
			}
		}
	}
	r.drawLamps(p, f, width, height, size)
}

func drawMover(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	paint, size := f.colour, min(1, 2*min(width, height))
	edge, running := 0.03*size, f.body.Is(sim.Powered) && !f.body.Is(sim.Stalled)
	for i, x := range [...]float64{0.2 * width, 0.8 * width} {
		if running {
			length := size * (0.3 + 0.05*wave(r.Now/7+float64(i)/3))
			p.Glow(x, -0.15*size, 0.5*size, canvas.Fade(paint, 0.5))
			p.Polygon(lit(paint, 0.35), x-0.11*size, 0, x+0.11*size, 0, x, -length-0.08*size)
			p.Polygon(white, x-0.06*size, 0, x+0.06*size, 0, x, -0.8*length)
		}
		p.Box(x-0.17*size, -0.08*size, x+0.17*size, 0.1*size, 0.05*size, shaded(paint, 0.45))
	}
	p.Box(0, 0, width, height, 0.14*size, shaded(paint, 0.62))
	p.Box(edge, edge, width-edge, height-edge, 0.11*size, shaded(paint, 0.2))
	p.Box(edge, height-0.16*size, width-edge, height-edge, 0.065*size, lit(paint, 0.4))
	for _, x := range [...]float64{0.22 * size, width - 0.22*size} {
		p.Disc(x, height/2-0.05*size, 0.05*size, shaded(paint, 0.55))
	}
	r.drawLamps(p, f, width, height-0.11*size, 0.65*size)
}

const lampPitch, maxLamps = 0.36, 8

func lampSpan(f *figure, size float64) float64 {
	return float64(min(maxLamps, max(1, len(f.Links())))) * lampPitch * size
}

// drawLamps shows each switch that drives a solid, joined by a bar when it needs all.
// A solid that is stalled has a warning round it.
func (r *Renderer) drawLamps(p canvas.Pen, f *figure, width, height, size float64) {
	links := f.Links()
	links = links[:min(len(links), maxLamps)]
	span := lampSpan(f, size)
	size *= min(1, 0.8*max(width, height)/span)
	step := canvas.Point{0, -lampPitch * size}
	if width > height {
		step = canvas.Point{lampPitch * size, 0}
	}
	half := step.Mul(float64(max(1, len(links))-1) / 2)
	p = p.MovedTo(width/2, height/2)
	p.Line(0.38*size, shaded(r.Theme.of(steel), 0.75), -half[0], -half[1], half[0], half[1])
	if f.Get(solidNeeds).Choice == "all" {
		p.Line(0.07*size, r.Theme.of(steel), -half[0], -half[1], half[0], half[1])
	}
	for i := range max(1, len(links)) {
		at, on := step.Mul(float64(i)).Sub(half), f.body.Is(sim.Powered)
		if len(links) > 0 {
			on = r.switchNamed(links[i]).On()
		}
		r.drawLamp(p, at[0], at[1], 0.11*size, on)
	}
	if f.body.Is(sim.Stalled) {
		warning := canvas.Fade(r.Theme.Warning, 0.8+0.2*wave(r.Now/16))
		p.Canvas.StrokeRect(f.rect.Grown(-0.03*r.Zoom), 0.06*r.Zoom, warning)
	}
}

func (r *Renderer) drawLamp(p canvas.Pen, x, y, radius float64, on bool) {
	if !on {
		p.Disc(x, y, radius, shaded(r.Theme.Button, 0.4))
		return
	}
	p.Glow(x, y, 4*radius, canvas.Fade(r.Theme.Wire, 0.7))
	p.Disc(x, y, radius, lit(r.Theme.Wire, 0.7))
}

// drawOneWay draws a deck of planks on an open frame.
func drawOneWay(r *Renderer, p canvas.Pen, _ *figure, width, height float64) {
	colour, deck, plank := r.Theme.of(wood), min(height, 0.22), width/math.Ceil(width/0.5)
	frame, under := canvas.Fade(colour, 0.55), height-deck
	p.Box(0, 0, width, under, 0, canvas.Fade(colour, 0.08))
	p.Box(0, 0, width, min(under, 0.04), 0, frame)
	p.Box(0, under, width, height, 0.06, shaded(colour, 0.55))
	first, last := p.Columns(plank, width)
	for i := first; i <= last; i++ {
		x := float64(i) * plank
		p.Box(x+plank/2-0.02, 0.04, x+plank/2+0.02, max(0.04, under), 0, frame)
		p.Box(x+0.015, height-0.85*deck, x+plank-0.015, height, 0.04, shaded(colour, 0.12*noise(i, 0)))
		p.Box(x+0.015, height-0.3*deck, x+plank-0.015, height, 0.03, lit(colour, 0.3))
	}
}
