package art

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// drawTeleporter draws a doorway with rings that draw inward. It is empty while it is off or leads nowhere.
func drawTeleporter(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	size, metal := min(1, width, height), r.Theme.of(steel)
	edge, round := 0.09*size, min(width, height)/2
	on := r.isDriven(f.Entity) && (r.forIcon || r.World.Stage.ExitOf(f.Entity) != nil)
	centre, mark := p.MovedTo(width/2, height/2), r.wiring.marks[f.Entity]
	if on && !r.forIcon {
		centre.Glow(0, 0, min(2.5, 0.5+max(width, height)/2), canvas.Fade(f.colour, 0.35))
	}
	p.Box(0, 0, width, height, round, shaded(metal, 0.55))
	p.Box(edge/3, edge/3, width-edge/3, height-edge/3, round, lit(metal, 0.15))
	p.Box(edge, edge, width-edge, height-edge, round, shadow)
	symbol := shaded(f.colour, 0.35)
	if on {
		const bands = 4
		symbol = shadow
		for i := range bands + 1 {
			depth := max(0, (float64(i)-1+math.Mod(r.Now/30, 1))/bands)
			in := edge + depth*(round-edge)
			colour := canvas.Mix(lit(f.colour, 0.6), shaded(f.colour, 0.25), easeOut(depth))
			p.Box(in, in, width-in, height-in, round, colour)
		}
	}
	mark.DrawSymbol(p.Canvas, centre.Origin, 0.22*size*p.Unit, symbol)
	if height >= width {
		p.Box(-0.04*size, 0, width+0.04*size, 0.14*size, 0.05*size, shaded(metal, 0.5))
		p.Box(0.1*size, 0.05*size, width-0.1*size, 0.1*size, 0.03*size, f.colour)
	}
	r.drawFlash(centre, f.Entity)
	r.drawLampsOver(p, f, width, height)
}

// drawFlash shows that a teleporter has just been used.
func (r *Renderer) drawFlash(p canvas.Pen, teleporter *sim.Entity) {
	const ticks = 22
	used := r.World.LastUse(teleporter)
	if progress := r.since(used) / ticks; used > 0 && progress < 1 {
		colour := r.Theme.MarkColour(r.wiring.marks[teleporter])
		p.Ring(0.4+easeOut(progress), 0.14*(1-progress), canvas.Fade(lit(colour, 0.4), 1-progress))
		sparks(p, 0, 1.4, progress, colour)
	}
}

// drawExit draws a pad where a teleporter's travellers come out and, for the designer, the way there.
func (r *Renderer) drawExit(teleporter *sim.Entity) {
	stage := r.World.Stage
	exit, mark := stage.ExitOf(teleporter), r.wiring.marks[teleporter]
	if r.Hides(teleporter) || r.Zoom < DetailZoom || !teleporter.Box().Union(exit.Box()).Overlaps(r.Visible) {
		return
	}
	colour := r.Theme.MarkColour(mark)
	p := canvas.NewPen(r.Canvas, r.View.Point(sim.Vec{X: exit.Box().Centre().X, Y: exit.At.Y}), r.Zoom)
	entrance := r.View.Point(teleporter.Box().Centre())
	if r.selects(teleporter) || r.selects(exit) {
		r.Canvas.DashedLine(entrance, p.At(0, 0.5), 2*r.Scale, 5*r.Scale, colour)
	} else if r.Guides && !r.focused && len(r.wiring.teleporters) < Crowd {
		r.Canvas.DashedLine(entrance, p.At(0, 0.5), r.Scale, 2*r.Scale, canvas.Fade(colour, 0.3))
	}
	r.drawFlash(p.MovedTo(0, 0.5), teleporter)
	if stage.ExitOf(exit) == teleporter {
		return
	}
	p.Glow(0, 0.1, 0.9, canvas.Fade(colour, 0.3))
	p.Box(-0.6, 0, 0.6, 0.12, 0.05, shaded(r.Theme.of(steel), 0.5))
	p.Box(-0.48, 0.06, 0.48, 0.14, 0.04, colour)
	mark.DrawSymbol(p.Canvas, p.At(0, exit.Size.Y.Float()+0.35+0.05*wave(r.Now/90)), 0.22*p.Unit, colour)
}
