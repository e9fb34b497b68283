package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

func drawGoal(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	colour, won := f.colour, r.World.GoalTick()
	r.drawLampsOver(p, f, width, height+0.1)
	if !r.isDriven(f.Entity) {
		r.drawLockedGoal(p.MovedTo(width/2, height/2), colour)
		return
	}
	p = p.MovedTo(width/2, height/2+0.04*wave(r.Now/110))
	radius, halo := 0.33, 1.25+0.08*wave(r.Now/70)
	if won != sim.NoTick {
		age := r.since(int32(won))
		radius, halo = radius+0.12*math.Exp(-age/12)*math.Cos(age/3), halo+0.6
		r.drawRays(p, easeOut(age/20), colour)
		for _, delay := range [...]float64{0, 9} {
			if progress := (age - delay) / 32; progress >= 0 && progress < 1 {
				p.Ring(0.4+2.3*easeOut(progress), 0.12*(1-progress), canvas.Fade(colour, 1-progress))
			}
		}
		sparks(p, 0, 2.4, age/45, colour)
	}
	if !r.forIcon {
		p.Glow(0, 0, halo, canvas.Fade(colour, 0.45))
	}
	p.Ring(0.47, 0.025, canvas.Fade(colour, 0.55))
	p.Disc(0, 0, radius, shaded(colour, 0.22))
	p.Disc(-0.025, 0.03, 0.86*radius, colour)
	p.Glow(-0.05, 0.06, 0.85*radius, canvas.Fade(white, 0.8))
	p.Disc(-0.12, 0.14, 0.06, white)
	for i := range 3 {
		sin, cos := math.Sincos(2 * math.Pi * (r.Now/200 + float64(i)/3))
		p.Disc(0.47*cos, 0.47*sin, 0.045, lit(colour, 0.3))
	}
}

// drawLockedGoal draws the orb dull, in a steel ring, with a keyhole.
func (r *Renderer) drawLockedGoal(p canvas.Pen, colour color.NRGBA) {
	metal := r.Theme.of(steel)
	p.Disc(0, 0, 0.5, shaded(metal, 0.6))
	p.Disc(0, 0, 0.47, metal)
	p.Disc(0, 0, 0.37, shaded(colour, 0.7))
	p.Disc(-0.015, 0.02, 0.32, shaded(colour, 0.4))
	for i := range 4 {
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.5) / 2)
		p.Disc(0.42*cos, 0.42*sin, 0.03, shaded(metal, 0.6))
	}
	p.Disc(0, 0.07, 0.1, shadow)
	p.Polygon(shadow, -0.035, 0.02, 0.035, 0.02, 0.085, -0.2, -0.085, -0.2)
}

func drawGoalFar(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	p.Canvas.StrokeCircle(f.rect.Centre(), r.farRadius(f)-r.Scale, 2*r.Scale, f.colour)
}

func (r *Renderer) drawRays(p canvas.Pen, growth float64, colour color.NRGBA) {
	const count, halfAngle = 8, 0.1
	for i := range count {
		angle, length := 2*math.Pi*(float64(i)/count+r.Now/500), growth*(1.1+0.4*float64(i&1))
		p.Polygon(canvas.Fade(colour, 0.3), 0, 0,
			0.6*length*math.Cos(angle-halfAngle), 0.6*length*math.Sin(angle-halfAngle),
			length*math.Cos(angle), length*math.Sin(angle),
			0.6*length*math.Cos(angle+halfAngle), 0.6*length*math.Sin(angle+halfAngle))
	}
}
