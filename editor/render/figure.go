package render

import (
	"image"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// figure is an entity at its place on the screen.
type figure struct {
	*sim.Entity
	rect canvas.Rect
	// body is nil for a kind that does not move.
	body *sim.Body
}

// depth orders the figures, from back to front.
type depth int

const (
	behindTerrain depth = iota
	onTerrain
	loose
	echoes
	foremost
	depths
)

// artFunc draws a figure of that size, with a brush whose origin is its bottom-left corner.
type artFunc func(r *Renderer, b canvas.Pen, f *figure, width, height float64)

func artOf(kind *sim.Kind) (artFunc, depth) {
	switch kind {
	case sim.Walker:
		return (*Renderer).drawWalker, loose
	case sim.Crate:
		return (*Renderer).drawCrate, loose
	case sim.Spawn:
		return (*Renderer).drawCharacter, echoes
	case sim.Platform:
		return (*Renderer).drawOneWay, onTerrain
	case sim.Goal:
		return (*Renderer).drawGoal, onTerrain
	case sim.Button:
		return (*Renderer).drawButton, onTerrain
	case sim.Lever:
		return (*Renderer).drawLever, onTerrain
	case sim.Pillar:
		return (*Renderer).drawPillar, behindTerrain
	case sim.Mover:
		return (*Renderer).drawMover, onTerrain
	case sim.Spikes:
		return (*Renderer).drawSpikes, onTerrain
	case sim.Spring:
		return (*Renderer).drawSpring, onTerrain
	case sim.Ladder:
		return (*Renderer).drawLadder, onTerrain
	case sim.Emitter:
		return (*Renderer).drawEmitter, onTerrain
	case sim.Balls:
		return (*Renderer).drawPit, onTerrain
	}
	return (*Renderer).drawLabelledBox, onTerrain
}

const (
	// detailZoom is the zoom below which figures are plain boxes.
	detailZoom = 6
	// crowd is the number of figures at one depth from which they are drawn more cheaply.
	crowd = 500
	// deathTicks is how long a death is shown. A character's remains stay after it.
	deathTicks = 24
)

func (r *Renderer) gatherFigures() {
	for d := range r.figures {
		r.figures[d] = r.figures[d][:0]
	}
	r.terrain.solids, r.driven, r.rising = r.terrain.solids[:0], r.driven[:0], r.rising[:0]
	for _, e := range r.world.Stage.Level.Entities {
		if r.hides(e) {
			continue
		}
		if len(e.Links()) > 0 {
			r.driven = append(r.driven, e)
		}
		switch box := e.Box(); {
		case e.Kind.Has(sim.Moving) || !box.Overlaps(r.visible):
		case e.Kind == sim.Platform && !e.Get(sim.OneWay).Flag:
			r.terrain.solids = append(r.terrain.solids, box)
		default:
			r.addFigure(figure{Entity: e, rect: r.view.Rect(box)})
		}
	}
	for i := range r.world.Bodies {
		r.gatherBody(&r.world.Bodies[i], r.world.Stage.Bodies[i])
	}
}

func (r *Renderer) gatherBody(body *sim.Body, info sim.BodyInfo) {
	if body.Speed.Y > 0 && len(r.rising) < crowd {
		r.rising = append(r.rising, body)
	}
	shown := body.Is(sim.Alive) ||
		body.Pose == sim.PoseDead && (info.Kind == sim.Spawn || r.since(body.PoseSince) < deathTicks)
	if shown && body.Box.Overlaps(r.visible) && !r.hidesBody(info) {
		r.addFigure(figure{info.Entity, r.lagged(body.Box, body.Moved), body})
	}
}

// lagged is where a box that has just moved is seen.
func (r *Renderer) lagged(box sim.Box, moved sim.Vec) canvas.Rect {
	rect, back := r.view.Rect(box), r.scene.Lag*r.view.Scale
	dx, dy := -float64(moved.X)*back, float64(moved.Y)*back
	return canvas.Rect{Min: canvas.Point{rect.Min[0] + dx, rect.Min[1] + dy}, Max: canvas.Point{rect.Max[0] + dx, rect.Max[1] + dy}}
}

func (r *Renderer) addFigure(f figure) {
	_, d := artOf(f.Kind)
	if f.Kind == sim.Spawn && sim.CharacterOf(f.Entity)+1 == r.scene.Live {
		d = foremost
	}
	r.figures[d] = append(r.figures[d], f)
}

func (r *Renderer) drawFigures(d depth) {
	figures := r.figures[d]
	crowded := len(figures) > crowd
	if crowded {
		r.stamps.begin(r)
	}
	for i := range figures {
		switch f := &figures[i]; {
		case f.Kind == sim.Balls:
			r.drawArt(&r.canvas, f)
		case r.zoom < detailZoom:
			r.drawPlain(f)
		case crowded && r.stamps.draw(r, f):
		case crowded && r.zoom < 3*detailZoom:
			r.drawPlain(f)
		case f.Kind == sim.Spawn && !f.body.Is(sim.Alive):
			r.drawEcho(f, 1-0.25*easeOut(r.since(f.body.PoseSince)/deathTicks))
		case d == echoes && r.scene.Live != 0:
			r.drawEcho(f, 0.85)
		default:
			r.drawArt(&r.canvas, f)
		}
	}
}

func (r *Renderer) drawArt(c *canvas.Canvas, f *figure) {
	draw, _ := artOf(f.Kind)
	draw(r, canvas.NewPen(c, canvas.Point{f.rect.Min[0], f.rect.Max[1]}, r.zoom), f, f.Size.X.Float(), f.Size.Y.Float())
}

// drawPlain keeps characters and orbs large enough to find from any distance.
func (r *Renderer) drawPlain(f *figure) {
	colour, radius := r.theme.BodyColour(sim.BodyInfo{Entity: f.Entity}), max(3.5*r.scale, f.rect.Height()/2)
	if f.body != nil && !f.body.Is(sim.Alive) {
		colour = canvas.Fade(colour, 0.4)
	}
	switch f.Kind {
	case sim.Spawn:
		r.canvas.Badge(sim.CharacterOf(f.Entity), f.rect.Centre(), radius, colour)
	case sim.Goal:
		r.canvas.StrokeCircle(f.rect.Centre(), radius-r.scale, 2*r.scale, colour)
	default:
		r.canvas.FillRect(atLeastAPixel(f.rect), colour)
	}
}

func atLeastAPixel(r canvas.Rect) canvas.Rect {
	return canvas.Rect{Min: r.Min, Max: canvas.Point{max(r.Max[0], r.Min[0]+1), max(r.Max[1], r.Min[1]+1)}}
}

// drawEcho draws a figure as a tape would play it: see-through, in lines that roll.
func (r *Renderer) drawEcho(f *figure, opacity float64) {
	area := r.canvas.Touched(f.rect.Grown(1.25 * r.zoom))
	r.layer.Blank(area)
	r.drawArt(&r.layer.Canvas, f)
	pitch := max(3, r.zoom/9)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		r.layer.FadeRow(y, opacity*(0.8+0.2*wave((float64(y)-f.rect.Min[1])/pitch+r.now/25)))
	}
	r.canvas.Overlay(&r.layer, image.Point{})
}

// drawLabelledBox stands in for a kind that has no art.
func (r *Renderer) drawLabelledBox(b canvas.Pen, f *figure, _, _ float64) {
	colour := r.theme.KindColour(f.Kind)
	b.Canvas.FillRect(f.rect, canvas.Fade(colour, 0.3))
	b.Canvas.StrokeRect(f.rect.Grown(-r.scale/2), r.scale, colour)
	size := 12 * r.scale
	size = math.Floor(min(size, min(f.rect.Height(), 0.9*size*f.rect.Width()/canvas.TextWidth(size, f.Kind.Name))))
	b.Canvas.Text(f.rect.Centre().Sub(canvas.Point{canvas.TextWidth(size, f.Kind.Name) / 2, 0.6 * size}), size, r.theme.Text, f.Kind.Name)
}
