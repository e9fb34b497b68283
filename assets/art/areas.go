package art

import (
	"strings"

	"retake/assets/canvas"
	"retake/assets/typeset"
)

// drawZone draws a tinted field with bracketed corners. One that drives nothing is only for the designer.
func drawZone(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	if r.isHiddenZone(f) {
		return
	}
	on := r.switchTravel(f.signal, 8)
	p.Canvas.FillRect(f.rect, canvas.Fade(f.colour, 0.08+0.16*on))
	p.Canvas.DashedRect(f.rect.Grown(-r.Scale/2), r.Scale, 4*r.Scale, canvas.Fade(f.colour, 0.4+0.4*on))
	arm, inset := min(0.4, width/3, height/3), min(0.04, width/8, height/8)
	for _, side := range [...]canvas.Pen{p, p.MovedTo(width, 0).Facing(true)} {
		side.Line(2*inset, f.colour, inset, arm, inset, inset, arm, inset)
		side.Line(2*inset, f.colour, inset, height-arm, inset, height-inset, arm, height-inset)
	}
	radius := min(0.24, width/3, height/3)
	r.drawTag(p, f, width/2, max(height/2, height-2*radius), radius)
}

func drawZoneFar(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	if !r.isHiddenZone(f) {
		p.Canvas.FillRect(atLeastAPixel(f.rect), canvas.Fade(f.colour, 0.25))
	}
}

func (r *Renderer) isHiddenZone(f *figure) bool {
	_, wired := r.wiring.marks[f.Entity]
	return !wired && !r.Guides
}

// drawMarker draws, for the designer only, a pin in a dashed box and the first line of its text.
func drawMarker(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	const longest = 60
	if !r.Guides {
		return
	}
	drawMarkerFar(r, p, f, width, height)
	size := min(1, width, height)
	pin := canvas.NewPen(p.Canvas, p.At(width/2, height-size/2), size*p.Unit)
	pin.Polygon(f.colour, -0.2, 0.02, 0.2, 0.02, 0, -0.38)
	pin.Disc(0, 0.13, 0.23, f.colour)
	pin.Disc(0, 0.13, 0.09, shaded(f.colour, 0.75))
	line, _, more := strings.Cut(strings.TrimSpace(f.Get(markerText).Text), "\n")
	if letters := typeset.Letters(line); more || len(letters) > longest {
		line = strings.Join(letters[:min(len(letters), longest)], "") + "…"
	}
	r.drawCaption(p.MovedTo(width/2, height+0.3), line)
}

func drawMarkerFar(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	if r.Guides {
		p.Canvas.DashedRect(f.rect.Grown(-r.Scale/2), r.Scale, 3*r.Scale, canvas.Fade(f.colour, 0.7))
	}
}
