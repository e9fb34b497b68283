package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"retake/sim"
)

// terrain draws all solid platforms as one mass. It adds up how much of each
// pixel they cover, so that no seam shows where two abut, and then shades each
// pixel by its depth under the open air. Nothing is kept from frame to frame.
type terrain struct {
	solids []sim.Box
	cover  mask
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
	darkest = 28
)

func (t *terrain) draw(r *Renderer) {
	if len(t.solids) == 0 {
		return
	}
	clip, bevel := r.canvas.clip, ceil(bevelWidth*r.zoom)
	area := clip.Inset(-bevel)
	area.Min.Y -= ceil(strataDepth * r.zoom)
	t.cover.begin(area)
	for _, solid := range t.solids {
		t.cover.addRect(atLeastAPixel(r.view.rect(solid)))
	}
	t.mixStrata(r.theme, r.zoom)
	t.depths, t.course = zeroed(t.depths, clip.Dx()+group), zeroed(t.course, clip.Dx()+group)
	laid, ceiling := math.MinInt, r.view.point(r.world.Stage.Level.Size)[1]
	for y := t.cover.dirty.Min.Y; y < min(t.cover.dirty.Max.Y, clip.Max.Y); y++ {
		if math.Abs(float64(y)-ceiling) < 1 || y == area.Min.Y {
			t.bury() // No moss grows on the level's ceiling, or where the mask cuts a platform off.
		}
		if y < clip.Min.Y {
			t.descend(t.cover.row(y, clip.Min.X, clip.Max.X))
			continue
		}
		height := (r.view.origin[1] - float64(y) - 0.5) / r.zoom / courseHeight
		if course := floor(height); course != laid && r.zoom >= masonryZoom {
			laid = course
			t.layCourse(r, course)
		}
		t.shadeRow(&r.canvas, y, bevel, jointShade(r.zoom, (height-math.Floor(height))*courseHeight))
	}
	if r.zoom >= masonryZoom {
		t.drawPlants(r)
	}
	t.cover.wipe()
}

func (t *terrain) mixStrata(theme *Theme, zoom float64) {
	t.strata = zeroed(t.strata, max(3*depthSteps, ceil(strataDepth*zoom*depthSteps)))
	moss := mossDepth * zoom
	for i := range t.strata {
		pixels := float64(i) / depthSteps
		colour := shaded(theme.Platform, 0.16)
		colour = shaded(colour, 0.45*clamp(1-pixels/zoom/strataDepth, 0, 1)*clamp(zoom/masonryZoom-0.5, 0, 1))
		colour = Mix(colour, lit(theme.Moss, 0.35*clamp(moss/3-pixels+1, 0, 1)), lesser(moss-pixels+1, moss+0.2))
		t.strata[i] = inkOf(color.NRGBA{R: max(colour.R, darkest), G: max(colour.G, darkest), B: max(colour.B, darkest)}).word
	}
}

// jointShade is the darkness of the mortar at a distance, in units, past a stone's edge.
func jointShade(zoom, past float64) uint8 {
	if zoom < masonryZoom {
		return 0
	}
	return uint8(lesser(8, zoom/4) * clamp(greater(1, 0.04*zoom)+0.5-past*zoom, 0, 1))
}

func (t *terrain) layCourse(r *Renderer, course int) {
	stones := (float64(r.canvas.clip.Min.X)+0.5-r.view.origin[0])/r.zoom/stoneWidth + float64(course&1)/2
	stone := floor(stones)
	past, step, tone := (stones-float64(stone))*stoneWidth, 1/r.zoom, uint8(7*noise(stone, course))
	joint := greater(1, 0.04*r.zoom)*step + step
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
func (t *terrain) shadeRow(c *Canvas, y, bevel int, joint uint8) {
	left, right := c.clip.Min.X, c.clip.Max.X
	row, covers, below := c.row(y, left, right), t.cover.row(y, left, right), t.cover.row(y+bevel, left, right)
	before, after := t.cover.row(y, left-bevel, right-bevel), t.cover.row(y, left+bevel, right+bevel)
	deepest := uint16(len(t.strata) - 1)
	deep := [group]uint16{deepest, deepest, deepest, deepest, deepest, deepest, deepest, deepest}
	for x := 0; x < len(row); x += group {
		cover, depths := groupAt(covers, x), (*[group]uint16)(t.depths[x:])
		if cover == 0 {
			*depths = [group]uint16{}
			continue
		}
		pixels, exposed := row[x:min(x+group, len(row))], ^(groupAt(below, x) & groupAt(before, x) & groupAt(after, x))
		shades := groupAt(t.course, x)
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
func shadeSurface(pixels []uint32, depths *[group]uint16, strata []uint32, covers, shades uint64) {
	for x := range pixels {
		cover := uint8(covers)
		depth := deeper(depths[x&(group-1)], cover, uint16(len(strata)-1))
		depths[x&(group-1)] = depth
		if colour := strata[depth] - uint32(uint8(shades))*greyStep; cover == 0xff {
			pixels[x] = colour
		} else if cover != 0 {
			pixels[x] = blend(pixels[x], colour, uint32(cover))
		}
		covers, shades = covers>>8, shades>>8
	}
}

// drawPlants scatters tufts along the tops that are open to the air.
func (t *terrain) drawPlants(r *Renderer) {
	const spacing = 0.5
	b, budget := r.levelBrush(), crowd
	first, last := b.columns(spacing, reach)
	for _, solid := range t.solids {
		low, high := inUnits(solid.Min), inUnits(solid.Max)
		for i := max(first, ceil(low[0]/spacing)); i <= min(last, floor(high[0]/spacing)-1); i++ {
			x, luck := (float64(i)+0.5)*spacing, noise(i, floor(high[1]*4))
			above := b.at(x, high[1]+0.1)
			if luck > 0.2 || solid.Max.Y >= r.world.Stage.Level.Size.Y || !t.cover.clearAt(image.Pt(floor(above[0]), floor(above[1]))) {
				continue
			}
			if budget--; budget < 0 {
				return
			}
			r.drawTuft(b.movedTo(x, high[1]-0.02).facing(i&1 == 0), luck < 0.05)
		}
	}
}

func (r *Renderer) drawTuft(b brush, flowering bool) {
	green := shaded(r.theme.Moss, 0.15)
	b.line(0.045, green, -0.11, 0.12, -0.04, 0)
	b.line(0.045, green, 0.12, 0.1, 0.05, 0)
	if flowering {
		b.line(0.035, green, 0, 0, 0.03, 0.24)
		b.disc(0.03, 0.26, 0.065, lit(r.theme.Walker, 0.6))
		b.disc(0.03, 0.26, 0.025, white)
	} else {
		b.line(0.045, green, 0, 0, 0.02, 0.18)
	}
}
