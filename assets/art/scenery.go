package art

import (
	"image"
	"image/color"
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

// lookCache holds a look, and a theme in its colours. That keeps its address between frames, since caches go by it.
type lookCache struct {
	look
	name        string
	base, theme *Theme
}

func (l *lookCache) themeFor(name string, base *Theme) *Theme {
	if l.name != name || l.base != base {
		*l = lookCache{lookNamed(name), name, base, base}
		if l.sky != (tint{}) {
			t := *base
			t.Sky, t.Horizon, t.Hills, t.Rock, t.Moss = t.of(l.sky), t.of(l.horizon), t.of(l.hills), t.of(l.rock), t.of(l.moss)
			l.theme = &t
		}
	}
	return l.theme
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

// DrawScenery paints everything behind the entities.
// It is laid out by the level's height, so it pans and zooms with it.
func (r *Renderer) DrawScenery() {
	c, level := r.Canvas, r.LevelPixels()
	whole := c.Clip()
	defer c.SetClip(whole)
	for _, outside := range [...]image.Rectangle{
		{whole.Min, image.Pt(whole.Max.X, level.Min.Y)}, {image.Pt(whole.Min.X, level.Max.Y), whole.Max},
		{image.Pt(whole.Min.X, level.Min.Y), image.Pt(level.Min.X, level.Max.Y)},
		{image.Pt(level.Max.X, level.Min.Y), image.Pt(whole.Max.X, level.Max.Y)},
	} {
		c.SetClip(outside)
		c.Clear(r.Theme.Backdrop)
	}
	c.SetClip(level)
	if colour, has := r.background(); has {
		c.Clear(colour)
	} else {
		r.drawLook()
	}
	r.drawPictures(false)
}

func (r *Renderer) drawLook() {
	c := r.Canvas
	size := canvas.InUnits(r.World.Stage.Level.Size)
	canvas.Draw(c, c.ClipRect(), r.sky())
	if size[1]*r.Zoom < 24 {
		return
	}
	r.look.draw(r, canvas.NewPen(c, r.View.Origin, size[1]*r.Zoom), size[0]/size[1])
}

// sky is a canvas.Shape. Ground is where the level's bottom is drawn, and height how tall, in pixels.
type sky struct {
	zenith, horizon, hills color.NRGBA
	ground, height         float64
}

func (r *Renderer) sky() sky {
	height := float64(r.World.Stage.Level.Size.Y) * r.View.Scale
	return sky{r.Theme.Sky, r.Theme.Horizon, r.Theme.Hills, r.View.Origin[1], height}
}

func (s sky) altitude(y int) float64 { return (s.ground - float64(y)) / s.height }

func (s sky) at(y int) color.NRGBA {
	low := 1 - canvas.Clamp(s.altitude(y), 0, 1)
	return canvas.Mix(s.zenith, s.horizon, low*(0.4+0.9*low))
}

// haze is the colour of something far off, which stands out from the sky by its solidity.
func (s sky) haze(y int, solidity float64) color.NRGBA { return canvas.Mix(s.at(y), s.hills, solidity) }

func (s sky) Paint(c *canvas.Canvas) {
	clip := c.Clip()
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		canvas.Fill(c.Row(y, clip.Min.X, clip.Max.X), canvas.InkOf(s.at(y)).Word)
	}
}
