package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	largestText = 256
	// sizeSteps and glyphPhases are how finely a pixel is divided, for a text's size and a glyph's place.
	sizeSteps, glyphPhases = 2, 4
	maxCachedGlyphs        = 8192
	// baseline is how far below a text's top its letters stand, as a share of its size.
	baseline = 0.92
)

type glyphKey struct {
	char        rune
	size, phase int
}

type glyph struct {
	// Mask has the pen's place at 0, 0.
	mask    *image.Alpha
	advance float64
}

// glyphCache serves every canvas, on any goroutine.
var glyphCache = struct {
	sync.Mutex
	glyphs map[glyphKey]glyph
}{glyphs: map[glyphKey]glyph{}}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return parsed
})

func glyphOf(char rune, sizePixels float64, phase int) glyph {
	key := glyphKey{char, int(math.Round(Clamp(sizePixels, 1, largestText) * sizeSteps)), phase}
	glyphCache.Lock()
	defer glyphCache.Unlock()
	g, found := glyphCache.glyphs[key]
	if !found {
		if len(glyphCache.glyphs) == maxCachedGlyphs {
			clear(glyphCache.glyphs)
		}
		g = key.rasterise()
		glyphCache.glyphs[key] = g
	}
	return g
}

func (k glyphKey) rasterise() glyph {
	options := &opentype.FaceOptions{Size: float64(k.size) / sizeSteps, DPI: 72, Hinting: font.HintingNone}
	face, err := opentype.NewFace(typeface(), options)
	if err != nil {
		panic(err) // NewFace has no failing case.
	}
	bounds, mask, maskAt, advance, _ := face.Glyph(fixed.Point26_6{X: fixed.I(k.phase) / glyphPhases}, k.char)
	g := glyph{image.NewAlpha(bounds), float64(advance) / float64(fixed.I(1))}
	if mask != nil {
		draw.Draw(g.mask, bounds, mask, maskAt, draw.Src)
	}
	return g
}

// Text draws one line, which is about 1.2 times sizePixels high.
func (c *Canvas) Text(topLeft Point, sizePixels float64, col color.NRGBA, text string) {
	if topLeft[1] > c.clipRect.Max[1] || topLeft[1]+2*sizePixels < c.clipRect.Min[1] {
		return
	}
	paint, x, y := InkOf(col), topLeft[0], int(math.Round(topLeft[1]+baseline*sizePixels))
	for _, char := range text {
		if x > c.clipRect.Max[0] {
			return
		}
		g := glyphOf(char, sizePixels, int(Clamp((x-math.Floor(x))*glyphPhases, 0, glyphPhases-1)))
		if x+2*sizePixels > c.clipRect.Min[0] {
			c.stencil(g.mask, image.Pt(Floor(x), y), paint)
		}
		x += g.advance
	}
}

// TextWidth measures what Canvas.Text draws.
func TextWidth(sizePixels float64, text string) float64 {
	var width float64
	for _, char := range text {
		width += glyphOf(char, sizePixels, 0).advance
	}
	return width
}

// stencil paints through a mask whose 0, 0 is at origin.
func (c *Canvas) stencil(mask *image.Alpha, origin image.Point, paint Ink) {
	Draw(c, RectOf(mask.Rect.Add(origin)), stencil{mask, origin, paint})
}

// stencil's mask never changes.
type stencil struct {
	mask   *image.Alpha
	origin image.Point
	ink    Ink
}

func (s stencil) Paint(c *Canvas) {
	mask, origin, paint, area := s.mask, s.origin, s.ink, c.clip
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Row(y, area.Min.X, area.Max.X)
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:len(row)] {
			if cover != 0 {
				row[x] = Blend(row[x], paint.Word, paint.Weight(float64(cover)*(1.0/255)))
			}
		}
	}
}
