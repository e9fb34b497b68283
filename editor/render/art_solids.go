package render

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// drawPillar draws a steel column, which slides out of sight into terrain and past the level's edge.
func (r *Renderer) drawPillar(b canvas.Pen, f *figure, width, height float64) {
	defer b.Canvas.SetClip(b.Canvas.Clip())
	if f.Box() != f.body.Box {
		b.Canvas.SetClip(b.Canvas.Touched(r.view.Rect(r.world.Stage.Level.Bounds().Union(f.Box())).Grown(-1e-6)))
	}
	steel, size := r.theme.Pillar, min(1, min(width, height))
	edge, collar := 0.035*size, 0.2*size
	b.Box(0, 0, width, height, 0.07*size, shaded(steel, 0.6))
	b.Box(edge, edge, width-edge, height-edge, edge, steel)
	b.Box(width-0.22*size, edge, width-edge, height-edge, 0, shaded(steel, 0.18))
	b.Box(0.1*size, edge, 0.19*size, height-edge, 0, lit(steel, 0.3))
	for _, y := range [...]float64{edge, height - collar - edge} {
		b.Box(edge, y-edge, width-edge, y+collar+edge, edge, shaded(steel, 0.6))
		b.Box(edge, y, width-edge, y+collar, edge, lit(steel, 0.2))
	}
	if move := canvas.InUnits(f.Get(f.Kind.PropOfType(sim.OffsetProp)).Vec); move != (canvas.Point{}) {
		lamps := lampSpan(f, size) / 2
		along := canvas.Point{0, 1}
		if width > height {
			along = canvas.Point{1, 0}
		}
		for _, side := range [...]float64{-1, 1} {
			if out := lamps + 0.45*size; out+0.45*size < max(width, height)/2 {
				at := along.Mul(side * out)
				b.Chevron(width/2+at[0], height/2+at[1], move.Normalize(), 0.17*size, shaded(steel, 0.4))
			}
		}
	}
	r.drawLamps(b, f, width, height, size)
}

// drawBuriedPillars lets pillars show faintly through the terrain, so that a player can see what a wire drives.
func (r *Renderer) drawBuriedPillars() {
	level := canvas.RectOf(r.levelPixels())
	for _, f := range r.figures[behindTerrain] {
		r.canvas.FillRoundRect(f.rect.Intersect(level), 0.07*r.zoom, canvas.Fade(r.theme.Pillar, 0.2))
	}
}

func (r *Renderer) drawMover(b canvas.Pen, f *figure, width, height float64) {
	paint, size := r.theme.Mover, min(1, 2*min(width, height))
	edge, running := 0.03*size, f.body.Is(sim.Powered) && !f.body.Is(sim.Stalled)
	for i, x := range [...]float64{0.2 * width, 0.8 * width} {
		if running {
			length := size * (0.3 + 0.05*wave(r.now/7+float64(i)/3))
			b.Glow(x, -0.15*size, 0.5*size, canvas.Fade(paint, 0.5))
			b.Polygon(lit(paint, 0.35), x-0.11*size, 0, x+0.11*size, 0, x, -length-0.08*size)
			b.Polygon(white, x-0.06*size, 0, x+0.06*size, 0, x, -0.8*length)
		}
		b.Box(x-0.17*size, -0.08*size, x+0.17*size, 0.1*size, 0.05*size, shaded(paint, 0.45))
	}
	b.Box(0, 0, width, height, 0.14*size, shaded(paint, 0.62))
	b.Box(edge, edge, width-edge, height-edge, 0.11*size, shaded(paint, 0.2))
	b.Box(edge, height-0.16*size, width-edge, height-edge, 0.065*size, lit(paint, 0.4))
	for _, x := range [...]float64{0.22 * size, width - 0.22*size} {
		b.Disc(x, height/2-0.05*size, 0.05*size, shaded(paint, 0.55))
	}
	r.drawLamps(b, f, width, height-0.11*size, 0.65*size)
}

const lampPitch, maxLamps = 0.36, 8

func lampSpan(f *figure, size float64) float64 {
	return float64(min(maxLamps, max(1, len(f.Links())))) * lampPitch * size
}

// drawLamps shows each switch that drives a solid, joined by a bar when it needs all.
// A solid that is stalled has a warning round it.
func (r *Renderer) drawLamps(b canvas.Pen, f *figure, width, height, size float64) {
	links := f.Links()
	links = links[:min(len(links), maxLamps)]
	span := lampSpan(f, size)
	size *= min(1, 0.8*max(width, height)/span)
	step := canvas.Point{0, -lampPitch * size}
	if width > height {
		step = canvas.Point{lampPitch * size, 0}
	}
	half := step.Mul(float64(max(1, len(links))-1) / 2)
	b = b.MovedTo(width/2, height/2)
	b.Line(0.38*size, shaded(r.theme.Pillar, 0.75), -half[0], -half[1], half[0], half[1])
	if needs := f.Kind.Prop("needs"); f.Get(needs).Choice == "all" {
		b.Line(0.07*size, r.theme.Pillar, -half[0], -half[1], half[0], half[1])
	}
	for i := range max(1, len(links)) {
		at, on := step.Mul(float64(i)).Sub(half), f.body.Is(sim.Powered)
		if len(links) > 0 {
			on = r.switchNamed(links[i]).On()
		}
		r.drawLamp(b, at[0], at[1], 0.11*size, on)
	}
	if f.body.Is(sim.Stalled) {
		b.Canvas.StrokeRect(f.rect.Grown(-0.03*r.zoom), 0.06*r.zoom, canvas.Fade(r.theme.Warning, 0.8+0.2*wave(r.now/16)))
	}
}

func (r *Renderer) drawLamp(b canvas.Pen, x, y, radius float64, on bool) {
	if !on {
		b.Disc(x, y, radius, shaded(r.theme.Button, 0.4))
		return
	}
	b.Glow(x, y, 4*radius, canvas.Fade(r.theme.Wire, 0.7))
	b.Disc(x, y, radius, lit(r.theme.Wire, 0.7))
}

// drawOneWay draws a deck of planks on an open frame.
func (r *Renderer) drawOneWay(b canvas.Pen, _ *figure, width, height float64) {
	wood, deck, plank := r.theme.Ladder, min(height, 0.22), width/math.Ceil(width/0.5)
	frame, under := canvas.Fade(wood, 0.55), height-deck
	b.Box(0, 0, width, under, 0, canvas.Fade(wood, 0.08))
	b.Box(0, 0, width, min(under, 0.04), 0, frame)
	b.Box(0, under, width, height, 0.06, shaded(wood, 0.55))
	first, last := b.Columns(plank, width)
	for i := first; i <= last; i++ {
		x := float64(i) * plank
		b.Box(x+plank/2-0.02, 0.04, x+plank/2+0.02, max(0.04, under), 0, frame)
		b.Box(x+0.015, height-0.85*deck, x+plank-0.015, height, 0.04, shaded(wood, 0.12*noise(i, 0)))
		b.Box(x+0.015, height-0.3*deck, x+plank-0.015, height, 0.03, lit(wood, 0.3))
	}
}
