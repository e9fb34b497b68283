package art

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
	"strconv"

	"retake/assets/canvas"
)

// look is a built-in scenery, with the colours and the growth of its ground.
type look struct {
	// draw gets a pen to which the level is 1 high, and that wide.
	draw func(r *Renderer, p canvas.Pen, width float64)
	// grow draws one thing on top of the ground. It is nil where nothing grows.
	grow func(r *Renderer, p canvas.Pen, rare bool)
	// The colours are those of a Theme. A look that has none leaves the theme as it is.
	sky, horizon, hills, rock, moss tint
}

// lookNamed takes one of sim.Looks.
func lookNamed(name string) look {
	switch name {
	case "cave":
		return look{
			draw: (*Renderer).drawCave, grow: (*Renderer).drawFungus,
			sky: tint{0x11232e, 0xc9bfae}, horizon: tint{0x1b4853, 0xeaf0dc}, hills: tint{0x08131a, 0xa89a88},
			rock: tint{0x56616e, 0x867868}, moss: tint{0x7fb7a3, 0xb9c98a},
		}
	case "workshop":
		return look{
			draw: (*Renderer).drawWorkshop,
			sky:  tint{0x281f21, 0xe6d8c3}, horizon: tint{0x40302b, 0xf7eedf}, hills: tint{0x120e11, 0xbfa88c},
			rock: tint{0x7a5446, 0xa8705c}, moss: tint{0xb99a62, 0xe0c088},
		}
	}
	return look{draw: (*Renderer).drawCountry, grow: (*Renderer).drawTuft}
}

// dressed is a theme in a look. It keeps its address from frame to frame, which the caches go by.
type dressed struct {
	look
	name        string
	base, theme *Theme
}

func (d *dressed) in(name string, base *Theme) *Theme {
	if d.name != name || d.base != base {
		*d = dressed{lookNamed(name), name, base, base}
		if d.sky != (tint{}) {
			t := *base
			t.Sky, t.Horizon, t.Hills, t.Rock, t.Moss = t.of(d.sky), t.of(d.horizon), t.of(d.hills), t.of(d.rock), t.of(d.moss)
			d.theme = &t
		}
	}
	return d.theme
}

// background is the colour that the level has in place of its look's scenery.
func (r *Renderer) background() (colour color.NRGBA, has bool) {
	text := r.World.Stage.Level.Scenery.Background
	if text == "" {
		return colour, false
	}
	hex, err := strconv.ParseUint(text[1:], 16, 24)
	return rgb(uint32(hex)), err == nil
}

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

func (r *Renderer) drawFungus(p canvas.Pen, rare bool) {
	if !rare {
		pebble := lit(r.Theme.Rock, 0.12)
		p.Pebble(-0.05, 0.04, 0.09, 0.06, pebble)
		p.Pebble(0.1, 0.03, 0.05, 0.04, shaded(pebble, 0.2))
		return
	}
	for _, toadstool := range [...]canvas.Pen{p.MovedTo(-0.05, 0), p.MovedTo(0.1, -0.09)} {
		toadstool.Line(0.04, lit(r.Theme.Moss, 0.5), 0, 0.1, 0, 0.2)
		toadstool.Pebble(0, 0.21, 0.09, 0.045, lit(r.Theme.of(violet), 0.3))
	}
	p.Line(0.04, lit(r.Theme.Moss, 0.5), -0.05, 0.02, -0.05, 0.1)
}

// drawWorkshop draws a wall in bays, which have a window or a pair of cogs by turns.
func (r *Renderer) drawWorkshop(p canvas.Pen, width float64) {
	const bay = 0.52
	// The parts are opaque, so that they merge.
	tone := func(height, solidity float64) color.NRGBA {
		return r.sky().haze(canvas.Floor(p.At(0, height)[1]), solidity)
	}
	first, last := p.Columns(bay, width)
	for i := first; i <= last; i++ {
		middle := p.MovedTo((float64(i)+0.5)*bay, 0)
		if i%2 == 0 {
			r.drawWindow(middle.MovedTo(0, 0.42), tone(0.6, 0.45))
		} else {
			height := 0.5 + 0.12*noise(i, 60)
			cogs := middle.MovedTo(0, height).Facing(noise(i, 61) < 0.5)
			drawCog(cogs.MovedTo(-0.05, 0), 12, r.Now/2400, tone(height, 0.36), tone(height, 0))
			drawCog(cogs.MovedTo(0.096, 0.146), 8, -1.5*r.Now/2400+0.03, tone(height+0.14, 0.5), tone(height+0.14, 0))
		}
		middle.Box(-bay/2-0.014, 0, -bay/2+0.014, 1, 0, canvas.Fade(r.Theme.Hills, 0.4))
		middle.Line(0.014, tone(0.86, 0.4), -bay/2+0.11, 0.915, -bay/2, 0.8, -bay/2-0.11, 0.915)
	}
	p.Box(0, 0.91, width, 0.94, 0, tone(0.92, 0.5))
	p.Box(0, 0.235, width, 0.25, 0, tone(0.24, 0.36))
	p.Box(0, 0.205, width, 0.213, 0, tone(0.2, 0.3))
}

func (r *Renderer) drawWindow(p canvas.Pen, frame color.NRGBA) {
	const half, height = 0.11, 0.36
	glass := canvas.Mix(frame, r.dressed.base.Sky, 0.75)
	glass = canvas.Mix(glass, r.Theme.of(paleBlue), 0.12)
	p.Box(-half-0.012, -0.012, half+0.012, height+0.012, 0.02, frame)
	for i := range 9 {
		x, y := -half+float64(i%3)*2*half/3, float64(i/3)*height/3
		p.Box(x+0.004, y+0.004, x+2*half/3-0.004, y+height/3-0.004, 0.004, glass)
	}
}

func drawCog(p canvas.Pen, teeth int, turns float64, colour, hole color.NRGBA) {
	const pitch, depth = 0.0103, 0.012
	radius := pitch * float64(teeth)
	outline := make([]float64, 0, 8*teeth)
	for i := range 4 * teeth {
		sin, cos := math.Sincos(2 * math.Pi * (turns + float64(i)/float64(4*teeth)))
		out := radius + depth*float64(1-i&2)
		outline = append(outline, out*cos, out*sin)
	}
	p.Polygon(colour, outline...)
	for i := range 5 {
		sin, cos := math.Sincos(2 * math.Pi * (turns + float64(i)/5))
		p.Disc(0.5*radius*cos, 0.5*radius*sin, 0.17*radius, hole)
	}
	p.Disc(0, 0, 0.1*radius, hole)
}
