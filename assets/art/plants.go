package art

import (
	"slices"

	"retake/assets/canvas"
	"retake/sim"
)

// drawPlants scatters tufts along the tops that are open to the air.
func (t *terrain) drawPlants(r *Renderer) {
	const spacing = sim.Unit / 2
	p, budget := canvas.NewPen(r.Canvas, r.View.Origin, r.Zoom), Crowd
	first, last := p.Columns(spacing.Float(), canvas.Reach)
	columnsOf := func(solid sim.Box, inset float64) (from, to int) {
		left, right := float64(solid.Min.X)/float64(spacing), float64(solid.Max.X)/float64(spacing)
		return max(first, canvas.Ceil(left-0.5+inset)), min(last, canvas.Floor(right-0.5-inset))
	}
	count := max(0, last-first+1)
	t.columns = slices.Grow(t.columns[:0], count)[:count]
	for i := range t.columns {
		t.columns[i] = t.columns[i][:0]
	}
	for _, solid := range t.solids {
		for i, end := columnsOf(solid, 0); i <= end; i++ {
			t.columns[i-first] = append(t.columns[i-first], [2]sim.Fixed{solid.Min.Y, solid.Max.Y})
		}
	}
	ceiling := min(r.World.Stage.Level.Size.Y, r.Visible.Max.Y)
	for _, solid := range t.solids {
		top := solid.Max.Y
		coversTop := func(span [2]sim.Fixed) bool { return span[0] <= top+sim.Unit/10 && top+sim.Unit/10 <= span[1] }
		for i, end := columnsOf(solid, 0.5); i <= end && top < ceiling; i++ {
			luck := noise(i, canvas.Floor(top.Float()*4))
			if luck > 0.2 || slices.ContainsFunc(t.columns[i-first], coversTop) {
				continue
			}
			budget--
			if budget < 0 {
				return
			}
			x := (float64(i) + 0.5) * spacing.Float()
			r.look.grow(r, p.MovedTo(x, top.Float()-0.02).Facing(i&1 == 0), luck < 0.05)
		}
	}
}

func (r *Renderer) drawTuft(p canvas.Pen, flowering bool) {
	green := shaded(r.Theme.Moss, 0.15)
	p.Line(0.045, green, -0.11, 0.12, -0.04, 0)
	p.Line(0.045, green, 0.12, 0.1, 0.05, 0)
	if flowering {
		p.Line(0.035, green, 0, 0, 0.03, 0.24)
		p.Disc(0.03, 0.26, 0.065, lit(r.Theme.of(pink), 0.6))
		p.Disc(0.03, 0.26, 0.025, white)
	} else {
		p.Line(0.045, green, 0, 0, 0.02, 0.18)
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
