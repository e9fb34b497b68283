package render

import (
	"image"
	"math"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

// stamps draws crowds of walkers and crates from small, ready pictures.
type stamps struct {
	zoom   float64
	theme  *art.Theme
	sheets [2 * stampsOfKind]*canvas.Layer
	// taken marks the small cells of the screen that have a stamp, for each of the two kinds.
	taken []bool
}

const (
	strideFrames = 6
	// stampPhases is how finely a stamp is placed within a pixel, each way.
	stampPhases  = 2
	stampsOfKind = strideFrames * 2 * stampPhases * stampPhases
	largestStamp = 128
	// cellsAcross is how many places in its own width a stamp can take. The rest would be hidden anyway.
	cellsAcross = 4
)

func (s *stamps) begin(r *Renderer) {
	if s.zoom != r.zoom || s.theme != r.theme {
		s.zoom, s.theme = r.zoom, r.theme
		clear(s.sheets[:])
	}
	columns, rows, _ := s.cells(&r.canvas)
	s.taken = canvas.Zeroed(s.taken, 2*columns*rows)
}

func (s *stamps) cells(c *canvas.Canvas) (columns, rows int, perPixel float64) {
	perPixel = min(0.5, cellsAcross/s.zoom)
	return int(c.ClipRect().Max[0]*perPixel) + 1, int(c.ClipRect().Max[1]*perPixel) + 1, perPixel
}

// draw reports whether the figure is one that stamps serve.
func (s *stamps) draw(r *Renderer, f *figure) bool {
	kind, frame, left := 0, 0, 0
	switch {
	case f.body == nil || !f.body.Is(sim.Alive) || s.zoom > largestStamp:
		return false
	case f.Kind == sim.Walker:
		frame = int(strideOf(f.body) * strideFrames)
		if f.body.Is(sim.FacingLeft) {
			left = 1
		}
	case f.Kind == sim.Crate && f.Size == sim.Vec{X: sim.Unit, Y: sim.Unit}:
		kind = 1
	default:
		return false
	}
	if s.covered(&r.canvas, f.rect.Min, kind) {
		return true
	}
	x, y := int(math.Round(f.rect.Min[0]*stampPhases)), int(math.Round(f.rect.Min[1]*stampPhases))
	phase := image.Point{x & (stampPhases - 1), y & (stampPhases - 1)}
	stamp := &s.sheets[kind*stampsOfKind+((frame*2+left)*stampPhases+phase.X)*stampPhases+phase.Y]
	if *stamp == nil {
		*stamp = r.cutStamp(f, phase, float64(frame)/strideFrames)
	}
	r.canvas.Overlay(*stamp, image.Point{x, y}.Sub(phase).Div(stampPhases))
	return true
}

// covered reports whether a stamp of the kind is already there, and notes that one is now.
func (s *stamps) covered(c *canvas.Canvas, at canvas.Point, kind int) bool {
	columns, rows, perPixel := s.cells(c)
	x, y := canvas.Floor(at[0]*perPixel), canvas.Floor(at[1]*perPixel)
	if x < 0 || y < 0 || x >= columns || y >= rows {
		return false
	}
	cell := &s.taken[(y*columns+x)*2+kind]
	was := *cell
	*cell = true
	return was
}

func (r *Renderer) cutStamp(f *figure, phase image.Point, stride float64) *canvas.Layer {
	width, height := f.Size.X.Float(), f.Size.Y.Float()
	rect, stamp := canvas.RectAt(float64(phase.X)/stampPhases, float64(phase.Y)/stampPhases, width*r.zoom, height*r.zoom), &canvas.Layer{}
	stamp.Blank(canvas.PixelsOf(rect.Grown(0.08 * r.zoom)))
	b := canvas.NewPen(&stamp.Canvas, canvas.Point{rect.Min[0], rect.Max[1]}, r.zoom)
	if f.Kind == sim.Walker {
		r.drawBeetle(b.MovedTo(width/2, 0).Facing(f.body.Is(sim.FacingLeft)), stride)
	} else {
		r.drawCrate(b, f, width, height)
	}
	return stamp
}
