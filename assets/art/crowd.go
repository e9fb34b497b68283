package art

import (
	"image"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

const (
	strideFrames = 6
	// phases is how finely a cached picture is placed within a pixel, each way.
	phases = 2
	// largestCrowdZoom is the zoom above which each figure is drawn anew.
	largestCrowdZoom = 128
	// cellsAcross is how many figures of a kind are drawn across one unit. Any more would hide each other.
	cellsAcross = 4
)

// crowdCache draws many bodies of one kind from a few small pictures.
type crowdCache struct {
	zoom  float64
	theme *Theme
	kinds []*crowdPictures
	// The screen is divided into columns and rows of cells.
	columns, rows int
	cellsPerPixel float64
}

// crowdPictures show one kind at its default size.
type crowdPictures struct {
	kind *sim.Kind
	size sim.Vec
	// layers is indexed by stride, facing and phase.
	layers [strideFrames][2][phases][phases]*canvas.Layer
	// taken marks the cells that already show this kind.
	taken []bool
}

func (c *crowdCache) begin(r *Renderer) {
	if c.zoom != r.Zoom || c.theme != r.Theme {
		c.zoom, c.theme, c.kinds = r.Zoom, r.Theme, nil
	}
	c.cellsPerPixel = min(0.5, cellsAcross/c.zoom)
	corner := r.Canvas.ClipRect().Max.Mul(c.cellsPerPixel)
	c.columns, c.rows = int(corner[0])+1, int(corner[1])+1
	for _, pictures := range c.kinds {
		pictures.taken = canvas.Zeroed(pictures.taken, c.columns*c.rows)
	}
}

func (c *crowdCache) picturesOf(kind *sim.Kind) *crowdPictures {
	for _, pictures := range c.kinds {
		if pictures.kind == kind {
			return pictures
		}
	}
	pictures := &crowdPictures{kind: kind, size: sim.NewEntity("", kind, sim.Vec{}).Size}
	pictures.taken = make([]bool, c.columns*c.rows)
	c.kinds = append(c.kinds, pictures)
	return pictures
}

func (c *crowdCache) serves(f *figure) bool {
	return f.style.repeats && f.body.Is(sim.Alive) && c.zoom <= largestCrowdZoom && f.Size == c.picturesOf(f.Kind).size
}

func (c *crowdCache) draw(r *Renderer, f *figure) {
	pictures, at := c.picturesOf(f.Kind), f.rect.Min
	column, row := canvas.Floor(at[0]*c.cellsPerPixel), canvas.Floor(at[1]*c.cellsPerPixel)
	if column >= 0 && row >= 0 && column < c.columns && row < c.rows {
		if pictures.taken[row*c.columns+column] {
			return
		}
		pictures.taken[row*c.columns+column] = true
	}
	frame, left := int(f.stride*strideFrames), 0
	if f.body.Is(sim.FacingLeft) {
		left = 1
	}
	pixel, phase := splitPhase(int(math.Round(at[0]*phases)), int(math.Round(at[1]*phases)))
	layer := &pictures.layers[frame][left][phase.X][phase.Y]
	if *layer == nil {
		*layer = r.crowdPicture(*f, phase, float64(frame)/strideFrames)
	}
	r.Canvas.Overlay(*layer, pixel)
}

// splitPhase takes a place that is counted in phases.
func splitPhase(x, y int) (pixel, phase image.Point) {
	phase = image.Point{x & (phases - 1), y & (phases - 1)}
	return image.Point{x, y}.Sub(phase).Div(phases), phase
}

func (r *Renderer) crowdPicture(f figure, phase image.Point, stride float64) *canvas.Layer {
	size := canvas.InUnits(f.Size).Mul(r.Zoom)
	f.rect = canvas.RectAt(float64(phase.X)/phases, float64(phase.Y)/phases, size[0], size[1])
	f.body, f.stride = &sim.Body{Flags: f.body.Flags}, stride
	layer := &canvas.Layer{}
	layer.Repaint(canvas.PixelsOf(f.rect.Grown(0.08*r.Zoom)), func(c *canvas.Canvas) { r.drawWith(f.style.draw, c, &f) })
	return layer
}
