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

func drawSpikes(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	way := f.Facing()
	if way == sim.Up { // Levels from before `facing`, and imported ones, say nothing.
		way = r.World.Stage.FacingFor(f.Box())
	}
	p, width, height = p.Turned(way, width, height)
	metal, tooth, base := f.colour, width/math.Ceil(width/0.4), min(0.08, height/4)
	first, last := p.Columns(tooth, width)
	for i := first; i <= last; i++ {
		left, middle, right := float64(i)*tooth, (float64(i)+0.5)*tooth, float64(i+1)*tooth
		p.Polygon(metal, left, 0, right, 0, middle, height)
		p.Polygon(shaded(metal, 0.33), middle, 0, right, 0, middle, height)
		p.Polygon(r.Theme.of(pink), middle-0.16*tooth, 0.68*height, middle+0.16*tooth, 0.68*height, middle, height)
	}
	p.Box(0, 0, width, base, 0.03, shaded(r.Theme.of(steel), 0.5))
}

func drawSpring(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	p, width, height = p.Turned(f.Facing(), width, height)
	top, pad := height, f.colour
	if age, thrown := r.sinceThrow(f.Entity); thrown {
		top += 0.55 * math.Exp(-age/6) * max(-0.3, math.Sin(0.6*age+0.7))
	}
	const turns = 3
	rise := (top - 0.12) / turns
	for i := range turns {
		y, side := 0.04+float64(i)*rise, 0.24*float64(1-2*(i&1))
		p.Line(0.05, lit(r.Theme.of(steel), 0.2*float64(i&1)), width/2-side, y, width/2+side, y+rise)
	}
	p.Box(0.12, 0, width-0.12, 0.05, 0.02, shaded(r.Theme.of(steel), 0.4))
	p.Box(0, top-0.11, width, top+0.01, 0.06, shaded(pad, 0.45))
	p.Box(0.02, top-0.08, width-0.02, top+0.01, 0.045, pad)
	for i := range 2 {
		drift := math.Mod(r.Now/60+float64(i)/2+0.25, 1)
		p.Chevron(width/2, top+0.12+0.4*drift, canvas.Point{0, 1}, 0.11, canvas.Fade(pad, 0.7*math.Sin(math.Pi*drift)))
	}
}

// sinceThrow is how long ago a spring threw a body. A spring keeps no state, so it traces each rising body back.
func (r *Renderer) sinceThrow(spring *sim.Entity) (ticks float64, thrown bool) {
	gravity := r.World.Stage.Level.Tuning[sim.Gravity].Float() / (sim.TickRate * sim.TickRate)
	launch := math.Sqrt(2 * gravity * spring.Get(springHeight).Number.Float())
	pad := spring.Box()
	if spring.Facing() != sim.Up {
		return r.sinceFling(spring, launch)
	}
	for _, body := range r.flying {
		speed := canvas.InUnits(body.Speed)
		age := (launch - speed[1]) / gravity
		risen := (body.Box.Min.Y - pad.Max.Y).Float()
		aside := (body.Box.Centre().X - pad.Centre().X).Float() - speed[0]*age
		if speed[1] > 0 && age > -1.5 && math.Abs(risen-age*(launch+speed[1])/2) < launch && math.Abs(aside) < 1+0.08*age {
			return max(0, age-r.Lag), true
		}
	}
	return 0, false
}

// sinceFling is sinceThrow for a turned spring: it looks for a body that is leaving it fast.
func (r *Renderer) sinceFling(spring *sim.Entity, launch float64) (ticks float64, thrown bool) {
	way, pad := spring.Facing(), spring.Box()
	lane := pad.Union(pad.Ahead(way, 4*sim.Unit)).Grown(sim.Unit / 2)
	for _, body := range r.flying {
		speed := canvas.InUnits(body.Speed).Dot(canvas.InUnits(way.Times(sim.Unit)))
		if speed > 0.6*launch && body.Box.Overlaps(lane) {
			return max(0, pad.GapTo(body.Box, way).Float()/speed-r.Lag), true
		}
	}
	return 0, false
}

func drawLadder(_ *Renderer, p canvas.Pen, f *figure, width, height float64) {
	colour, rail, gap := f.colour, min(0.11, width/5), height/math.Ceil(height/0.4)
	first, last := p.Rows(gap, height)
	for i := first; i <= last; i++ {
		y := (float64(i) + 0.65) * gap
		p.Box(rail, y-0.055, width-rail, y+0.04, 0, shaded(colour, 0.4))
		p.Box(rail, y-0.02, width-rail, y+0.04, 0, lit(colour, 0.15))
	}
	for _, x := range [...]float64{0.6 * rail, width - 1.6*rail} {
		p.Box(x, 0, x+rail, height, rail/3, shaded(colour, 0.4))
		p.Box(x, 0, x+0.7*rail, height, rail/3, colour)
	}
}

// drawEmitter draws a hatch with a whirl in the colour of what comes out. It is dark while it has no power.
func drawEmitter(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	casing := f.colour
	r.drawLampsOver(p, f, width, height)
	p.Box(0, 0, width, height, 0.2, shaded(casing, 0.6))
	p.Box(0.03, 0.03, width-0.03, height-0.03, 0.17, casing)
	p.Box(0.16, height-0.085, width-0.16, height-0.045, 0.02, lit(casing, 0.35))
	p = p.MovedTo(width/2, height/2).Facing(f.Get(emitterFacing).Choice == "left")
	p.Disc(0, 0, 0.385, shaded(casing, 0.4))
	p.Disc(0, 0, 0.34, shadow)
	emitted, _ := f.Emits()
	colour := r.Theme.of(r.styleOf(emitted).colour)
	if !r.isDriven(f.Entity) {
		p.Chevron(0, 0, canvas.Point{1, 0}, 0.13, shaded(colour, 0.45))
		return
	}
	p.Glow(0, 0, 0.42, canvas.Fade(colour, 0.7))
	for i := range 2 {
		out := math.Mod(r.Now/60+float64(i)/2, 1)
		p.Ring(0.16+0.17*out, 0.03, canvas.Fade(colour, math.Sin(math.Pi*out)))
	}
	p.Chevron(0, 0, canvas.Point{1, 0}, 0.13, lit(colour, 0.75))
}
