package art

import (
	"image"
	"iter"
	"math"
	"slices"

	"retake/assets/canvas"
)

func (r *Renderer) drawCountry(p canvas.Pen, width float64) {
	r.drawStars(p, width)
	r.drawClouds(p, width)
	r.drawHills(p, width, hillRange{spacing: 0.5, height: 0.6, solidity: 0.42, seed: 1})
	r.drawHills(p, width, hillRange{spacing: 0.37, height: 0.36, solidity: 0.78, seed: 2})
}

func (r *Renderer) drawStars(p canvas.Pen, width float64) {
	const spacing, twinkleTicks = 0.022, 6
	if r.Theme.Stars.A == 0 || p.Unit < 100 {
		return
	}
	first, last := p.Columns(spacing, width)
	for i := first; i <= last; i++ {
		// Stars take turns to change, so that few parts of the sky are repainted at once.
		moment := math.Floor(r.Now/twinkleTicks+float64(i)*spacing) * twinkleTicks
		height, twinkle := 1-0.6*noise(i, 1)*noise(i, 2), 0.8+0.2*wave(moment/170+noise(i, 3))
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
		colour := canvas.Mix(r.sky().at(canvas.Floor(cloud.Origin[1])), opaque, opacity)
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
	var peaks []canvas.Point
	first, last := p.Columns(hills.spacing, width)
	for i := first - 2; i <= last+2; i++ {
		x := (float64(i) + 0.7*noise(i, hills.seed+10)) * hills.spacing
		peaks = append(peaks, p.At(x, hills.height*(0.55+0.45*noise(i, hills.seed+20))))
	}
	shape := hillShape{r.sky(), hills}
	canvas.DrawCompound(p.Canvas, shape, peaks, func(peak *canvas.Point) image.Rectangle {
		tall := shape.ground - peak[1] + 2
		half := shape.halfWidth(tall)
		return canvas.PixelsOf(canvas.RectAt(peak[0]-half, peak[1], 2*half, tall).Grown(2))
	})
}

// hillShape is a canvas.Compound of peaks.
type hillShape struct {
	sky
	hills hillRange
}

func (h hillShape) halfWidth(belowPeak float64) float64 {
	const slope, roundness = 1.15, 0.045
	belowPeak = max(0, belowPeak)
	return slope * math.Sqrt(belowPeak*(belowPeak+2*roundness*h.height))
}

func (h hillShape) Paint(c *canvas.Canvas, parts iter.Seq[canvas.Point]) {
	peaks := slices.Collect(parts)
	for y := c.Clip().Min.Y; y < c.Clip().Max.Y; y++ {
		paint := canvas.InkOf(h.haze(y, h.hills.solidity*(0.55+0.45*h.altitude(y)/h.hills.height)))
		for _, peak := range peaks {
			if below := float64(y) - peak[1]; below > -1 {
				c.TaperedSpan(y, peak[0], h.halfWidth(below), h.halfWidth(below+1), paint)
			}
		}
	}
}
