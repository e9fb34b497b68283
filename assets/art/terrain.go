package art

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"
	"sync"

	"retake/assets/canvas"
	"retake/sim"
)

// terrain draws all solid platforms as one mass. It adds up how much of each pixel they cover,
// so that no seam shows where two abut, and then shades each pixel by its depth under the open air.
type terrain struct {
	solids []sim.Box
	// columns holds, for each place where a plant may grow, the heights between which there is rock.
	columns [][][2]sim.Fixed
	// shades are kept while the theme and the zoom stay the same.
	shades *rockShades
}

const (
	depthSteps = 4
	// These are in level units.
	mossDepth, shadeDepth, bevelWidth = 0.17, 0.45, 0.07
	stoneHeight, stoneWidth           = 0.5, 1.0
	// masonryZoom is the zoom from which stones and plants show.
	masonryZoom = 12
	// darkest bounds what masonry and bevel take from a channel.
	darkest = 28
)

func (t *terrain) draw(r *Renderer) {
	if len(t.solids) == 0 {
		return
	}
	if t.shades == nil || t.shades.theme != r.Theme || t.shades.zoom != r.Zoom {
		t.shades = newRockShades(r.Theme, r.Zoom)
	}
	shape := rockShape{t.shades, r.View, r.View.Point(r.World.Stage.Level.Size)[1]}
	canvas.DrawCompound(r.Canvas, shape, t.solids, func(solid *sim.Box) image.Rectangle {
		area := canvas.PixelsOf(atLeastAPixel(r.View.Rect(*solid))).Inset(-t.shades.bevel)
		area.Max.Y += t.shades.rows()
		return area
	})
	if r.Zoom >= masonryZoom && r.look.grow != nil {
		t.drawPlants(r)
	}
}

// rockShades has the colours of rock for a theme and a zoom. It never changes, since shapes point to it.
type rockShades struct {
	theme *Theme
	zoom  float64
	// bevel is in pixels, and colours has one for each depth, in depthSteps of a pixel.
	bevel   int
	colours []uint32
}

func newRockShades(theme *Theme, zoom float64) *rockShades {
	colours := make([]uint32, max(3*depthSteps, canvas.Ceil(shadeDepth*zoom*depthSteps)))
	moss, detail := mossDepth*zoom, canvas.Clamp(zoom/masonryZoom-0.5, 0, 1)
	for i := range colours {
		pixels := float64(i) / depthSteps
		colour := shaded(theme.Rock, 0.16)
		colour = shaded(colour, 0.45*canvas.Clamp(1-pixels/zoom/shadeDepth, 0, 1)*detail)
		mossColour := lit(theme.Moss, 0.35*canvas.Clamp(moss/3-pixels+1, 0, 1))
		colour = canvas.Mix(colour, mossColour, min(moss-pixels+1, moss+0.2))
		colour = color.NRGBA{R: max(colour.R, darkest), G: max(colour.G, darkest), B: max(colour.B, darkest)}
		colours[i] = canvas.InkOf(colour).Word
	}
	return &rockShades{theme, zoom, canvas.Ceil(bevelWidth * zoom), colours}
}

// rows is how many rows of pixels above one decide its colour.
func (s *rockShades) rows() int { return len(s.colours)/depthSteps + 2 }

// jointShade is the darkness of the mortar at a distance, in pixels, past a stone's edge.
func (s *rockShades) jointShade(past float64) uint32 {
	if s.zoom < masonryZoom {
		return 0
	}
	return uint32(min(8, s.zoom/4) * canvas.Clamp(max(1, 0.04*s.zoom)+0.5-past, 0, 1))
}

// rockShape is a canvas.Compound of solids.
type rockShape struct {
	*rockShades
	view    canvas.Projection
	ceiling float64
}

// rockScratch serves one call of Paint.
type rockScratch struct {
	cover rockCover
	runs  []rockRun
	// stones is how much darker the masonry makes each column of the current row, and shades adds the row's joint.
	stones, shades []uint32
}

var rockScratches = sync.Pool{New: func() any { return new(rockScratch) }}

// rockRun is columns of the clip that are alike from top to bottom, but for the masonry.
type rockRun struct {
	left, right int32
	// These are strips of the cover: its own, and those a bevel to either side.
	own, before, after int32
	// depth is that of the current row. Colour is the row above's, or 0 if that cannot be copied.
	depth  int32
	colour uint32
}

// descend goes one row down.
func (r *rockRun) descend(cover uint8, deepest int32, underCeiling bool) {
	switch {
	case cover == 0:
		r.depth = 0
	case underCeiling: // No moss grows there.
		r.depth = deepest
	case r.depth == 0:
		r.depth = 1 + int32(cover)*depthSteps>>8
	default:
		r.depth = min(r.depth+depthSteps, deepest)
	}
}

func (s rockShape) Paint(c *canvas.Canvas, solids iter.Seq[sim.Box]) {
	t := rockScratches.Get().(*rockScratch)
	defer rockScratches.Put(t)
	clip, deepest := c.Clip(), int32(len(s.colours)-1)
	area := clip.Inset(-s.bevel)
	area.Min.Y = clip.Min.Y - s.rows()
	t.cover.gather(area, &s.view, solids)
	t.findRuns(clip, s.bevel)
	t.stones, t.shades = canvas.Zeroed(t.stones, clip.Dx()), canvas.Zeroed(t.shades, clip.Dx())
	laid, lastJoint := math.MinInt, uint32(0)
	for y := area.Min.Y; y < clip.Max.Y; y++ {
		underCeiling := math.Abs(float64(y)-s.ceiling) < 1
		if y < clip.Min.Y {
			covers := t.cover.row(y)
			for i := range t.runs {
				t.runs[i].descend(covers[t.runs[i].own], deepest, underCeiling)
			}
			continue
		}
		height := (s.view.Origin[1] - float64(y) - 0.5) / s.zoom / stoneHeight
		stoneRow, joint := canvas.Floor(height), s.jointShade((height-math.Floor(height))*stoneHeight*s.zoom)
		if s.zoom >= masonryZoom && (stoneRow != laid || joint != lastJoint) {
			if stoneRow != laid {
				s.layStones(t.stones, clip.Min.X, stoneRow)
			}
			t.addJoint(joint)
			laid, lastJoint = stoneRow, joint
		}
		t.shadeRow(c, y, s.rockShades, underCeiling)
	}
}

func (t *rockScratch) findRuns(clip image.Rectangle, bevel int) {
	t.runs = t.runs[:0]
	strips := t.cover.stripOf
	for x := range clip.Dx() {
		run := rockRun{left: int32(x), own: strips[x+bevel], before: strips[x], after: strips[x+2*bevel]}
		if x == 0 || run.own != strips[x+bevel-1] || run.before != strips[x-1] || run.after != strips[x+2*bevel-1] {
			t.runs = append(t.runs, run)
		}
		t.runs[len(t.runs)-1].right = int32(x + 1)
	}
}

// layStones takes the columns from left on.
func (s rockShape) layStones(stones []uint32, left, stoneRow int) {
	width, mortar := stoneWidth*s.zoom, max(1, 0.04*s.zoom)+1
	start := s.view.Origin[0] - 0.5 - float64(stoneRow&1)/2*width
	for stone, x := canvas.Floor((float64(left)-start)/width)-1, 0; x < len(stones); stone++ {
		edge, tone := start+float64(stone)*width, uint32(7*noise(stone, stoneRow))
		end := min(len(stones), max(x, canvas.Ceil(start+float64(stone+1)*width)-left))
		for ; x < end && float64(left+x)-edge < mortar; x++ {
			stones[x] = tone/2 + max(tone/2, s.jointShade(float64(left+x)-edge))
		}
		canvas.Fill(stones[x:end], tone)
		x = end
	}
}

// greyStep is one step of brightness in each colour channel of a pixel.
var greyStep = binary.NativeEndian.Uint32([]byte{1, 1, 1, 0})

func (t *rockScratch) addJoint(joint uint32) {
	halving := min(joint, 1)
	for x, stone := range t.stones {
		t.shades[x] = (stone>>halving + joint) * greyStep
	}
	for i := range t.runs {
		t.runs[i].colour = 0
	}
}

func (t *rockScratch) shadeRow(c *canvas.Canvas, y int, s *rockShades, underCeiling bool) {
	const worthCopying = 8
	clip := c.Clip()
	row, above := c.Row(y, clip.Min.X, clip.Max.X), c.Row(max(y-1, clip.Min.Y), clip.Min.X, clip.Max.X)
	covers, below := t.cover.row(y), t.cover.row(y+s.bevel)
	colours, shades, runs := s.colours, t.shades, t.runs
	for i := range runs {
		run := &runs[i]
		cover, last := covers[run.own], run.colour
		run.descend(cover, int32(len(colours)-1), underCeiling)
		run.colour = 0
		if cover == 0 {
			continue
		}
		exposed := ^(below[run.own] & covers[run.before] & covers[run.after]) >> 4
		colour := colours[run.depth] - uint32(exposed)*greyStep
		switch {
		case cover != 0xff:
			for x := run.left; x < run.right; x++ {
				row[x] = canvas.Blend(row[x], colour-shades[x], uint32(cover))
			}
			continue
		case colour == last && run.right-run.left >= worthCopying:
			copy(row[run.left:run.right], above[run.left:])
		default:
			for x := run.left; x < run.right; x++ {
				row[x] = colour - shades[x]
			}
		}
		run.colour = colour
	}
}
