package art

import (
	"strings"

	"retake/assets/canvas"
	"retake/sim"
)

// drawLogic draws a chip that shows its own mark. What drives it stands above, and its timing below.
func drawLogic(r *Renderer, p canvas.Pen, f *figure, width, height float64) {
	metal := r.Theme.of(steel)
	for _, at := range [...]float64{0.3, 0.5, 0.7} {
		p.Box(0, at-0.045, width, at+0.045, 0.03, metal)
		p.Box(at-0.045, 0, at+0.045, height, 0.03, metal)
	}
	p.Box(0.1, 0.1, width-0.1, height-0.1, 0.14, shaded(f.colour, 0.15))
	p.Box(0.15, 0.15, width-0.15, height-0.15, 0.1, shadow)
	centre := p.MovedTo(width/2, height/2)
	drawLamp(canvas.NewPen(p.Canvas, centre.Origin, 0.28*p.Unit), r.wiring.marks[f.Entity], f.signal.On())
	if index, _ := r.World.Stage.SwitchIndex(f.ID); r.World.InTransit(index) {
		centre.Disc(0.33*wave(r.Now/25), 0.33*wave(r.Now/25+0.25), 0.07, white)
	}
	r.drawLampsOver(p, f, width, height)
	r.drawCaption(p.MovedTo(width/2, -0.5), timingOf(f.Entity))
}

func timingOf(e *sim.Entity) string {
	var parts []string
	for _, p := range [...]*sim.Prop{logicDelay, logicHold} {
		if seconds := e.Get(p).Number; seconds > 0 {
			parts = append(parts, p.Name+" "+seconds.String()+" s")
		}
	}
	if e.Get(logicLatch).Flag {
		parts = append(parts, logicLatch.Name)
	}
	return strings.Join(parts, ", ")
}

// drawCaption centres a line of text on a dark plate, where it is large enough to read.
func (r *Renderer) drawCaption(p canvas.Pen, text string) {
	const size = 0.32
	if text == "" || size*p.Unit < 7 {
		return
	}
	half := canvas.TextWidth(size*p.Unit, text)/p.Unit/2 + 0.13
	p.Box(-half, -0.22, half, 0.22, 0.12, canvas.Fade(shadow, 0.8))
	drawWord(p, size, white, text)
}
