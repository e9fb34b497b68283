package render

import (
	"image/color"
	"math"
	"slices"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
	"retake/timeline"
)

const (
	// pathTicks is how much of a path shows to either side of the present, and brightTicks how much of it stands out.
	pathTicks, brightTicks = 5 * 60 * sim.TickRate, 3 * sim.TickRate
	// pathsOfKind is the most paths of one style, apart from those of characters. More would be a blur.
	pathsOfKind = 128
	// curveError is how far, in pixels, the bright part of a path may stray from a curve.
	curveError = 0.5
)

type pathStyle struct {
	colour color.NRGBA
	dashed bool
}

func (r *Renderer) styleOf(p *Path) pathStyle {
	return pathStyle{r.Theme.BodyColour(p.Body), p.Recorded}
}

// drawPaths draws all paths of one style at once, so that they get no darker where they cross.
func (r *Renderer) drawPaths(paths []Path) {
	done := make([]pathStyle, 0, 32)
	for i := range paths {
		style := r.styleOf(&paths[i])
		if slices.Contains(done, style) {
			continue
		}
		done = append(done, style)
		r.strokes.Begin(r.Canvas.Clip(), 2.2*r.Scale)
		opacity, others := 0.95, 0
		if style.dashed {
			r.strokes.DashFrom(r.View.Origin, 5*r.Scale)
			opacity = 0.75
		}
		for j := i; j < len(paths) && others < pathsOfKind; j++ {
			if p := &paths[j]; r.styleOf(p) == style && !r.HidesBody(p.Body) {
				r.tracePath(p)
				if _, is := art.CharacterOf(p.Body.Entity); !is {
					others++
				}
			}
		}
		r.strokes.Finish(r.Canvas, canvas.Fade(style.colour, opacity))
	}
	for i := range paths {
		p := &paths[i]
		if character, is := art.CharacterOf(p.Body.Entity); is && !p.Recorded && !r.HidesBody(p.Body) {
			r.drawSeconds(p, character)
		}
	}
}

// pathView maps a body's corner to its path. Each character's runs at its own height, so that none hides another.
func (r *Renderer) pathView(body sim.BodyInfo) canvas.Projection {
	offset := canvas.InUnits(body.Size).Mul(0.5)
	if character, is := art.CharacterOf(body.Entity); is {
		offset[1] += 0.09 * (float64(character) - 1.5)
	}
	return canvas.Projection{Origin: r.View.Origin.Add(canvas.Flipped(offset).Mul(r.Zoom)), Scale: r.View.Scale}
}

func (r *Renderer) tracePath(p *Path) {
	tick := r.World.Tick()
	from, to := max(p.From, 0, tick-pathTicks), min(p.To, p.Track.Samples-1, tick+pathTicks)
	if from >= to {
		return
	}
	if r.World.Stage.Teleports() {
		for _, arrival := range p.Track.Teleports(from+1, to) {
			r.traceStretch(p, from, arrival-1)
			from = arrival
		}
	}
	r.traceStretch(p, from, to)
}

func (r *Renderer) traceStretch(p *Path, from, to int) {
	view, tick, joined := r.pathView(p.Body), r.World.Tick(), false
	var pen canvas.Point
	for i := p.Track.IndexAt(from); i < p.Track.SegmentCount() && int(p.Track.Segment(i).Start) <= to; i++ {
		segment := p.Track.Segment(i)
		if segment.At == timeline.Absent {
			joined = false
			continue
		}
		first, last := max(from, int(segment.Start)), min(to, p.Track.End(i)-1)
		stride := r.strideAlong(&segment, first, last)
		for t := first; ; t = min(last, t+stride) {
			at := view.Point(segment.From(t).At)
			if joined {
				r.strokes.Add(pen, at, strengthAt(t-tick))
			}
			pen, joined = at, true
			if t == last {
				break
			}
		}
	}
}

// strengthAt is how strongly a path shows that many ticks from the present.
func strengthAt(ticks int) float64 {
	if ticks < -brightTicks || ticks > brightTicks {
		return canvas.Faintest
	}
	return max(canvas.Faintest, 1-(1-canvas.Faintest)*math.Abs(float64(ticks))/brightTicks)
}

// strideAlong is how many ticks of a segment one straight stroke can stand for.
func (r *Renderer) strideAlong(s *timeline.Segment, first, last int) int {
	stride, tick, tolerance := max(1, last-first), r.World.Tick(), 2*curveError
	if first < tick+brightTicks && last > tick-brightTicks {
		tolerance = curveError
		if s.Step != (sim.Vec{}) {
			stride = min(stride, brightTicks/16) // The brightness changes smoothly.
		}
	}
	if s.Bend != (sim.Vec{}) {
		bend := (math.Abs(float64(s.Bend.X)) + math.Abs(float64(s.Bend.Y))) * r.View.Scale
		stride = min(stride, max(1, int(math.Sqrt(8*tolerance/bend))))
	}
	return stride
}

// drawSeconds puts the character's badge on its path at each whole second near the present, and at its end.
func (r *Renderer) drawSeconds(p *Path, character int) {
	const shown = 8
	view, colour := r.pathView(p.Body), r.Theme.BodyColour(p.Body)
	badge := func(tick int, radius, opacity float64) {
		if at, there := p.Track.At(tick); there && tick >= p.From && tick <= p.To {
			r.Canvas.Badge(character, view.Point(at), min(radius*r.Scale, r.Zoom/4), canvas.Fade(colour, opacity))
		}
	}
	present := r.World.Tick() / sim.TickRate
	for second := present - shown; second <= present+shown; second++ {
		badge(second*sim.TickRate, 3.6, 1.5*(1-math.Abs(float64(second)-r.Now/sim.TickRate)/shown))
	}
	badge(min(p.To, p.Track.Samples-1), 5, 1)
}
