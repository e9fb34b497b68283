package render

import (
	"math"
	"slices"

	"retake/assets/canvas"
	"retake/sim"
)

func (r *Renderer) drawGoal(b canvas.Pen, _ *figure, width, height float64) {
	green, won := r.theme.Goal, r.world.GoalTick()
	b = b.MovedTo(width/2, height/2+0.04*wave(r.now/110))
	radius, halo := 0.33, 1.25+0.08*wave(r.now/70)
	if won != sim.NoTick {
		age := r.since(int32(won))
		radius, halo = radius+0.12*math.Exp(-age/12)*math.Cos(age/3), halo+0.6
		r.drawRays(b, easeOut(age/20))
		for _, delay := range [...]float64{0, 9} {
			if progress := (age - delay) / 32; progress >= 0 && progress < 1 {
				b.Ring(0.4+2.3*easeOut(progress), 0.12*(1-progress), canvas.Fade(green, 1-progress))
			}
		}
		sparks(b, 0, 0, 2.4, age/45, green)
	}
	if !r.cutOut {
		b.Glow(0, 0, halo, canvas.Fade(green, 0.45))
	}
	b.Ring(0.47, 0.025, canvas.Fade(green, 0.55))
	b.Disc(0, 0, radius, shaded(green, 0.22))
	b.Disc(-0.025, 0.03, 0.86*radius, green)
	b.Glow(-0.05, 0.06, 0.85*radius, canvas.Fade(white, 0.8))
	b.Disc(-0.12, 0.14, 0.06, white)
	for i := range 3 {
		sin, cos := math.Sincos(2 * math.Pi * (r.now/200 + float64(i)/3))
		b.Disc(0.47*cos, 0.47*sin, 0.045, lit(green, 0.3))
	}
}

func (r *Renderer) drawRays(b canvas.Pen, growth float64) {
	const count, halfAngle = 8, 0.1
	for i := range count {
		angle, length := 2*math.Pi*(float64(i)/count+r.now/500), growth*(1.1+0.4*float64(i&1))
		b.Polygon(canvas.Fade(r.theme.Goal, 0.3), 0, 0,
			0.6*length*math.Cos(angle-halfAngle), 0.6*length*math.Sin(angle-halfAngle),
			length*math.Cos(angle), length*math.Sin(angle),
			0.6*length*math.Cos(angle+halfAngle), 0.6*length*math.Sin(angle+halfAngle))
	}
}

// throw is how far a switch has moved toward on, from 0 to 1, when moving takes that many ticks.
func (r *Renderer) throw(state sim.Switch, ticks float64) float64 {
	progress := 1.0
	if state.Since > 0 {
		progress = easeOut((r.now - float64(state.Since) + 1) / ticks)
	}
	if state.On() {
		return progress
	}
	return 1 - progress
}

func (r *Renderer) drawButton(b canvas.Pen, f *figure, width, height float64) {
	down := r.throw(r.switchNamed(f.ID), 6)
	red, base, inset := canvas.Mix(r.theme.Button, r.theme.Wire, 0.7*down), min(0.09, 0.36*height), min(0.1, width/8)
	top := height - down*0.62*(height-base)
	if down > 0 {
		b.Glow(width/2, base, min(2, 0.5+width/2), canvas.Fade(r.theme.Wire, 0.3*down))
	}
	b.Box(inset, 0, width-inset, top, 0.09, shaded(red, 0.2))
	b.Box(inset+0.02, 0, width-inset-0.02, top-0.01, 0.08, red)
	b.Box(2*inset, top-0.055, width-2*inset, top-0.025, 0.02, lit(red, 0.5))
	b.Box(0, 0, width, base, 0.03, shaded(r.theme.Pillar, 0.45))
	b.Box(0.02, 0.6*base, width-0.02, base, 0.02, r.theme.Pillar)
}

func (r *Renderer) drawLever(b canvas.Pen, f *figure, width, _ float64) {
	state, steel := r.switchNamed(f.ID), r.theme.Pillar
	thrown := r.throw(state, 10)
	sin, cos := math.Sincos(1.2 * (thrown - 0.5))
	x, y, knob := 0.64*sin, 0.18+0.64*cos, canvas.Mix(r.theme.Button, r.theme.Wire, 0.7*thrown)
	b = b.MovedTo(width/2, 0)
	b.Line(0.11, shaded(steel, 0.55), 0, 0.18, x, y)
	b.Line(0.06, lit(steel, 0.3), 0, 0.18, x, y)
	b.Glow(x, y, 0.55, canvas.Fade(r.theme.Wire, 0.5*thrown))
	b.Disc(x, y, 0.15, shaded(knob, 0.4))
	b.Disc(x, y, 0.125, knob)
	b.Disc(x-0.04, y+0.045, 0.038, lit(knob, 0.7))
	b.Polygon(shaded(steel, 0.6), -0.34, 0, 0.34, 0, 0.2, 0.34, -0.2, 0.34)
	b.Polygon(steel, -0.295, 0.03, 0.295, 0.03, 0.18, 0.31, -0.18, 0.31)
	b.Box(-0.42, 0, 0.42, 0.08, 0.03, shaded(steel, 0.4))
	b.Disc(0, 0.19, 0.085, shaded(steel, 0.7))
	r.drawLamp(b, 0, 0.19, 0.055, state.On())
}

func (r *Renderer) drawSpikes(b canvas.Pen, _ *figure, width, height float64) {
	steel, tooth, base := r.theme.Spikes, width/math.Ceil(width/0.4), min(0.08, height/4)
	first, last := b.Columns(tooth, width)
	for i := first; i <= last; i++ {
		left, middle, right := float64(i)*tooth, (float64(i)+0.5)*tooth, float64(i+1)*tooth
		b.Polygon(steel, left, 0, right, 0, middle, height)
		b.Polygon(shaded(steel, 0.33), middle, 0, right, 0, middle, height)
		b.Polygon(r.theme.Walker, middle-0.16*tooth, 0.68*height, middle+0.16*tooth, 0.68*height, middle, height)
	}
	b.Box(0, 0, width, base, 0.03, shaded(r.theme.Pillar, 0.5))
}

func (r *Renderer) drawSpring(b canvas.Pen, f *figure, width, height float64) {
	top, pad := height, r.theme.Spring
	if age, thrown := r.sinceThrow(f.Entity); thrown {
		top += 0.55 * math.Exp(-age/6) * max(-0.3, math.Sin(0.6*age+0.7))
	}
	const turns = 3
	rise := (top - 0.12) / turns
	for i := range turns {
		y, side := 0.04+float64(i)*rise, 0.24*float64(1-2*(i&1))
		b.Line(0.05, lit(r.theme.Pillar, 0.2*float64(i&1)), width/2-side, y, width/2+side, y+rise)
	}
	b.Box(0.12, 0, width-0.12, 0.05, 0.02, shaded(r.theme.Pillar, 0.4))
	b.Box(0, top-0.11, width, top+0.01, 0.06, shaded(pad, 0.45))
	b.Box(0.02, top-0.08, width-0.02, top+0.01, 0.045, pad)
	for i := range 2 {
		drift := math.Mod(r.now/60+float64(i)/2+0.25, 1)
		b.Chevron(width/2, top+0.12+0.4*drift, canvas.Point{0, 1}, 0.11, canvas.Fade(pad, 0.7*math.Sin(math.Pi*drift)))
	}
}

// sinceThrow finds a body whose flight leads back to a spring, which keeps no state of its own, and returns its age in ticks.
func (r *Renderer) sinceThrow(spring *sim.Entity) (ticks float64, thrown bool) {
	gravity := r.world.Stage.Level.Tuning[sim.Gravity].Float() / (sim.TickRate * sim.TickRate)
	launch := math.Sqrt(2 * gravity * spring.Get(spring.Kind.Prop("height")).Number.Float())
	pad := spring.Box()
	for _, body := range r.rising {
		speed := canvas.InUnits(body.Speed)
		age := (launch - speed[1]) / gravity
		risen := (body.Box.Min.Y - pad.Max.Y).Float()
		aside := (body.Box.Centre().X - pad.Centre().X).Float() - speed[0]*age
		if age > -1.5 && math.Abs(risen-age*(launch+speed[1])/2) < launch && math.Abs(aside) < 1+0.08*age {
			return max(0, age-r.scene.Lag), true
		}
	}
	return 0, false
}

func (r *Renderer) drawLadder(b canvas.Pen, _ *figure, width, height float64) {
	wood, rail, gap := r.theme.Ladder, min(0.11, width/5), height/math.Ceil(height/0.4)
	first, last := b.Rows(gap, height)
	for i := first; i <= last; i++ {
		y := (float64(i) + 0.65) * gap
		b.Box(rail, y-0.055, width-rail, y+0.04, 0, shaded(wood, 0.4))
		b.Box(rail, y-0.02, width-rail, y+0.04, 0, lit(wood, 0.15))
	}
	for _, x := range [...]float64{0.6 * rail, width - 1.6*rail} {
		b.Box(x, 0, x+rail, height, rail/3, shaded(wood, 0.4))
		b.Box(x, 0, x+0.7*rail, height, rail/3, wood)
	}
}

// drawEmitter draws a hatch with a whirl in the colour of what comes out. It is dark while it has no power.
func (r *Renderer) drawEmitter(b canvas.Pen, f *figure, width, height float64) {
	casing := r.theme.Emitter
	b.Box(0, 0, width, height, 0.2, shaded(casing, 0.6))
	b.Box(0.03, 0.03, width-0.03, height-0.03, 0.17, casing)
	b.Box(0.16, height-0.085, width-0.16, height-0.045, 0.02, lit(casing, 0.35))
	b = b.MovedTo(width/2, height/2).Facing(f.Get(f.Kind.Prop("facing")).Choice == "left")
	b.Disc(0, 0, 0.385, shaded(casing, 0.4))
	b.Disc(0, 0, 0.34, shadow)
	emitted, _ := f.Emits()
	colour := r.theme.KindColour(emitted)
	if links := f.Links(); len(links) > 0 && !slices.ContainsFunc(links, func(id string) bool { return r.switchNamed(id).On() }) {
		b.Chevron(0, 0, canvas.Point{1, 0}, 0.13, shaded(colour, 0.45))
		return
	}
	b.Glow(0, 0, 0.42, canvas.Fade(colour, 0.7))
	for i := range 2 {
		out := math.Mod(r.now/60+float64(i)/2, 1)
		b.Ring(0.16+0.17*out, 0.03, canvas.Fade(colour, math.Sin(math.Pi*out)))
	}
	b.Chevron(0, 0, canvas.Point{1, 0}, 0.13, lit(colour, 0.75))
}
