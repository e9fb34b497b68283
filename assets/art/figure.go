package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// figure is an entity at its place on the screen, with the state that its drawing needs.
type figure struct {
	*sim.Entity
	style *style
	rect  canvas.Rect
	// body is nil for a kind that does not move, and stride is how far it is through a step, from 0 to 1.
	body   *sim.Body
	stride float64
	// colour and signal are set only as it is drawn. The signal is off for a kind that is no switch.
	colour color.NRGBA
	signal sim.Switch
}

const (
	// DetailZoom is the zoom below which figures are plain boxes.
	DetailZoom = 6
	// Crowd is how many things of one sort are drawn in full. Beyond it, they are drawn more cheaply or left out.
	Crowd = 500
	// deathTicks is how long a death is shown. A character's remains stay after it.
	deathTicks = 24
)

func (r *Renderer) gatherFigures() {
	for d := range r.figures {
		r.figures[d] = r.figures[d][:0]
	}
	r.terrain.solids, r.flying = r.terrain.solids[:0], r.flying[:0]
	for _, e := range r.World.Stage.Level.Entities {
		box := e.Box()
		if r.Hides(e) || e.Kind.Has(sim.Moving) || !r.inSight(e, box) {
			continue
		}
		if s := r.styleFor(e); s.isTerrain != nil && s.isTerrain(e) {
			r.terrain.solids = append(r.terrain.solids, box)
		} else {
			r.figures[s.depth] = append(r.figures[s.depth], figure{Entity: e, style: s, rect: r.View.Rect(box)})
		}
	}
	r.gatherCells()
	for i := range r.World.Bodies {
		r.gatherBody(&r.World.Bodies[i], r.World.Stage.Bodies[i])
	}
}

func (r *Renderer) gatherBody(body *sim.Body, info sim.BodyInfo) {
	if body.Speed != (sim.Vec{}) && len(r.flying) < Crowd {
		r.flying = append(r.flying, body)
	}
	character, isCharacter := CharacterOf(info.Entity)
	remains := body.Pose == sim.PoseDead && (isCharacter || r.since(body.PoseSince) < deathTicks)
	if !body.Is(sim.Alive) && !remains || !r.inSight(info.Entity, body.Box) || r.HidesBody(info) {
		return
	}
	s := r.styleFor(info.Entity)
	d := s.depth
	if isCharacter && character+1 == r.Live {
		d = liveCharacter
	}
	f := figure{Entity: info.Entity, style: s, rect: r.Lagged(body.Box, body.Moved), body: body, stride: strideOf(body)}
	r.figures[d] = append(r.figures[d], f)
}

// styleOf remembers its last answer, because entities come in runs of one kind.
func (r *Renderer) styleOf(kind *sim.Kind) *style {
	if kind != r.lastKind {
		r.lastKind, r.lastStyle = kind, r.styles.of(kind)
	}
	return r.lastStyle
}

func (r *Renderer) colourOf(f *figure) color.NRGBA {
	if f.Kind.Has(sim.SignalOut|sim.Teleporting) && !r.forIcon {
		if mark, has := r.wiring.marks[f.Entity]; has {
			return r.Theme.MarkColour(mark)
		}
	}
	return r.Theme.entityColour(f.Entity, f.style)
}

// strideOf goes by the body's place, so that its feet follow the ground that it covers.
func strideOf(body *sim.Body) float64 {
	const length = sim.Unit * 4 / 5
	x := body.Box.Min.X
	if body.Is(sim.FacingLeft) {
		x = -x
	}
	return float64((x%length+length)%length) / float64(length)
}

func (r *Renderer) drawFigures(d depth) {
	figures := r.figures[d]
	crowded := len(figures) > Crowd
	if crowded {
		r.crowds.begin(r)
	}
	for i := range figures {
		switch f := &figures[i]; {
		case r.Zoom < DetailZoom:
			r.drawFar(f)
		case crowded && r.crowds.serves(f):
			r.crowds.draw(r, f)
		case crowded && r.Zoom < 3*DetailZoom:
			r.drawFar(f)
		case d >= characters && !f.body.Is(sim.Alive):
			r.drawEcho(f, 1-0.25*easeOut(r.since(f.body.PoseSince)/deathTicks))
		case d == characters && r.Live != 0:
			r.drawEcho(f, 0.85)
		default:
			r.drawWith(f.style.draw, r.Canvas, f)
		}
	}
}

func (r *Renderer) drawWith(draw drawFunc, c *canvas.Canvas, f *figure) {
	f.colour = r.colourOf(f)
	if f.Kind.Has(sim.SignalOut) {
		f.signal = r.switchNamed(f.ID)
	}
	corner := canvas.Point{f.rect.Min[0], f.rect.Max[1]}
	draw(r, canvas.NewPen(c, corner, r.Zoom), f, f.Size.X.Float(), f.Size.Y.Float())
}

func (r *Renderer) drawFar(f *figure) {
	if f.style.drawFar != nil {
		r.drawWith(f.style.drawFar, r.Canvas, f)
	} else {
		r.Canvas.FillRect(atLeastAPixel(f.rect), r.farColour(f))
	}
}

func (r *Renderer) farColour(f *figure) color.NRGBA {
	if f.body != nil && !f.body.Is(sim.Alive) {
		return canvas.Fade(r.colourOf(f), 0.4)
	}
	return r.colourOf(f)
}

// farRadius is large enough to find the figure from any distance.
func (r *Renderer) farRadius(f *figure) float64 { return max(3.5*r.Scale, f.rect.Height()/2) }

func atLeastAPixel(r canvas.Rect) canvas.Rect {
	if r.Max[0] < r.Min[0]+1 {
		r.Max[0] = r.Min[0] + 1
	}
	if r.Max[1] < r.Min[1]+1 {
		r.Max[1] = r.Min[1] + 1
	}
	return r
}

// DrawEcho draws a body that is not in the world, see-through.
func (r *Renderer) DrawEcho(e *sim.Entity, body *sim.Body, opacity float64) {
	rect := r.Lagged(body.Box, body.Moved)
	r.drawEcho(&figure{Entity: e, style: r.styleFor(e), rect: rect, body: body, stride: strideOf(body)}, opacity)
}

// drawEcho draws a figure see-through, with rolling scan lines like a video tape's.
func (r *Renderer) drawEcho(f *figure, opacity float64) {
	lines := scanLines{opacity: opacity, top: f.rect.Min[1], pitch: max(3, r.Zoom/9), turns: r.Now / 25}
	canvas.DrawVeiled(r.Canvas, r.reachOf(f), lines, func() { r.drawWith(f.style.draw, r.Canvas, f) })
}

type scanLines struct{ opacity, top, pitch, turns float64 }

func (s scanLines) Opacity(y int) float64 {
	return s.opacity * (0.8 + 0.2*wave((float64(y)-s.top)/s.pitch+s.turns))
}

// drawBuried lets what is behind the terrain show faintly through it, so that a player can see what a wire drives.
func (r *Renderer) drawBuried() {
	level := canvas.RectOf(r.LevelPixels())
	for _, f := range r.figures[behindTerrain] {
		if !f.style.isSprite {
			r.Canvas.FillRoundRect(f.rect.Intersect(level), 0.07*r.Zoom, canvas.Fade(r.colourOf(&f), 0.2))
		}
	}
}

func drawLabelledBox(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	p.Canvas.FillRect(f.rect, canvas.Fade(f.colour, 0.3))
	p.Canvas.StrokeRect(f.rect.Grown(-r.Scale/2), r.Scale, f.colour)
	name, size := f.Kind.Name, 12*r.Scale
	size = math.Floor(min(size, f.rect.Height(), 0.9*size*f.rect.Width()/canvas.TextWidth(size, name)))
	half := canvas.Point{canvas.TextWidth(size, name) / 2, 0.6 * size}
	p.Canvas.Text(f.rect.Centre().Sub(half), size, r.Theme.Text, name)
}
