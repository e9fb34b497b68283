package art

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

func (r *Renderer) drawWires() {
	stage := r.World.Stage
	// Wires that are on go over those that are off.
	for _, on := range [...]bool{false, true} {
		for _, driven := range r.driven {
			for _, id := range driven.Links() {
				index, found := stage.SwitchIndex(id)
				if found && r.World.Switches[index].On() == on && !r.Hides(stage.Switches[index]) {
					r.drawWire(r.wireRoute(index, driven), on)
				}
			}
		}
	}
}

// wireRoute goes down from a switch into the ground, along it, and then to the edge of the entity's authored place.
func (r *Renderer) wireRoute(switchIndex int, driven *sim.Entity) [4]canvas.Point {
	from, to := r.View.Rect(r.World.Stage.Switches[switchIndex].Box()), r.View.Rect(driven.Box())
	lane := float64(switchIndex % 4)
	start, y := canvas.Point{from.Centre()[0], from.Max[1]}, from.Max[1]+(0.4+0.14*lane)*r.Zoom
	x := to.Centre()[0] + (lane-1.5)*min(0.14*r.Zoom, to.Width()/4)
	if y > to.Min[1] && y < to.Max[1] {
		x = canvas.Clamp(start[0], to.Min[0], to.Max[0])
	}
	return [4]canvas.Point{start, {start[0], y}, {x, y}, {x, canvas.Clamp(y, to.Min[1], to.Max[1])}}
}

func (r *Renderer) drawWire(route [4]canvas.Point, on bool) {
	c, width := &r.Canvas, max(min(r.Scale, r.Zoom/DetailZoom), 0.05*r.Zoom)
	colour := canvas.Fade(canvas.Mix(r.Theme.Wire, r.Theme.of(steel), 0.5), 0.75)
	if on {
		colour = r.Theme.Wire
	}
	detailed, travelled := r.Zoom >= DetailZoom && len(r.driven) < Crowd, 0.0
	for i, to := range route[1:] {
		leg := canvas.RectBetween(route[i], to)
		if on && detailed {
			c.FillRoundRect(leg.Grown(2*width), 2*width, canvas.Fade(colour, 0.18))
		}
		c.FillRect(leg.Grown(width/2), colour)
		if on && detailed {
			r.drawPulses(route[i], to, travelled, width)
		}
		travelled += leg.Width() + leg.Height()
	}
	if detailed {
		c.FillCircle(route[3], 2*width, canvas.Fade(colour, 1))
	}
}

// drawPulses draws the current that flows along one leg of a wire, which begins that many pixels from the switch.
func (r *Renderer) drawPulses(a, b canvas.Point, travelled, width float64) {
	from, to, inside := canvas.ClipSegment(a, b, r.Canvas.ClipRect().Grown(2*width))
	length, gap := b.Sub(a).Len(), 1.5*r.Zoom
	if !inside || length == 0 {
		return
	}
	phase := r.Now*0.12*r.Zoom - travelled
	for at := phase + gap*math.Ceil((from*length-phase)/gap); at <= to*length; at += gap {
		r.Canvas.FillCircle(canvas.Between(a, b, at/length), 1.3*width, lit(r.Theme.Wire, 0.75))
	}
}
