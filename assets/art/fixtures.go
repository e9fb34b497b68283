package art

import (
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

func drawSpikes(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	way := f.Facing()
	if way == sim.Up { // Up is the default, so spikes on a ceiling or a wall may still have it.
		way = r.World.Stage.FacingFor(f.Box())
	}
	p, width, height = p.Turned(way, width, height)
	metal, tooth, base := f.colour, width/math.Ceil(width/0.4), min(0.08, height/4)
	first, last := p.Columns(tooth, width)
	for i := first; i <= last; i++ {
		left, middle, right := float64(i)*tooth, (float64(i)+0.5)*tooth, float64(i+1)*tooth
		p.Polygon(metal, left, 0, right, 0, middle, height)
		p.Polygon(shaded(metal, 0.33), middle, 0, right, 0, middle, height)
		p.Polygon(r.Theme.of(pink), middle-0.16*tooth, 0.68*height, middle+0.16*tooth, 0.68*height, middle, height)
	}
	p.Box(0, 0, width, base, 0.03, shaded(r.Theme.of(steel), 0.5))
}

func drawLadder(_ *Renderer, p canvas.Pen, f *figure, width, height float64) {
	colour, rail, gap := f.colour, min(0.11, width/5), height/math.Ceil(height/0.4)
	first, last := p.Rows(gap, height)
	for i := first; i <= last; i++ {
		y := (float64(i) + 0.65) * gap
		p.Box(rail, y-0.055, width-rail, y+0.04, 0, shaded(colour, 0.4))
		p.Box(rail, y-0.02, width-rail, y+0.04, 0, lit(colour, 0.15))
	}
	for _, x := range [...]float64{0.6 * rail, width - 1.6*rail} {
		p.Box(x, 0, x+rail, height, rail/3, shaded(colour, 0.4))
		p.Box(x, 0, x+0.7*rail, height, rail/3, colour)
	}
}

// drawEmitter draws a hatch with a whirl in the colour of what comes out. It is dark while it has no power.
func drawEmitter(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	casing := f.colour
	r.drawLampsOver(p, f, width, height)
	p.Box(0, 0, width, height, 0.2, shaded(casing, 0.6))
	p.Box(0.03, 0.03, width-0.03, height-0.03, 0.17, casing)
	p.Box(0.16, height-0.085, width-0.16, height-0.045, 0.02, lit(casing, 0.35))
	p = p.MovedTo(width/2, height/2).Facing(f.Get(emitterFacing).Choice == "left")
	p.Disc(0, 0, 0.385, shaded(casing, 0.4))
	p.Disc(0, 0, 0.34, shadow)
	emitted, _ := f.Emits()
	colour := r.Theme.of(r.styleOf(emitted).colour)
	if !r.isDriven(f.Entity) {
		p.Chevron(0, 0, canvas.Point{1, 0}, 0.13, shaded(colour, 0.45))
		return
	}
	p.Glow(0, 0, 0.42, canvas.Fade(colour, 0.7))
	for i := range 2 {
		out := math.Mod(r.Now/60+float64(i)/2, 1)
		p.Ring(0.16+0.17*out, 0.03, canvas.Fade(colour, math.Sin(math.Pi*out)))
	}
	p.Chevron(0, 0, canvas.Point{1, 0}, 0.13, lit(colour, 0.75))
}
