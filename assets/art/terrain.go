package art

import (
	"encoding/binary"
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// terrain draws all solid platforms as one mass. It adds up how much of each
// pixel they cover, so that no seam shows where two abut, and then shades each
// pixel by its depth under the open air. Nothing is kept from frame to frame.
type terrain struct {
	solids []sim.Box
	cover  canvas.Mask
	// depths holds, for each column, how far the current row is under the surface, in depthSteps.
	depths []uint16
	// colours is the colour at each depth.
	colours []uint32
	// masonry is how much darker the stones make each column of the current row.
	masonry []uint8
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
	// eachByte has a 1 in every byte of a word.
	eachByte = 0x0101010101010101
)

func (t *terrain) draw(r *Renderer) {
	if len(t.solids) == 0 {
		return
	}
	clip, bevel := r.Canvas.Clip(), canvas.Ceil(bevelWidth*r.Zoom)
	area := clip.Inset(-bevel)
	area.Min.Y -= canvas.Ceil(shadeDepth * r.Zoom)
	t.cover.Begin(area)
	for _, solid := range t.solids {
		t.cover.AddRect(atLeastAPixel(r.View.Rect(solid)))
	}
	t.mixDepthColours(r.Theme, r.Zoom)
	t.depths = canvas.Zeroed(t.depths, clip.Dx()+canvas.Group)
	t.masonry = canvas.Zeroed(t.masonry, clip.Dx()+canvas.Group)
	laid, ceiling := math.MinInt, r.View.Point(r.World.Stage.Level.Size)[1]
	for y := t.cover.Dirty.Min.Y; y < min(t.cover.Dirty.Max.Y, clip.Max.Y); y++ {
		if math.Abs(float64(y)-ceiling) < 1 || y == area.Min.Y {
			t.bury() // No moss grows on the level's ceiling, or where the mask cuts a platform off.
		}
		if y < clip.Min.Y {
			t.descend(t.cover.Row(y, clip.Min.X, clip.Max.X))
			continue
		}
		height := (r.View.Origin[1] - float64(y) - 0.5) / r.Zoom / stoneHeight
		if stoneRow := canvas.Floor(height); stoneRow != laid && r.Zoom >= masonryZoom {
			laid = stoneRow
			t.layStones(r, stoneRow)
		}
		t.shadeRow(&r.Canvas, y, bevel, jointShade(r.Zoom, (height-math.Floor(height))*stoneHeight))
	}
	if r.Zoom >= masonryZoom && r.dressed.grow != nil {
		t.drawPlants(r)
	}
	t.cover.Wipe()
}

func (t *terrain) mixDepthColours(theme *Theme, zoom float64) {
	t.colours = canvas.Zeroed(t.colours, max(3*depthSteps, canvas.Ceil(shadeDepth*zoom*depthSteps)))
	moss, detail := mossDepth*zoom, canvas.Clamp(zoom/masonryZoom-0.5, 0, 1)
	for i := range t.colours {
		pixels := float64(i) / depthSteps
		colour := shaded(theme.Rock, 0.16)
		colour = shaded(colour, 0.45*canvas.Clamp(1-pixels/zoom/shadeDepth, 0, 1)*detail)
		mossColour := lit(theme.Moss, 0.35*canvas.Clamp(moss/3-pixels+1, 0, 1))
		colour = canvas.Mix(colour, mossColour, min(moss-pixels+1, moss+0.2))
		colour = color.NRGBA{R: max(colour.R, darkest), G: max(colour.G, darkest), B: max(colour.B, darkest)}
		t.colours[i] = canvas.InkOf(colour).Word
	}
}

// jointShade is the darkness of the mortar at a distance, in units, past a stone's edge.
func jointShade(zoom, past float64) uint8 {
	if zoom < masonryZoom {
		return 0
	}
	return uint8(min(8, zoom/4) * canvas.Clamp(max(1, 0.04*zoom)+0.5-past*zoom, 0, 1))
}

func (t *terrain) layStones(r *Renderer, stoneRow int) {
	stones := (float64(r.Canvas.Clip().Min.X)+0.5-r.View.Origin[0])/r.Zoom/stoneWidth + float64(stoneRow&1)/2
	stone := canvas.Floor(stones)
	past, step, tone := (stones-float64(stone))*stoneWidth, 1/r.Zoom, uint8(7*noise(stone, stoneRow))
	joint := max(1, 0.04*r.Zoom)*step + step
	for x := range t.masonry {
		if past >= stoneWidth {
			past, stone = past-stoneWidth, stone+1
			tone = uint8(7 * noise(stone, stoneRow))
		}
		t.masonry[x] = tone
		if past < joint {
			t.masonry[x] = tone/2 + max(tone/2, jointShade(r.Zoom, past))
		}
		past += step
	}
}

// deeper returns a column's depth one row further down.
func deeper(depth uint16, cover uint8, deepest uint16) uint16 {
	switch {
	case cover == 0:
		return 0
	case depth == 0:
		return 1 + uint16(cover)*depthSteps>>8
	}
	return min(depth+depthSteps, deepest)
}

// bury makes every column as deep as can be.
func (t *terrain) bury() {
	for x := range t.depths {
		t.depths[x] = uint16(len(t.colours) - 1)
	}
}

func (t *terrain) descend(covers []uint8) {
	for x, cover := range covers {
		t.depths[x] = deeper(t.depths[x], cover, uint16(len(t.colours)-1))
	}
}

// shadeRow goes by groups of eight pixels, most of which are all air or all deep rock.
func (t *terrain) shadeRow(c *canvas.Canvas, y, bevel int, joint uint8) {
	left, right := c.Clip().Min.X, c.Clip().Max.X
	row, covers, below := c.Row(y, left, right), t.cover.Row(y, left, right), t.cover.Row(y+bevel, left, right)
	before, after := t.cover.Row(y, left-bevel, right-bevel), t.cover.Row(y, left+bevel, right+bevel)
	deepest := uint16(len(t.colours) - 1)
	deep := [canvas.Group]uint16{deepest, deepest, deepest, deepest, deepest, deepest, deepest, deepest}
	for x := 0; x < len(row); x += canvas.Group {
		cover, depths := canvas.GroupAt(covers, x), (*[canvas.Group]uint16)(t.depths[x:])
		if cover == 0 {
			*depths = [canvas.Group]uint16{}
			continue
		}
		pixels := row[x:min(x+canvas.Group, len(row))]
		exposed := ^(canvas.GroupAt(below, x) & canvas.GroupAt(before, x) & canvas.GroupAt(after, x))
		shades := canvas.GroupAt(t.masonry, x)
		if joint != 0 {
			shades = shades>>1&(0x7f*eachByte) + uint64(joint)*eachByte
		}
		if exposed|^cover == 0 && *depths == deep {
			shadeDeep(pixels, t.colours[deepest], shades)
		} else {
			shadeSurface(pixels, depths, t.colours, cover, shades+exposed>>4&(0x0f*eachByte))
		}
	}
}

// greyStep is one step of brightness in each colour channel of a pixel.
var greyStep = binary.NativeEndian.Uint32([]byte{1, 1, 1, 0})

func shadeDeep(pixels []uint32, rock uint32, shades uint64) {
	step := greyStep
	for x := range pixels {
		pixels[x] = rock - uint32(uint8(shades))*step
		shades >>= 8
	}
}

// shadeSurface is kept out of line, where its loop has the registers to itself.
//
//go:noinline
func shadeSurface(pixels []uint32, depths *[canvas.Group]uint16, colours []uint32, covers, shades uint64) {
	for x := range pixels {
		cover := uint8(covers)
		depth := deeper(depths[x&(canvas.Group-1)], cover, uint16(len(colours)-1))
		depths[x&(canvas.Group-1)] = depth
		if colour := colours[depth] - uint32(uint8(shades))*greyStep; cover == 0xff {
			pixels[x] = colour
		} else if cover != 0 {
			pixels[x] = canvas.Blend(pixels[x], colour, uint32(cover))
		}
		covers, shades = covers>>8, shades>>8
	}
}

// drawPlants scatters tufts along the tops that are open to the air.
func (t *terrain) drawPlants(r *Renderer) {
	const spacing = 0.5
	p, budget := canvas.NewPen(&r.Canvas, r.View.Origin, r.Zoom), Crowd
	first, last := p.Columns(spacing, canvas.Reach)
	for _, solid := range t.solids {
		low, high := canvas.InUnits(solid.Min), canvas.InUnits(solid.Max)
		for i := max(first, canvas.Ceil(low[0]/spacing)); i <= min(last, canvas.Floor(high[0]/spacing)-1); i++ {
			x, luck := (float64(i)+0.5)*spacing, noise(i, canvas.Floor(high[1]*4))
			above := p.At(x, high[1]+0.1)
			if luck > 0.2 || solid.Max.Y >= r.World.Stage.Level.Size.Y || !t.cover.ClearAt(canvas.PixelAt(above)) {
				continue
			}
			budget--
			if budget < 0 {
				return
			}
			r.dressed.grow(r, p.MovedTo(x, high[1]-0.02).Facing(i&1 == 0), luck < 0.05)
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
