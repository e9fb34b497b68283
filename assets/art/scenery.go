package art

import (
	"image"
	"image/color"
	"math"

	"retake/assets/canvas"
)

// DrawScenery paints everything behind the entities.
// It is laid out by the level's height, so it pans and zooms with it.
func (r *Renderer) DrawScenery() {
	c, level := &r.Canvas, r.LevelPixels()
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
		r.drawLook(level)
	}
	r.drawPictures(false)
}

func (r *Renderer) drawLook(level image.Rectangle) {
	c := &r.Canvas
	size := canvas.InUnits(r.World.Stage.Level.Size)
	for y := level.Min.Y; y < level.Max.Y; y++ {
		canvas.Fill(c.Row(y, level.Min.X, level.Max.X), canvas.InkOf(r.skyAt(y)).Word)
	}
	if size[1]*r.Zoom < 24 {
		return
	}
	r.dressed.draw(r, canvas.NewPen(c, r.View.Origin, size[1]*r.Zoom), size[0]/size[1])
}

func (r *Renderer) drawCountry(p canvas.Pen, width float64) {
	r.drawStars(p, width)
	r.drawClouds(p, width)
	r.drawHills(p, width, hillRange{spacing: 0.5, height: 0.6, solidity: 0.42, seed: 1})
	r.drawHills(p, width, hillRange{spacing: 0.37, height: 0.36, solidity: 0.78, seed: 2})
}

func (r *Renderer) altitude(y int) float64 {
	return (r.View.Origin[1] - float64(y)) / (float64(r.World.Stage.Level.Size.Y) * r.View.Scale)
}

func (r *Renderer) skyAt(y int) color.NRGBA {
	low := 1 - canvas.Clamp(r.altitude(y), 0, 1)
	return canvas.Mix(r.Theme.Sky, r.Theme.Horizon, low*(0.4+0.9*low))
}

func (r *Renderer) drawStars(p canvas.Pen, width float64) {
	const spacing = 0.022
	if r.Theme.Stars.A == 0 || p.Unit < 100 {
		return
	}
	first, last := p.Columns(spacing, width)
	for i := first; i <= last; i++ {
		height, twinkle := 1-0.6*noise(i, 1)*noise(i, 2), 0.8+0.2*wave(r.Now/170+noise(i, 3))
		at := p.At((float64(i)+noise(i, 5))*spacing, height)
		radius := min(p.Unit/500, 1.6*r.Scale) * (0.5 + 0.7*noise(i, 4))
		p.Canvas.FillCircle(at, radius, canvas.Fade(r.Theme.Stars, (height-0.35)*twinkle))
	}
}

func (r *Renderer) drawClouds(p canvas.Pen, width float64) {
	const spacing = 0.55
	opaque, opacity := r.Theme.Clouds, float64(r.Theme.Clouds.A)/0xff
	opaque.A = 0xff
	first, last := p.Columns(spacing, width)
	for i := first; i <= last; i++ {
		cloud := p.MovedTo((float64(i)+0.2+0.6*noise(i, 6))*spacing, 0.66+0.2*noise(i, 7)).Facing(i&1 == 0)
		// The puffs are opaque, so that they merge.
		colour := canvas.Mix(r.skyAt(canvas.Floor(cloud.Origin[1])), opaque, opacity)
		size := 0.03 + 0.02*noise(i, 8)
		cloud.Box(-2.6*size, 0, 2.6*size, 0.9*size, 1, colour)
		cloud.Disc(-1.35*size, 0.8*size, 0.72*size, colour)
		cloud.Disc(-0.1*size, 1.15*size, 1.08*size, colour)
		cloud.Disc(1.3*size, 0.85*size, 0.8*size, colour)
	}
}

type hillRange struct {
	spacing, height float64
	// solidity is how much the hills stand out from the sky.
	solidity float64
	seed     int
}

// drawHills draws round peaks whose feet are lost in mist.
func (r *Renderer) drawHills(p canvas.Pen, width float64, hills hillRange) {
	const slope, roundness = 1.15, 0.045
	c, clip := p.Canvas, p.Canvas.Clip()
	first, last := p.Columns(hills.spacing, width)
	halfWidth := func(below float64) float64 {
		below = max(0, below)
		return slope * math.Sqrt(below*(below+2*roundness*p.Unit))
	}
	for y := max(clip.Min.Y, canvas.Floor(p.At(0, hills.height)[1])); y < clip.Max.Y; y++ {
		row := c.Row(y, clip.Min.X, clip.Max.X)
		solidity := hills.solidity * (0.55 + 0.45*r.altitude(y)/hills.height)
		paint := canvas.InkOf(canvas.Mix(r.skyAt(y), r.Theme.Hills, solidity))
		for i := first - 2; i <= last+2; i++ {
			x := (float64(i) + 0.7*noise(i, hills.seed+10)) * hills.spacing
			peak := p.At(x, hills.height*(0.55+0.45*noise(i, hills.seed+20)))
			if below := float64(y) - peak[1]; below > -1 {
				paint.TaperedSpan(row, peak[0]-float64(clip.Min.X), halfWidth(below), halfWidth(below+1))
			}
		}
	}
}
