// Package typeset turns a line of text in any script into pictures of its glyphs, on any goroutine.
//
// Text that the built-in font covers is the same on every machine, and never waits for other fonts. Other text is
// shaped with the system's fonts. What no font has is drawn as a box.
package typeset

import (
	"image"
	"math"
	"strings"
	"unsafe"

	"retake/assets/bitmap"
)

const (
	largestSize = 256
	// sizeSteps and phases are how finely a pixel is divided, for a text's size and a glyph's place.
	sizeSteps, phases = 2, 4
	// longestShaped is in bytes, and is more than fits a screen. The rest of a line is left out.
	longestShaped = 4096
)

// Line is text at a size.
type Line struct {
	Text       string
	SizePixels float64
}

// Picture shows a glyph whose pen is at 0, 0. It never changes.
type Picture struct {
	Bounds image.Rectangle
	// Mask is the part that takes the text's colour, and Colours the part that has its own. Either may be nil.
	Mask    *image.Alpha
	Colours *bitmap.Bitmap
	// advance is in pixels, and only for the built-in font.
	advance float64
}

// layout is a shaped line. Its lengths are shares of the text's size.
type layout struct {
	glyphs []placedGlyph
	width  float64
}

type placedGlyph struct {
	shapedGlyph
	// y is downwards from the baseline.
	x, y, advance float64
}

// pictureKey has what shaping gave, or else a character of the built-in font. With no padding, it is quick to hash.
type pictureKey struct {
	shaped       shapedGlyph
	char         rune
	steps, phase int16
}

var (
	pictures = cache[pictureKey, *Picture]{budgetBytes: 32 << 20}
	layouts  = cache[string, layout]{budgetBytes: 4 << 20}
)

// Width is in pixels.
func (l Line) Width() (width float64) {
	steps := l.steps()
	if !isBuiltIn(l.Text) {
		return layoutOf(l.Text).width * float64(steps) / sizeSteps
	}
	for _, char := range l.Text {
		width += pictureOf(pictureKey{char: char, steps: steps}).advance
	}
	return width
}

// Place starts the line at x, and shows the glyphs that may reach between left and right. Y is 0 on the baseline.
func (l Line) Place(x, left, right float64, show func(picture *Picture, pen image.Point)) {
	steps := l.steps()
	size := float64(steps) / sizeSteps
	overhang := 2 * size
	if !isBuiltIn(l.Text) {
		for _, g := range layoutOf(l.Text).glyphs {
			if x := x + g.x*size; x-overhang < right && x+g.advance*size+overhang > left {
				pen := image.Pt(int(math.Floor(x)), int(math.Round(g.y*size)))
				show(pictureOf(pictureKey{shaped: g.shapedGlyph, steps: steps, phase: phaseOf(x)}), pen)
			}
		}
		return
	}
	for _, char := range l.Text {
		if x > right {
			return
		}
		picture := pictureOf(pictureKey{char: char, steps: steps, phase: phaseOf(x)})
		if x+overhang > left {
			show(picture, image.Pt(int(math.Floor(x)), 0))
		}
		x += picture.advance
	}
}

// Letters splits text into what a reader takes for single characters: its grapheme clusters.
func Letters(text string) []string {
	if isBuiltIn(text) {
		return strings.Split(text, "")
	}
	return graphemes(text)
}

func (l Line) steps() int16 {
	return int16(math.Round(min(max(l.SizePixels, 1), largestSize) * sizeSteps))
}

func layoutOf(text string) layout {
	text = text[:min(len(text), longestShaped)]
	shaped, found := layouts.get(text)
	if !found {
		shaped = shape(text)
		layouts.put(strings.Clone(text), shaped, len(text)+cap(shaped.glyphs)*int(unsafe.Sizeof(placedGlyph{})))
	}
	return shaped
}

func phaseOf(x float64) int16 { return min(int16((x-math.Floor(x))*phases), phases-1) }

func pictureOf(key pictureKey) *Picture {
	picture, found := pictures.get(key)
	if !found {
		picture = key.rasterise()
		pictures.put(key, picture, picture.bytes())
	}
	return picture
}

func (k pictureKey) rasterise() *Picture {
	size, offset := float64(k.steps)/sizeSteps, float64(k.phase)/phases
	if k.shaped == (shapedGlyph{}) {
		return rasteriseBuiltIn(k.char, size, offset)
	}
	return k.shaped.rasterise(size, offset)
}

func (p *Picture) bytes() int {
	pixels := p.Bounds.Dx() * p.Bounds.Dy()
	if p.Colours != nil {
		return 5 * pixels
	}
	return pixels
}
