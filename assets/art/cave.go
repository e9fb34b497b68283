package art

import (
	"image"
	"iter"
	"math"
	"slices"

	"retake/assets/canvas"
)

func (r *Renderer) drawCave(p canvas.Pen, width float64) {
	r.drawDripstones(p, width, dripstones{spacing: 0.21, length: 0.62, girth: 0.085, solidity: 0.3, seed: 30})
	r.drawGlowworms(p, width)
	r.drawDripstones(p, width, dripstones{spacing: 0.13, length: 0.3, girth: 0.055, solidity: 0.62, seed: 40})
}

type dripstones struct {
	spacing, length, girth, solidity float64
	seed                             int
}

// drawDripstones draws stalactites and stalagmites, some of which meet.
func (r *Renderer) drawDripstones(p canvas.Pen, width float64, d dripstones) {
	var stones []dripstone
	first, last := p.Columns(d.spacing, width)
	for i := first - 1; i <= last+1; i++ {
		stones = append(stones, dripstone{
			x:       p.At((float64(i)+0.8*noise(i, d.seed+2))*d.spacing, 0)[0],
			hanging: d.length * (0.3 + 0.7*noise(i, d.seed)), standing: 0.8 * d.length * (0.2 + 0.8*noise(i, d.seed+1)),
		})
	}
	shape := dripstoneShape{r.sky(), d.girth * p.Unit, d.solidity}
	canvas.DrawCompound(p.Canvas, shape, stones, func(s *dripstone) image.Rectangle {
		half := shape.halfWidth(1)
		return canvas.PixelsOf(canvas.RectAt(s.x-half, shape.ground-shape.height, 2*half, shape.height).Grown(2))
	})
}

// dripstone has its lengths as shares of the level's height.
type dripstone struct{ x, hanging, standing float64 }

// share goes from 0 at the tips to 1 at the floor and the ceiling.
func (s dripstone) share(altitude float64) float64 {
	return canvas.Clamp(max(1-(1-altitude)/s.hanging, 1-altitude/s.standing), 0, 1)
}

// dripstoneShape is a canvas.Compound of dripstones.
type dripstoneShape struct {
	sky
	girth, solidity float64
}

func (d dripstoneShape) halfWidth(share float64) float64 {
	return d.girth * (0.42*math.Sqrt(share) + 0.9*share*share*share)
}

func (d dripstoneShape) Paint(c *canvas.Canvas, parts iter.Seq[dripstone]) {
	stones := slices.Collect(parts)
	for y := c.Clip().Min.Y; y < c.Clip().Max.Y; y++ {
		paint, top, bottom := canvas.InkOf(d.haze(y, d.solidity)), d.altitude(y), d.altitude(y+1)
		for _, s := range stones {
			if a, b := s.share(top), s.share(bottom); a+b > 0 {
				c.TaperedSpan(y, s.x, d.halfWidth(min(a, b)), d.halfWidth(max(a, b)), paint)
			}
		}
	}
}

func (r *Renderer) drawGlowworms(p canvas.Pen, width float64) {
	const spacing = 0.045
	if p.Unit < 100 {
		return
	}
	colour := lit(r.Theme.Moss, 0.4)
	first, last := p.Columns(spacing, width)
	for i := first; i <= last; i++ {
		at := p.At((float64(i)+noise(i, 50))*spacing, 0.15+0.8*noise(i, 51)+0.006*wave(r.Now/400+noise(i, 52)))
		radius, glow := min(p.Unit/450, 1.8*r.Scale), 0.45+0.25*wave(r.Now/190+noise(i, 53))
		p.Canvas.Glow(at, 7*radius, canvas.Fade(colour, 0.3*glow))
		p.Canvas.FillCircle(at, radius*(0.5+0.5*noise(i, 54)), canvas.Fade(colour, glow))
	}
}
