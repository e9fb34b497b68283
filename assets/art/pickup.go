package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
)

// drawPickup draws a gem that hovers, or a key if it drives something. Once taken, it rises, shrinks and leaves sparks.
func drawPickup(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	const vanishTicks, sparkTicks = 10, 24
	// To this pen the gem's box is 1 across.
	p = canvas.NewPen(p.Canvas, f.rect.Centre(), min(width, height)*p.Unit)
	// Neighbours are out of step, so that a row of them ripples.
	clock, size := r.Now+11*f.At.X.Float(), 1.0
	if f.signal.On() {
		age := r.since(f.signal.Since)
		sparks(p, 0, 1.1, age/sparkTicks, f.colour)
		if r.Guides {
			p.Canvas.DashedRect(f.rect.Grown(-r.Scale/2), r.Scale, 4*r.Scale, canvas.Fade(f.colour, 0.45))
		}
		size = 1 - age/vanishTicks
	}
	if size <= 0 {
		return
	}
	p = canvas.NewPen(p.Canvas, p.At(0, 0.04*wave(clock/90)+0.6*(1-size)), size*p.Unit)
	if !r.forIcon {
		p.Glow(0, 0, 0.95, canvas.Fade(f.colour, 0.35))
	}
	if mark, isKey := r.wiring.marks[f.Entity]; isKey {
		drawKey(p, mark, f.colour)
		return
	}
	p.Polygon(shaded(f.colour, 0.6), -0.24, 0.36, 0.24, 0.36, 0.45, 0.1, 0, -0.44, -0.45, 0.1)
	p.Polygon(f.colour, -0.22, 0.32, 0.22, 0.32, 0.4, 0.1, 0, -0.38, -0.4, 0.1)
	p.Polygon(lit(f.colour, 0.4), -0.22, 0.32, 0.22, 0.32, 0.4, 0.1, -0.4, 0.1)
	p.Polygon(lit(f.colour, 0.75), -0.1, 0.32, 0.1, 0.32, 0.17, 0.1, -0.17, 0.1)
	p.Polygon(lit(f.colour, 0.25), -0.17, 0.1, 0.17, 0.1, 0, -0.38)
	p.Polygon(shaded(f.colour, 0.25), 0.17, 0.1, 0.4, 0.1, 0, -0.38)
	glint, long := p.MovedTo(-0.22, 0.27), 0.1+0.1*math.Pow(max(0, wave(clock/120+0.25)), 8)
	short := long / 5
	glint.Polygon(white, 0, long, short, short, long, 0, short, -short, 0, -long, -short, -short, -long, 0, -short, short)
}

func drawKey(p canvas.Pen, mark Mark, colour color.NRGBA) {
	for i, ink := range [...]color.NRGBA{shaded(colour, 0.6), colour} {
		rim := 0.06 * float64(1-i)
		p.Line(0.13+rim, ink, 0, 0, 0, -0.46)
		p.Line(0.1+rim, ink, 0, -0.44, 0.2, -0.44)
		p.Line(0.1+rim, ink, 0, -0.27, 0.15, -0.27)
		p.Disc(0, 0.2, 0.31+rim/2, ink)
	}
	drawLamp(canvas.NewPen(p.Canvas, p.At(0, 0.2), 0.24*p.Unit), mark, false)
}

func drawPickupFar(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	if !f.signal.On() {
		p.Canvas.FillRect(atLeastAPixel(f.rect), f.colour)
	}
}
