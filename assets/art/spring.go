package art

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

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
		return r.sinceTurnedThrow(spring, launch)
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

// sinceTurnedThrow is sinceThrow for a turned spring: it looks for a body that is leaving it fast.
func (r *Renderer) sinceTurnedThrow(spring *sim.Entity, launch float64) (ticks float64, thrown bool) {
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
