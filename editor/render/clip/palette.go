package clip

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// rgb packs a pixel's colour.
type rgb uint32

func rgbOf(pixel []uint8) rgb { return rgb(pixel[0])<<16 | rgb(pixel[1])<<8 | rgb(pixel[2]) }

func (c rgb) colour() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

// histogram counts pixels by colour.
type histogram map[rgb]int

func (h histogram) add(img *image.RGBA) {
	for pixel := range slices.Chunk(img.Pix, 4) {
		h[rgbOf(pixel)]++
	}
}

// unchanged is the transparent index, for a pixel that is as in the frame before.
const unchanged = 0

// palette serves a whole clip, so that nothing flickers. There is no dithering, which flat art does not need.
type palette struct {
	colours color.Palette
	// nearest is by rgb, and is unchanged for a colour that has not been asked for.
	nearest []uint8
}

// newPalette splits the group of colours that has the largest error, until the palette is full.
func newPalette(h histogram) *palette {
	all := make([]swatch, 0, len(h))
	for _, c := range slices.Sorted(maps.Keys(h)) {
		colour := c.colour()
		channels := [3]float64{float64(colour.R), float64(colour.G), float64(colour.B)}
		all = append(all, swatch{channels, math.Sqrt(float64(h[c]))})
	}
	groups := []group{newGroup(all)}
	for len(groups) < math.MaxUint8 {
		slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		if groups[0].spread < 0.01 { // Every colour has an entry.
			break
		}
		low, high := groups[0].split()
		groups = append(groups[1:], low, high)
	}
	p := &palette{color.Palette{unchanged: color.RGBA{}}, make([]uint8, 1<<24)}
	for _, g := range groups {
		mean := color.RGBA{uint8(g.mean[0] + 0.5), uint8(g.mean[1] + 0.5), uint8(g.mean[2] + 0.5), 0xff}
		p.colours = append(p.colours, mean)
	}
	return p
}

type swatch struct {
	channels [3]float64
	// weight is the root of the colour's area, so that a wide sky leaves entries for small characters.
	weight float64
}

// group is the swatches that share one entry.
type group struct {
	swatches []swatch
	mean     [3]float64
	// spread is the squared error in the channel where it is widest.
	spread float64
	widest int
}

func newGroup(swatches []swatch) group {
	g := group{swatches: swatches}
	for channel := range g.mean {
		var weight, sum, squares float64
		for _, s := range swatches {
			value := s.channels[channel]
			weight, sum, squares = weight+s.weight, sum+s.weight*value, squares+s.weight*value*value
		}
		g.mean[channel] = sum / weight
		if spread := squares - sum*g.mean[channel]; spread > g.spread {
			g.spread, g.widest = spread, channel
		}
	}
	return g
}

func (g group) split() (low, high group) {
	byWidest := func(a, b swatch) int { return cmp.Compare(a.channels[g.widest], b.channels[g.widest]) }
	slices.SortStableFunc(g.swatches, byWidest)
	cut := slices.IndexFunc(g.swatches, func(s swatch) bool { return s.channels[g.widest] > g.mean[g.widest] })
	return newGroup(g.swatches[:cut]), newGroup(g.swatches[cut:])
}

func (p *palette) index(c rgb) uint8 {
	if p.nearest[c] == unchanged {
		p.nearest[c] = uint8(1 + p.colours[1:].Index(c.colour()))
	}
	return p.nearest[c]
}
