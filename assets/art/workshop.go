package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
)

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
	glass := canvas.Mix(frame, r.look.base.Sky, 0.75)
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
