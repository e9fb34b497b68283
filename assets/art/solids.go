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
	metal, size := f.colour, min(1, width, height)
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
		row, along := pillarRow(width, height), canvas.Point{1, 0}
		if row.upright {
			along = canvas.Point{0, 1}
		}
		out := row.fitted(len(r.lampsOf(f.Entity))).room/2 + 0.35*size
		for _, side := range [...]float64{-1, 1} {
			if at := along.Mul(side * out); out+0.45*size < max(width, height)/2 {
				p.Chevron(width/2+at[0], height/2+at[1], move.Normalize(), 0.17*size, shaded(metal, 0.4))
			}
		}
	}
}

func pillarRow(width, height float64) lampRow {
	return lampRow{upright: height >= width, radius: 0.3 * min(1, 1.3*min(width, height)), room: 0.88 * max(width, height)}
}

// drawPillarLamps comes after the terrain and the wires, so that a buried pillar still tells what drives it.
func (r *Renderer) drawPillarLamps() {
	figures := r.figures[behindTerrain]
	if r.Zoom < DetailZoom || len(figures) > Crowd && r.Zoom < 3*DetailZoom {
		return
	}
	for i := range figures {
		f := &figures[i]
		if f.body != nil && !f.style.isSprite && r.World.Stage.Level.Bounds().Contains(f.body.Box.Centre()) {
			p := canvas.NewPen(r.Canvas, f.rect.Centre(), r.Zoom)
			r.drawSolidLamps(p, f, pillarRow(f.Size.X.Float(), f.Size.Y.Float()))
		}
	}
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
	r.drawSolidLamps(p.MovedTo(width/2, height/2), f, pillarRow(width, height))
}

// drawSolidLamps also puts a warning round a solid that is stalled.
func (r *Renderer) drawSolidLamps(p canvas.Pen, f *figure, row lampRow) {
	r.drawLamps(p, f.Entity, row, f.body.Is(sim.Powered))
	if f.body.Is(sim.Stalled) {
		warning := canvas.Fade(r.Theme.Warning, 0.8+0.2*wave(r.Now/16))
		p.Canvas.StrokeRect(f.rect.Grown(-0.03*r.Zoom), 0.06*r.Zoom, warning)
	}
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
