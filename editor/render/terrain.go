package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"retake/assets/art"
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
	// strata is the colour at each depth.
	strata []uint32
	// course is how much darker the masonry makes each column of the current row.
	course []uint8
}

const (
	depthSteps = 4
	// These are in level units.
	mossDepth, strataDepth, bevelWidth = 0.17, 0.45, 0.07
	courseHeight, stoneWidth           = 0.5, 1.0
	// masonryZoom is the zoom from which stones and plants show.
	masonryZoom = 12
	// darkest bounds what masonry and bevel take from a channel.
	darkest  = 28
	eachByte = 0x0101010101010101
)

func (t *terrain) draw(r *Renderer) {
	if len(t.solids) == 0 {
		return
	}
	clip, bevel := r.canvas.Clip(), canvas.Ceil(bevelWidth*r.zoom)
	area := clip.Inset(-bevel)
	area.Min.Y -= canvas.Ceil(strataDepth * r.zoom)
	t.cover.Begin(area)
	for _, solid := range t.solids {
		t.cover.AddRect(atLeastAPixel(r.view.Rect(solid)))
	}
	t.mixStrata(r.theme, r.zoom)
	t.depths, t.course = canvas.Zeroed(t.depths, clip.Dx()+canvas.Group), canvas.Zeroed(t.course, clip.Dx()+canvas.Group)
	laid, ceiling := math.MinInt, r.view.Point(r.world.Stage.Level.Size)[1]
	for y := t.cover.Dirty.Min.Y; y < min(t.cover.Dirty.Max.Y, clip.Max.Y); y++ {
		if math.Abs(float64(y)-ceiling) < 1 || y == area.Min.Y {
			t.bury() // No moss grows on the level's ceiling, or where the mask cuts a platform off.
		}
		if y < clip.Min.Y {
			t.descend(t.cover.Row(y, clip.Min.X, clip.Max.X))
			continue
		}
		height := (r.view.Origin[1] - float64(y) - 0.5) / r.zoom / courseHeight
		if course := canvas.Floor(height); course != laid && r.zoom >= masonryZoom {
			laid = course
			t.layCourse(r, course)
		}
		t.shadeRow(&r.canvas, y, bevel, jointShade(r.zoom, (height-math.Floor(height))*courseHeight))
	}
	if r.zoom >= masonryZoom {
		t.drawPlants(r)
	}
	t.cover.Wipe()
}

func (t *terrain) mixStrata(theme *art.Theme, zoom float64) {
	t.strata = canvas.Zeroed(t.strata, max(3*depthSteps, canvas.Ceil(strataDepth*zoom*depthSteps)))
	moss := mossDepth * zoom
	for i := range t.strata {
		pixels := float64(i) / depthSteps
		colour := shaded(theme.Platform, 0.16)
		colour = shaded(colour, 0.45*canvas.Clamp(1-pixels/zoom/strataDepth, 0, 1)*canvas.Clamp(zoom/masonryZoom-0.5, 0, 1))
		colour = canvas.Mix(colour, lit(theme.Moss, 0.35*canvas.Clamp(moss/3-pixels+1, 0, 1)), min(moss-pixels+1, moss+0.2))
		t.strata[i] = canvas.InkOf(color.NRGBA{R: max(colour.R, darkest), G: max(colour.G, darkest), B: max(colour.B, darkest)}).Word
	}
}

// jointShade is the darkness of the mortar at a distance, in units, past a stone's edge.
func jointShade(zoom, past float64) uint8 {
	if zoom < masonryZoom {
		return 0
	}
	return uint8(min(8, zoom/4) * canvas.Clamp(max(1, 0.04*zoom)+0.5-past*zoom, 0, 1))
}

func (t *terrain) layCourse(r *Renderer, course int) {
	stones := (float64(r.canvas.Clip().Min.X)+0.5-r.view.Origin[0])/r.zoom/stoneWidth + float64(course&1)/2
	stone := canvas.Floor(stones)
	past, step, tone := (stones-float64(stone))*stoneWidth, 1/r.zoom, uint8(7*noise(stone, course))
	joint := max(1, 0.04*r.zoom)*step + step
	for x := range t.course {
		if past >= stoneWidth {
			past, stone = past-stoneWidth, stone+1
			tone = uint8(7 * noise(stone, course))
		}
		t.course[x] = tone
		if past < joint {
			t.course[x] = tone/2 + max(tone/2, jointShade(r.zoom, past))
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

func (t *terrain) bury() {
	for x := range t.depths {
		t.depths[x] = uint16(len(t.strata) - 1)
	}
}

func (t *terrain) descend(covers []uint8) {
	for x, cover := range covers {
		t.depths[x] = deeper(t.depths[x], cover, uint16(len(t.strata)-1))
	}
}

// shadeRow goes by groups of eight pixels, most of which are all air or all deep rock.
func (t *terrain) shadeRow(c *canvas.Canvas, y, bevel int, joint uint8) {
	left, right := c.Clip().Min.X, c.Clip().Max.X
	row, covers, below := c.Row(y, left, right), t.cover.Row(y, left, right), t.cover.Row(y+bevel, left, right)
	before, after := t.cover.Row(y, left-bevel, right-bevel), t.cover.Row(y, left+bevel, right+bevel)
	deepest := uint16(len(t.strata) - 1)
	deep := [canvas.Group]uint16{deepest, deepest, deepest, deepest, deepest, deepest, deepest, deepest}
	for x := 0; x < len(row); x += canvas.Group {
		cover, depths := canvas.GroupAt(covers, x), (*[canvas.Group]uint16)(t.depths[x:])
		if cover == 0 {
			*depths = [canvas.Group]uint16{}
			continue
		}
		pixels, exposed := row[x:min(x+canvas.Group, len(row))], ^(canvas.GroupAt(below, x) & canvas.GroupAt(before, x) & canvas.GroupAt(after, x))
		shades := canvas.GroupAt(t.course, x)
		if joint != 0 {
			shades = shades>>1&(0x7f*eachByte) + uint64(joint)*eachByte
		}
		if exposed|^cover == 0 && *depths == deep {
			shadeDeep(pixels, t.strata[deepest], shades)
		} else {
			shadeSurface(pixels, depths, t.strata, cover, shades+exposed>>4&(0x0f*eachByte))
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
func shadeSurface(pixels []uint32, depths *[canvas.Group]uint16, strata []uint32, covers, shades uint64) {
	for x := range pixels {
		cover := uint8(covers)
		depth := deeper(depths[x&(canvas.Group-1)], cover, uint16(len(strata)-1))
		depths[x&(canvas.Group-1)] = depth
		if colour := strata[depth] - uint32(uint8(shades))*greyStep; cover == 0xff {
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
	b, budget := r.levelBrush(), crowd
	first, last := b.Columns(spacing, canvas.Reach)
	for _, solid := range t.solids {
		low, high := canvas.InUnits(solid.Min), canvas.InUnits(solid.Max)
		for i := max(first, canvas.Ceil(low[0]/spacing)); i <= min(last, canvas.Floor(high[0]/spacing)-1); i++ {
			x, luck := (float64(i)+0.5)*spacing, noise(i, canvas.Floor(high[1]*4))
			above := b.At(x, high[1]+0.1)
			if luck > 0.2 || solid.Max.Y >= r.world.Stage.Level.Size.Y || !t.cover.ClearAt(image.Pt(canvas.Floor(above[0]), canvas.Floor(above[1]))) {
				continue
			}
			if budget--; budget < 0 {
				return
			}
			r.drawTuft(b.MovedTo(x, high[1]-0.02).Facing(i&1 == 0), luck < 0.05)
		}
	}
}

func (r *Renderer) drawTuft(b canvas.Pen, flowering bool) {
	green := shaded(r.theme.Moss, 0.15)
	b.Line(0.045, green, -0.11, 0.12, -0.04, 0)
	b.Line(0.045, green, 0.12, 0.1, 0.05, 0)
	if flowering {
		b.Line(0.035, green, 0, 0, 0.03, 0.24)
		b.Disc(0.03, 0.26, 0.065, lit(r.theme.Walker, 0.6))
		b.Disc(0.03, 0.26, 0.025, white)
	} else {
		b.Line(0.045, green, 0, 0, 0.02, 0.18)
	}
}
