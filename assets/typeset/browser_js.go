package typeset

import "strings"

// A published page shows names and hints as HTML, which the browser sets in any script, and draws only our own words.
// So it carries no shaper: each character is the built-in font's, or a box.

type shapedGlyph struct{ char rune }

func shape(text string) (line layout) {
	for _, char := range text {
		advance := pictureOf(pictureKey{char: char, steps: largestSize * sizeSteps}).advance / largestSize
		line.glyphs = append(line.glyphs, placedGlyph{shapedGlyph{char}, line.width, 0, advance})
		line.width += advance
	}
	return line
}

func (g shapedGlyph) rasterise(size, offset float64) *Picture {
	return rasteriseBuiltIn(g.char, size, offset)
}

func graphemes(text string) []string { return strings.Split(text, "") }
