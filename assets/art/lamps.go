package art

import (
	"fmt"
	"image/color"

	"retake/assets/canvas"
	"retake/sim"
)

// A row of lamps spells out what drives an entity. Its sizes are in lamp radii.
const (
	lampPitch = 3.3
	// With more switches than mostLamps in `when`, one lamp and a count stand for them all.
	mostLamps = 6
)

// lamp is one switch in a row, and the word that joins it to the one before.
type lamp struct {
	id, word string
	negated  bool
}

// lampsOf returns an entity's row. It holds until the next call.
func (r *Renderer) lampsOf(e *sim.Entity) []lamp {
	word := "or"
	switch {
	case e.Needs() == sim.NeedsOne && e.Inverted():
		word = "!1"
	case e.Needs() == sim.NeedsOne:
		word = "=1"
	case e.Needs() == sim.NeedsAll != e.Inverted():
		word = "&"
	}
	r.lamps = r.lamps[:0]
	for _, id := range e.When()[:min(len(e.When()), mostLamps)] {
		r.lamps = append(r.lamps, lamp{id, word, negatesEach(e) || e.Inverted() && len(e.When()) == 1})
	}
	if len(e.When()) > mostLamps {
		on := 0
		for _, id := range e.When() {
			on += int(r.switchNamed(id).Level)
		}
		r.lamps = append(r.lamps[:1], lamp{word: fmt.Sprintf("%d/%d", on, len(e.When()))})
	}
	for _, id := range e.Unless()[:min(len(e.Unless()), mostLamps)] {
		r.lamps = append(r.lamps, lamp{id, "&", true})
	}
	return r.lamps
}

// lampRow is where a row goes: about a pen's origin, and no longer than room.
type lampRow struct {
	upright      bool
	radius, room float64
}

// fitted shrinks the lamps to the room, and the room to that many lamps.
func (row lampRow) fitted(lamps int) lampRow {
	length := lampPitch*float64(max(1, lamps)-1) + 2.6
	row.radius = min(row.radius, row.room/length)
	row.room = row.radius * length
	return row
}

// drawLamps draws a row, whose rim is bright while the entity is on.
func (r *Renderer) drawLamps(p canvas.Pen, e *sim.Entity, row lampRow, on bool) {
	lamps := r.lampsOf(e)
	half := lampPitch * float64(max(1, len(lamps))-1) / 2
	p, step := canvas.NewPen(p.Canvas, p.Origin, row.fitted(len(lamps)).radius*p.Unit), canvas.Point{1, 0}
	if row.upright {
		step = canvas.Point{0, -1}
	}
	rim := shaded(r.Theme.of(steel), 0.5)
	if on {
		rim = white
	}
	end := step.Mul(half)
	p.Line(2.6, rim, -end[0], -end[1], end[0], end[1])
	p.Line(2.36, shadow, -end[0], -end[1], end[0], end[1])
	if len(lamps) == 0 {
		p.Disc(0, 0, 0.6, rim)
	}
	for i, l := range lamps {
		at := step.Mul(lampPitch*float64(i) - half)
		index, isSwitch := r.World.Stage.SwitchIndex(l.id)
		if !isSwitch {
			drawWord(p.MovedTo(at[0]-step[0]/2, at[1]), min(1.6, 5/float64(len(l.word))), white, l.word)
			continue
		}
		if i > 0 {
			between := at.Sub(step.Mul(lampPitch / 2))
			drawWord(p.MovedTo(between[0], between[1]), 1.45-0.2*float64(len(l.word)), white, l.word)
		}
		mark := r.wiring.marks[r.World.Stage.Switches[index]]
		drawLamp(p.MovedTo(at[0], at[1]), mark, r.World.Switches[index].On())
		if l.negated {
			p.Line(0.42, shadow, at[0]-0.72, at[1]-0.72, at[0]+0.72, at[1]+0.72)
			p.Line(0.2, white, at[0]-0.72, at[1]-0.72, at[0]+0.72, at[1]+0.72)
		}
	}
}

// drawLampsOver puts the row of an entity that has links above it.
func (r *Renderer) drawLampsOver(p canvas.Pen, f *figure, width, height float64) {
	if len(f.Links()) > 0 {
		r.drawLamps(p.MovedTo(width/2, height+0.4), f.Entity, lampRow{radius: 0.24, room: 5}, r.isDriven(f.Entity))
	}
}

// drawLamp draws a mark with a radius of 1: a symbol on a dark ground while off, and the other way round while on.
// The ground is dark in either theme, and so the colour is the night's.
func drawLamp(p canvas.Pen, mark Mark, on bool) {
	ground, symbol := shadow, Dark.MarkColour(mark)
	if on {
		ground, symbol = symbol, ground
		p.Glow(0, 0, 2.6, canvas.Fade(ground, 0.55))
	}
	p.Disc(0, 0, 1, ground)
	mark.DrawSymbol(p.Canvas, p.Origin, 0.8*p.Unit, symbol)
}

// drawTag draws a switch's own lamp, in a rim of its colour.
func (r *Renderer) drawTag(p canvas.Pen, f *figure, x, y, radius float64) {
	if mark, has := r.wiring.marks[f.Entity]; has {
		p.Disc(x, y, 1.18*radius, shaded(f.colour, 0.25))
		drawLamp(canvas.NewPen(p.Canvas, p.At(x, y), radius*p.Unit), mark, f.signal.On())
	}
}

// drawWord centres text on a pen's origin, unless it would be too small to read.
func drawWord(p canvas.Pen, size float64, colour color.NRGBA, word string) {
	if pixels := float64(int(size*p.Unit + 0.5)); pixels >= 5 {
		p.Canvas.Text(p.Origin.Sub(canvas.Point{canvas.TextWidth(pixels, word) / 2, 0.62 * pixels}), pixels, colour, word)
	}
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
