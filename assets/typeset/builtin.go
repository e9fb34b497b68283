package typeset

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var builtIn = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return parsed
})

// isBuiltIn reports whether text needs no other font. The built-in one has no ligatures, marks or kerning to shape.
func isBuiltIn(text string) bool {
	for _, char := range text {
		if char <= unicode.MaxLatin1 {
			continue
		}
		if index, _ := builtIn().GlyphIndex(nil, char); index == 0 {
			return false
		}
	}
	return true
}

// rasteriseBuiltIn draws a box for a character that the font lacks.
func rasteriseBuiltIn(char rune, size, offset float64) *Picture {
	face, err := opentype.NewFace(builtIn(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	if err != nil {
		panic(err) // NewFace has no failing case.
	}
	bounds, mask, maskAt, advance, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(offset * 64)}, char)
	picture := &Picture{Bounds: bounds, Mask: image.NewAlpha(bounds), advance: float64(advance) / 64}
	if mask != nil {
		draw.Draw(picture.Mask, bounds, mask, maskAt, draw.Src)
	}
	return picture
}
