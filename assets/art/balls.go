package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

const (
	// A ball glows for warningTicks before its blast, which is seen for blastTicks.
	warningTicks, blastTicks = 30, 14
	// A ball has one of ballTints while it is cool, and then goes through heatSteps.
	ballTints, heatSteps = 4, 6
	ballLooks            = ballTints + heatSteps
	// largestCachedBall is the radius in pixels above which each is drawn anew, since few fit the screen.
	largestCachedBall = 100
	// blastScreens is how many times over blasts may cover the screen. Any more would only be a white-out.
	blastScreens = 3
)

// ballCache draws balls and blasts from a few small pictures.
type ballCache struct {
	zoom  float64
	theme *Theme
	sets  map[ballKey]*ballPictures
	// ofBalls and ofBlasts parallel the stage's pits. A hidden pit has nil.
	ofBalls, ofBlasts []*ballPictures
	exploding         []*sim.Ball
}

type ballKey struct {
	radius sim.Fixed
	blast  bool
}

// ballPictures are those of balls, or of blasts, of one radius.
type ballPictures struct {
	radius, pixels float64
	art            func(r *Renderer, p canvas.Pen, radius float64, look int)
	layers         [max(ballLooks, blastTicks)][phases][phases]*canvas.Layer
}

func (s *ballCache) begin(r *Renderer) {
	const mostSets = 256
	if s.zoom != r.Zoom || s.theme != r.Theme || len(s.sets) > mostSets {
		s.zoom, s.theme, s.sets = r.Zoom, r.Theme, map[ballKey]*ballPictures{}
	}
	pits := r.World.Stage.BallGroups
	s.ofBalls, s.ofBlasts = canvas.Zeroed(s.ofBalls, len(pits)), canvas.Zeroed(s.ofBlasts, len(pits))
	for i, pit := range pits {
		if !r.Hides(pit.Entity) {
			s.ofBalls[i], s.ofBlasts[i] = s.set(ballKey{pit.Radius, false}), s.set(ballKey{pit.BlastRadius, true})
		}
	}
}

func (s *ballCache) set(key ballKey) *ballPictures {
	if s.sets[key] == nil {
		set := &ballPictures{radius: key.radius.Float(), pixels: key.radius.Float() * s.zoom, art: (*Renderer).drawBall}
		if key.blast {
			set.art = (*Renderer).drawBlast
		}
		s.sets[key] = set
	}
	return s.sets[key]
}

func (s *ballPictures) draw(r *Renderer, centre canvas.Point, look int) {
	if s.pixels > largestCachedBall {
		s.art(r, canvas.NewPen(r.Canvas, centre, r.Zoom), s.radius, look)
		return
	}
	pixel, phase := splitPhase(canvas.Floor(centre[0]*phases+0.5), canvas.Floor(centre[1]*phases+0.5))
	layer := &s.layers[look][phase.X][phase.Y]
	if *layer == nil {
		origin := canvas.Point{float64(phase.X) / phases, float64(phase.Y) / phases}
		*layer = &canvas.Layer{}
		(*layer).Repaint(canvas.PixelsOf(canvas.SquareAround(origin, s.pixels)), func(c *canvas.Canvas) {
			s.art(r, canvas.NewPen(c, origin, r.Zoom), s.radius, look)
		})
	}
	r.Canvas.Overlay(*layer, pixel)
}

// ballCentre is Lagged for a point, which is faster.
func (r *Renderer) ballCentre(ball *sim.Ball) canvas.Point {
	at, back := r.View.Point(ball.At), r.Lag*r.View.Scale
	return canvas.Point{at[0] - float64(ball.Speed.X)*back, at[1] + float64(ball.Speed.Y)*back}
}

func (r *Renderer) drawBalls() {
	w := r.World
	r.balls.exploding = r.balls.exploding[:0]
	if len(w.Balls) == 0 {
		return
	}
	r.balls.begin(r)
	var radius sim.Fixed
	for _, pit := range w.Stage.BallGroups {
		radius = max(radius, pit.Radius, pit.BlastRadius)
	}
	visible := r.Visible.Grown(max(0, radius-artMargin))
	for i := range w.Balls {
		ball := &w.Balls[i]
		set := r.balls.ofBalls[w.Stage.BallGroupOf(ball)]
		if ball.Gone() || set == nil || !visible.Contains(ball.At) {
			continue
		}
		look, heat := int(noise(int(ball.Number), 0)*ballTints), warningTicks-int(ball.Fuse)
		if age, exploded := w.SinceBlast(ball); exploded && age < blastTicks {
			r.balls.exploding = append(r.balls.exploding, ball)
			heat = max(heat, warningTicks-1-2*age)
		}
		if heat >= 0 {
			look = ballTints + heat*heatSteps/warningTicks
		}
		if r.Images != nil && r.drawBallSprite(ball) {
			continue
		}
		if centre := r.ballCentre(ball); set.pixels < 1 {
			r.Canvas.FillRect(canvas.RectAt(math.Floor(centre[0]), math.Floor(centre[1]), 1, 1), ballColour(r.Theme, look))
		} else {
			set.draw(r, centre, look)
		}
	}
}

// drawBlasts must come after drawBalls, which lists the balls that are exploding.
func (r *Renderer) drawBlasts() {
	var cover float64
	screen := r.Canvas.ClipRect().Width() * r.Canvas.ClipRect().Height()
	for _, ball := range r.balls.exploding {
		side := 2 * r.balls.ofBlasts[r.World.Stage.BallGroupOf(ball)].pixels
		cover += min(side*side, screen)
	}
	oneIn := int32(cover/(blastScreens*screen)) + 1
	for _, ball := range r.balls.exploding {
		if set := r.balls.ofBlasts[r.World.Stage.BallGroupOf(ball)]; ball.Number%oneIn == 0 && set.pixels >= 1 {
			age, _ := r.World.SinceBlast(ball)
			set.draw(r, r.ballCentre(ball), age)
		}
	}
}

func ballColour(t *Theme, look int) color.NRGBA {
	if look < ballTints {
		return canvas.Mix(t.of(violet), t.of(paleBlue), 0.22*float64(look))
	}
	heat := float64(look-ballTints+1) / heatSteps
	return lit(canvas.Mix(t.of(violet), t.of(orange), 1.4*heat), 0.6*math.Pow(heat, 4))
}

func (r *Renderer) drawBall(p canvas.Pen, radius float64, look int) {
	colour := ballColour(r.Theme, look)
	if radius*p.Unit < 2 {
		p.Disc(0, 0, radius, colour)
		return
	}
	p.Disc(0, 0, radius, shaded(colour, 0.45))
	p.Disc(-0.05*radius, 0.08*radius, 0.82*radius, colour)
	p.Disc(-0.32*radius, 0.38*radius, 0.22*radius, lit(colour, 0.55))
}

// drawBlast is a flash that dies quickly, in a ring that runs out to the blast's radius.
func (r *Renderer) drawBlast(p canvas.Pen, radius float64, age int) {
	progress := float64(age+1) / (blastTicks + 1)
	out, left := radius*easeOut(progress), 1-progress
	p.Glow(0, 0, min(radius, 1.6*out), canvas.Fade(r.Theme.of(orange), 0.9*left*left))
	p.Glow(0, 0, min(radius, 0.9*out), canvas.Fade(white, left*left*left))
	width := 0.07 * radius * left
	p.Ring(out-width/2, width, canvas.Fade(lit(r.Theme.of(orange), 0.35), 0.6*left))
}

// drawPit outlines, for the editor, the area that the balls start in.
func drawPit(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	if r.Guides {
		p.Canvas.StrokeRect(f.rect.Grown(-r.Scale/2), r.Scale, canvas.Fade(f.colour, 0.5))
	}
}

func threeBalls(pit *sim.Entity) *sim.Entity {
	return pit.With(ballRadius, sim.Value{Number: pit.Size.X / 4}).With(ballCount, sim.Value{Int: 3})
}
