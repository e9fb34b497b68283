package render

import (
	"image"
	"image/color"
	"math"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

const (
	// A ball glows for warningTicks before its blast, which is seen for blastTicks.
	warningTicks, blastTicks = 30, 14
	// A ball has one of ballTints while it is cool, and then goes through heatSteps.
	ballTints, heatSteps = 4, 6
	ballLooks            = ballTints + heatSteps
	// largestRound is the radius in pixels from which so few fit the screen that each is drawn anew.
	largestRound = 100
	// blastScreens is how many times over blasts may cover the screen. Any more would only be a white-out.
	blastScreens = 3
)

// rounds draws balls and blasts from small, ready pictures.
type rounds struct {
	zoom  float64
	theme *art.Theme
	sets  map[roundKey]*roundSet
	// balls and blasts parallel the stage's pits. A hidden pit has nil.
	balls, blasts []*roundSet
	exploding     []*sim.Ball
}

type roundKey struct {
	radius sim.Fixed
	blast  bool
}

// roundSet is the pictures of one size.
type roundSet struct {
	radius, pixels float64
	art            func(r *Renderer, b canvas.Pen, radius float64, look int)
	sheets         [max(ballLooks, blastTicks)][stampPhases * stampPhases]*canvas.Layer
}

func (s *rounds) begin(r *Renderer) {
	const mostSets = 256
	if s.zoom != r.zoom || s.theme != r.theme || len(s.sets) > mostSets {
		s.zoom, s.theme, s.sets = r.zoom, r.theme, map[roundKey]*roundSet{}
	}
	pits := r.world.Stage.Pits
	s.balls, s.blasts, s.exploding = canvas.Zeroed(s.balls, len(pits)), canvas.Zeroed(s.blasts, len(pits)), s.exploding[:0]
	for i, pit := range pits {
		if !r.hides(pit.Entity) {
			s.balls[i], s.blasts[i] = s.set(roundKey{pit.Radius, false}), s.set(roundKey{pit.BlastRadius, true})
		}
	}
}

func (s *rounds) set(key roundKey) *roundSet {
	if s.sets[key] == nil {
		set := &roundSet{radius: key.radius.Float(), pixels: key.radius.Float() * s.zoom, art: (*Renderer).drawBall}
		if key.blast {
			set.art = (*Renderer).drawBlast
		}
		s.sets[key] = set
	}
	return s.sets[key]
}

func (s *roundSet) draw(r *Renderer, centre canvas.Point, look int) {
	if s.pixels > largestRound {
		s.art(r, canvas.NewPen(&r.canvas, centre, r.zoom), s.radius, look)
		return
	}
	x, y := canvas.Floor(centre[0]*stampPhases+0.5), canvas.Floor(centre[1]*stampPhases+0.5)
	phase := image.Point{x & (stampPhases - 1), y & (stampPhases - 1)}
	stamp := &s.sheets[look][phase.X*stampPhases+phase.Y]
	if *stamp == nil {
		origin := canvas.Point{float64(phase.X) / stampPhases, float64(phase.Y) / stampPhases}
		*stamp = &canvas.Layer{}
		(*stamp).Blank(canvas.PixelsOf(canvas.SquareAround(origin, s.pixels)))
		s.art(r, canvas.NewPen(&(*stamp).Canvas, origin, r.zoom), s.radius, look)
	}
	r.canvas.Overlay(*stamp, image.Point{x - phase.X, y - phase.Y}.Div(stampPhases))
}

func (r *Renderer) ballCentre(ball *sim.Ball) canvas.Point {
	return r.lagged(sim.Box{Min: ball.At, Max: ball.At}, ball.Speed).Min
}

func (r *Renderer) drawBalls() {
	w := r.world
	if len(w.Balls) == 0 {
		return
	}
	r.rounds.begin(r)
	var radius sim.Fixed
	for _, pit := range w.Stage.Pits {
		radius = max(radius, pit.Radius, pit.BlastRadius)
	}
	visible := r.visible.Grown(max(0, radius-artMargin))
	for i := range w.Balls {
		ball := &w.Balls[i]
		set := r.rounds.balls[w.Stage.PitOf(ball)]
		if ball.Gone() || set == nil || !visible.Contains(ball.At) {
			continue
		}
		look, heat := int(noise(int(ball.Number), 0)*ballTints), warningTicks-int(ball.Fuse)
		if age, exploded := w.SinceBlast(ball); exploded && age < blastTicks {
			r.rounds.exploding, heat = append(r.rounds.exploding, ball), max(heat, warningTicks-1-2*age)
		}
		if heat >= 0 {
			look = ballTints + heat*heatSteps/warningTicks
		}
		if centre := r.ballCentre(ball); set.pixels < 1 {
			r.dot(centre, ballColour(r.theme, look))
		} else {
			set.draw(r, centre, look)
		}
	}
}

func (r *Renderer) dot(at canvas.Point, colour color.NRGBA) {
	if p := (image.Point{canvas.Floor(at[0]), canvas.Floor(at[1])}); p.In(r.canvas.Clip()) {
		r.canvas.Row(p.Y, p.X, p.X+1)[0] = canvas.InkOf(colour).Word
	}
}

// drawBlasts follows drawBalls, which finds them.
func (r *Renderer) drawBlasts() {
	if len(r.world.Balls) == 0 {
		return
	}
	var cover float64
	screen := r.canvas.ClipRect().Width() * r.canvas.ClipRect().Height()
	for _, ball := range r.rounds.exploding {
		side := 2 * r.rounds.blasts[r.world.Stage.PitOf(ball)].pixels
		cover += min(side*side, screen)
	}
	oneIn := int32(cover/(blastScreens*screen)) + 1
	for _, ball := range r.rounds.exploding {
		if set := r.rounds.blasts[r.world.Stage.PitOf(ball)]; ball.Number%oneIn == 0 && set.pixels >= 1 {
			age, _ := r.world.SinceBlast(ball)
			set.draw(r, r.ballCentre(ball), age)
		}
	}
}

func ballColour(t *art.Theme, look int) color.NRGBA {
	if look < ballTints {
		return canvas.Mix(t.Ball, t.Mover, 0.22*float64(look))
	}
	heat := float64(look-ballTints+1) / heatSteps
	return lit(canvas.Mix(t.Ball, t.Blast, 1.4*heat), 0.6*math.Pow(heat, 4))
}

func (r *Renderer) drawBall(b canvas.Pen, radius float64, look int) {
	colour := ballColour(r.theme, look)
	if radius*b.Unit < 2 {
		b.Disc(0, 0, radius, colour)
		return
	}
	b.Disc(0, 0, radius, shaded(colour, 0.45))
	b.Disc(-0.05*radius, 0.08*radius, 0.82*radius, colour)
	b.Disc(-0.32*radius, 0.38*radius, 0.22*radius, lit(colour, 0.55))
}

// drawBlast is a flash that dies quickly, in a ring that runs out to the blast's radius.
func (r *Renderer) drawBlast(b canvas.Pen, radius float64, age int) {
	progress := float64(age+1) / (blastTicks + 1)
	out, left := radius*easeOut(progress), 1-progress
	b.Glow(0, 0, min(radius, 1.6*out), canvas.Fade(r.theme.Blast, 0.9*left*left))
	b.Glow(0, 0, min(radius, 0.9*out), canvas.Fade(white, left*left*left))
	width := 0.07 * radius * left
	b.Ring(out-width/2, width, canvas.Fade(lit(r.theme.Blast, 0.35), 0.6*left))
}

// drawPit outlines, for the editor, the area that the balls start in.
func (r *Renderer) drawPit(b canvas.Pen, f *figure, _, _ float64) {
	if r.scene.Guides {
		b.Canvas.StrokeRect(f.rect.Grown(-r.scale/2), r.scale, canvas.Fade(r.theme.Ball, 0.5))
	}
}
