package render

import (
	"image"
	"image/color"
	"math"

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
	theme *Theme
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
	art            func(r *Renderer, b brush, radius float64, look int)
	sheets         [max(ballLooks, blastTicks)][stampPhases * stampPhases]*sheet
}

func (s *rounds) begin(r *Renderer) {
	const mostSets = 256
	if s.zoom != r.zoom || s.theme != r.theme || len(s.sets) > mostSets {
		s.zoom, s.theme, s.sets = r.zoom, r.theme, map[roundKey]*roundSet{}
	}
	pits := r.world.Stage.Pits
	s.balls, s.blasts, s.exploding = zeroed(s.balls, len(pits)), zeroed(s.blasts, len(pits)), s.exploding[:0]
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

func (s *roundSet) draw(r *Renderer, centre Point, look int) {
	if s.pixels > largestRound {
		s.art(r, newBrush(&r.canvas, centre, r.zoom), s.radius, look)
		return
	}
	x, y := floor(centre[0]*stampPhases+0.5), floor(centre[1]*stampPhases+0.5)
	phase := image.Point{x & (stampPhases - 1), y & (stampPhases - 1)}
	stamp := &s.sheets[look][phase.X*stampPhases+phase.Y]
	if *stamp == nil {
		origin := Point{float64(phase.X) / stampPhases, float64(phase.Y) / stampPhases}
		*stamp = &sheet{}
		(*stamp).blank(pixelsOf(squareAround(origin, s.pixels)))
		s.art(r, newBrush(&(*stamp).Canvas, origin, r.zoom), s.radius, look)
	}
	r.canvas.overlay(*stamp, image.Point{x - phase.X, y - phase.Y}.Div(stampPhases))
}

func (r *Renderer) ballCentre(ball *sim.Ball) Point {
	return r.lagged(sim.Box{Min: ball.At, Max: ball.At}, ball.Speed).Min
}

func (r *Renderer) drawBalls() {
	w := r.world
	if len(w.Balls) == 0 {
		return
	}
	r.rounds.begin(r)
	var reach sim.Fixed
	for _, pit := range w.Stage.Pits {
		reach = max(reach, pit.Radius, pit.BlastRadius)
	}
	visible := r.visible.Grown(max(0, reach-artMargin))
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
			r.dot(centre, r.theme.ballColour(look))
		} else {
			set.draw(r, centre, look)
		}
	}
}

func (r *Renderer) dot(at Point, colour color.NRGBA) {
	if p := (image.Point{floor(at[0]), floor(at[1])}); p.In(r.canvas.clip) {
		r.canvas.row(p.Y, p.X, p.X+1)[0] = inkOf(colour).word
	}
}

// drawBlasts follows drawBalls, which finds them.
func (r *Renderer) drawBlasts() {
	if len(r.world.Balls) == 0 {
		return
	}
	var cover float64
	screen := r.canvas.clipRect.Width() * r.canvas.clipRect.Height()
	for _, ball := range r.rounds.exploding {
		side := 2 * r.rounds.blasts[r.world.Stage.PitOf(ball)].pixels
		cover += lesser(side*side, screen)
	}
	oneIn := int32(cover/(blastScreens*screen)) + 1
	for _, ball := range r.rounds.exploding {
		if set := r.rounds.blasts[r.world.Stage.PitOf(ball)]; ball.Number%oneIn == 0 && set.pixels >= 1 {
			age, _ := r.world.SinceBlast(ball)
			set.draw(r, r.ballCentre(ball), age)
		}
	}
}

func (t *Theme) ballColour(look int) color.NRGBA {
	if look < ballTints {
		return Mix(t.Ball, t.Mover, 0.22*float64(look))
	}
	heat := float64(look-ballTints+1) / heatSteps
	return lit(Mix(t.Ball, t.Blast, 1.4*heat), 0.6*math.Pow(heat, 4))
}

func (r *Renderer) drawBall(b brush, radius float64, look int) {
	colour := r.theme.ballColour(look)
	if radius*b.unit < 2 {
		b.disc(0, 0, radius, colour)
		return
	}
	b.disc(0, 0, radius, shaded(colour, 0.45))
	b.disc(-0.05*radius, 0.08*radius, 0.82*radius, colour)
	b.disc(-0.32*radius, 0.38*radius, 0.22*radius, lit(colour, 0.55))
}

// drawBlast is a flash that dies quickly, in a ring that runs out to the blast's radius.
func (r *Renderer) drawBlast(b brush, radius float64, age int) {
	progress := float64(age+1) / (blastTicks + 1)
	out, left := radius*easeOut(progress), 1-progress
	b.glow(0, 0, lesser(radius, 1.6*out), Fade(r.theme.Blast, 0.9*left*left))
	b.glow(0, 0, lesser(radius, 0.9*out), Fade(white, left*left*left))
	width := 0.07 * radius * left
	b.ring(out-width/2, width, Fade(lit(r.theme.Blast, 0.35), 0.6*left))
}

// drawPit outlines, for the editor, the area that the balls start in.
func (r *Renderer) drawPit(b brush, f *figure, _, _ float64) {
	if r.scene.Guides {
		b.canvas.StrokeRect(f.rect.Grown(-r.scale/2), r.scale, Fade(r.theme.Ball, 0.5))
	}
}
