package art

import (
	"math"
	"strings"

	"retake/assets/canvas"
	"retake/sim"
)

// switchTravel is how far a switch has moved toward on, from 0 to 1, when moving takes that many ticks.
func (r *Renderer) switchTravel(state sim.Switch, ticks float64) float64 {
	progress := 1.0
	if state.Since > 0 {
		progress = easeOut((r.Now - float64(state.Since) + 1) / ticks)
	}
	if state.On() {
		return progress
	}
	return 1 - progress
}

func drawButton(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	down := r.switchTravel(f.signal, 6)
	plate := lit(f.colour, 0.3*down)
	base, inset := min(0.09, 0.36*height), min(0.1, width/8)
	top := height - down*0.62*(height-base)
	if down > 0 {
		p.Glow(width/2, base, min(2, 0.5+width/2), canvas.Fade(f.colour, 0.3*down))
	}
	p.Box(inset, 0, width-inset, top, 0.09, shaded(plate, 0.2))
	p.Box(inset+0.02, 0, width-inset-0.02, top-0.01, 0.08, plate)
	p.Box(2*inset, top-0.055, width-2*inset, top-0.025, 0.02, lit(plate, 0.5))
	p.Box(0, 0, width, base, 0.03, shaded(r.Theme.of(steel), 0.45))
	p.Box(0.02, 0.6*base, width-0.02, base, 0.02, r.Theme.of(steel))
	if !r.forIcon { // It hangs under the plate, where nobody who stands there hides it.
		r.drawTag(p, f, width/2, -0.24, 0.24)
	}
}

func drawLever(r *Renderer, p canvas.Pen, f *figure, width, _ float64) {
	metal, thrown := r.Theme.of(steel), r.switchTravel(f.signal, 10)
	sin, cos := math.Sincos(1.2 * (thrown - 0.5))
	x, y, knob := 0.64*sin, 0.18+0.64*cos, lit(f.colour, 0.3*thrown)
	p = p.MovedTo(width/2, 0)
	p.Line(0.11, shaded(metal, 0.55), 0, 0.18, x, y)
	p.Line(0.06, lit(metal, 0.3), 0, 0.18, x, y)
	p.Glow(x, y, 0.55, canvas.Fade(f.colour, 0.5*thrown))
	p.Disc(x, y, 0.15, shaded(knob, 0.4))
	p.Disc(x, y, 0.125, knob)
	p.Disc(x-0.04, y+0.045, 0.038, lit(knob, 0.7))
	p.Polygon(shaded(metal, 0.6), -0.34, 0, 0.34, 0, 0.2, 0.34, -0.2, 0.34)
	p.Polygon(metal, -0.295, 0.03, 0.295, 0.03, 0.18, 0.31, -0.18, 0.31)
	p.Box(-0.42, 0, 0.42, 0.08, 0.03, shaded(metal, 0.4))
	p.Disc(0, 0.19, 0.085, shaded(metal, 0.7))
	if !r.forIcon {
		r.drawTag(p, f, 0, -0.24, 0.24)
	}
}

// drawLogic draws a chip that shows its own mark. What drives it stands above, and its timing below.
func drawLogic(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	metal := r.Theme.of(steel)
	for _, at := range [...]float64{0.3, 0.5, 0.7} {
		p.Box(0, at-0.045, width, at+0.045, 0.03, metal)
		p.Box(at-0.045, 0, at+0.045, height, 0.03, metal)
	}
	p.Box(0.1, 0.1, width-0.1, height-0.1, 0.14, shaded(f.colour, 0.15))
	p.Box(0.15, 0.15, width-0.15, height-0.15, 0.1, shadow)
	centre := p.MovedTo(width/2, height/2)
	drawLamp(canvas.NewPen(p.Canvas, centre.Origin, 0.28*p.Unit), r.wiring.marks[f.Entity], f.signal.On())
	if index, _ := r.World.Stage.SwitchIndex(f.ID); r.World.InTransit(index) {
		centre.Disc(0.33*wave(r.Now/25), 0.33*wave(r.Now/25+0.25), 0.07, white)
	}
	r.drawLampsOver(p, f, width, height)
	r.drawCaption(p.MovedTo(width/2, -0.5), timingOf(f.Entity))
}

func timingOf(e *sim.Entity) string {
	var parts []string
	for _, p := range [...]*sim.Prop{logicDelay, logicHold} {
		if seconds := e.Get(p).Number; seconds > 0 {
			parts = append(parts, p.Name+" "+seconds.String()+" s")
		}
	}
	if e.Get(logicLatch).Flag {
		parts = append(parts, logicLatch.Name)
	}
	return strings.Join(parts, ", ")
}
