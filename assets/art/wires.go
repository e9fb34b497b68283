package art

import (
	"image/color"
	"math"
	"slices"

	"retake/assets/canvas"
	"retake/sim"
)

// emphasis is how much a wire stands out.
type emphasis int

const (
	dimmed emphasis = iota
	behind
	plain
	selected
)

// focusWires notes whether the selection has any wire.
func (r *Renderer) focusWires() {
	r.focused = len(r.Selected) > 0 && slices.ContainsFunc(r.wiring.wires, func(w wire) bool { return r.selectsWire(&w) })
}

func (r *Renderer) selectsWire(w *wire) bool { return r.selects(w.from) || r.selects(w.to) }

// drawsCables reports whether there is room, and time, for more than thin lines.
func (r *Renderer) drawsCables() bool {
	return r.Zoom >= 2*DetailZoom && len(r.wiring.wires) <= carefulWires
}

// drawWiresBehind draws all wires faintly, behind the level, where they do not look like something to touch.
func (r *Renderer) drawWiresBehind() {
	for i := range r.wiring.wires {
		if w := &r.wiring.wires[i]; r.drawsCables() && r.shows(w) && !r.focused {
			r.drawWire(w, 0.55, behind)
		}
	}
}

// drawWires draws what is in the ground and, over the others, the whole of the selection's wires.
func (r *Renderer) drawWires() {
	clip := r.Canvas.Clip()
	for i := range r.wiring.wires {
		switch w := &r.wiring.wires[i]; {
		case !r.shows(w):
		case r.focused && r.selectsWire(w):
		case r.focused:
			r.drawWire(w, 0.25, dimmed)
		case !r.drawsCables():
			r.drawWire(w, 0.8, plain)
		default:
			r.drawPlug(r.cornersOf(w.route), w.negated, r.Theme.MarkColour(r.wiring.marks[w.from]))
			for _, part := range w.buried {
				r.Canvas.SetClip(r.Canvas.Touched(r.View.Rect(part.Grown(trackPitch / 2))))
				r.drawWire(w, 1, plain)
				r.Canvas.SetClip(clip)
			}
		}
	}
	for i := range r.wiring.wires {
		if w := &r.wiring.wires[i]; r.focused && r.selectsWire(w) && r.shows(w) {
			r.drawWire(w, 1, selected)
		}
	}
	for _, e := range r.wiring.teleporters {
		r.drawExit(e)
	}
}

// shows leaves a key's wire to the designer: to a player its mark is enough.
func (r *Renderer) shows(w *wire) bool {
	return w.bounds.Overlaps(r.Visible) && !r.Hides(w.from) && !r.Hides(w.to) &&
		(r.Guides || !w.from.Kind.Has(sim.Collectable))
}

// drawWire draws a cable that is dull while its switch is off, and carries beads of light while on.
// At full strength its sheath is dark, and so its colour is the night's in either theme.
func (r *Renderer) drawWire(w *wire, opacity float64, weight emphasis) {
	on, width := r.World.Switches[w.switchIndex].On(), max(min(r.Scale, r.Zoom/DetailZoom), 0.06*r.Zoom)
	colour := Dark.MarkColour(r.wiring.marks[w.from])
	if weight <= behind || !r.drawsCables() {
		colour = r.Theme.MarkColour(r.wiring.marks[w.from])
	}
	if weight == selected {
		width *= 1.4
	} else if !on {
		colour = canvas.Mix(colour, r.Theme.Rock, 0.3)
	}
	colour, points := canvas.Fade(colour, opacity), r.cornersOf(w.route)
	if r.Zoom < 2*DetailZoom || len(r.wiring.wires) >= Crowd {
		for i, to := range points[1:] {
			r.Canvas.FillRect(canvas.RectBetween(points[i], to).Grown(width/2), colour)
		}
		return
	}
	r.drawCable(points, width+max(1.5*r.Scale, 0.06*r.Zoom), canvas.Fade(shadow, 0.6*opacity*opacity))
	r.drawCable(points, width, colour)
	travelled := 0.0
	for i, to := range points[1:] {
		if on && weight != dimmed {
			r.drawBeads(points[i], to, travelled, width+0.01*r.Zoom, canvas.Fade(lit(colour, 0.5), opacity))
		}
		travelled += to.Sub(points[i]).Len()
	}
	r.drawPlug(points, w.negated, colour)
}

// cornersOf returns a route on the screen, without its empty legs. The result holds until the next call.
func (r *Renderer) cornersOf(way route) []canvas.Point {
	r.corners = r.corners[:0]
	for _, point := range way {
		r.corners = append(r.corners, r.View.Point(point))
	}
	return slices.Compact(r.corners)
}

// drawCable cuts the corners, so that a bend differs from a crossing.
func (r *Renderer) drawCable(points []canvas.Point, width float64, colour color.NRGBA) {
	var cut canvas.Point
	for i, to := range points[1:] {
		from := points[i]
		inset := to.Sub(from).Normalize().Mul(min(0.16*r.Zoom, to.Sub(from).Len()/2))
		if i > 0 {
			from = from.Add(inset)
			r.Canvas.Line(cut, from, width, colour)
		}
		if i < len(points)-2 {
			to = to.Sub(inset)
		}
		leg := canvas.RectBetween(from, to)
		if leg.Width() > leg.Height() {
			leg.Min[1], leg.Max[1] = leg.Min[1]-width/2, leg.Max[1]+width/2
		} else {
			leg.Min[0], leg.Max[0] = leg.Min[0]-width/2, leg.Max[0]+width/2
		}
		r.Canvas.FillRect(leg, colour)
		cut = to
	}
}

// drawPlug ends a wire in an arrowhead or, as in a circuit diagram, in a ring where it is negated.
func (r *Renderer) drawPlug(points []canvas.Point, negated bool, colour color.NRGBA) {
	if len(points) < 2 {
		return
	}
	end := points[len(points)-1]
	along := canvas.Flipped(end.Sub(points[len(points)-2])).Normalize()
	p := canvas.NewPen(r.Canvas, end, r.Zoom).MovedTo(-0.13*along[0], -0.13*along[1])
	if negated {
		p.Disc(0, 0, 0.13, colour)
		p.Disc(0, 0, 0.075, canvas.Fade(shadow, float64(colour.A)/0xff))
		return
	}
	x, y := 0.12*along[0], 0.12*along[1]
	p.Polygon(colour, 1.1*x, 1.1*y, -x-y, -y+x, -x+y, -y-x)
}

// drawBeads draws the current that flows along one leg of a wire, which begins that many pixels from the switch.
func (r *Renderer) drawBeads(a, b canvas.Point, travelled, radius float64, colour color.NRGBA) {
	from, to, inside := canvas.ClipSegment(a, b, r.Canvas.ClipRect().Grown(radius))
	length, gap := b.Sub(a).Len(), 0.75*r.Zoom
	if !inside {
		return
	}
	phase := r.Now*0.06*r.Zoom - travelled
	for at := phase + gap*math.Ceil((from*length-phase)/gap); at <= to*length; at += gap {
		r.Canvas.FillCircle(canvas.Between(a, b, at/length), radius, colour)
	}
}
