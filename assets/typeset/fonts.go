//go:build !js

package typeset

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/image/font/gofont/gomedium"
)

// firstHan is where the blocks for Chinese, Japanese and Korean begin.
const firstHan = '\u2e80'

var builtInFace = sync.OnceValue(func() *font.Face {
	face, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return face
})

// fontList holds the system's fonts, from when a letter first needs one.
type fontList struct {
	scanned bool
	// fonts begins with those that go best with the built-in one.
	fonts []*systemFont
}

func listOf(fonts []*systemFont) fontList {
	// Last Resort has a box for every character.
	fonts = slices.DeleteFunc(fonts, func(f *systemFont) bool { return strings.Contains(f.Family, "lastresort") })
	slices.SortStableFunc(fonts, func(a, b *systemFont) int { return cmp.Compare(oddness(a), oddness(b)) })
	return fontList{true, fonts}
}

// oddness is least for an upright sans serif of ordinary weight that is made for tight lines.
func oddness(f *systemFont) float64 {
	odd := math.Abs(float64(f.Aspect.Weight-font.WeightNormal))/100 + 8*math.Abs(float64(f.Aspect.Stretch-1))
	if f.Aspect.Style == font.StyleItalic {
		odd += 8
	}
	for _, word := range []string{"sans", "gothic", "pingfang", "color"} {
		if strings.Contains(f.Family, word) {
			odd -= 2
		}
	}
	if strings.HasSuffix(f.Family, "ui") {
		odd--
	}
	if strings.Contains(f.Family, "mono") || strings.Contains(f.Family, "cjk") {
		odd++
	}
	return odd
}

// faceFor chooses the font for a letter. It prefers one that also has the line's other characters of the same script.
// If no font has the letter, the built-in one draws a box.
func (l *fontList) faceFor(letter, sameScript []rune, hanFamily string) *font.Face {
	visible := slices.DeleteFunc(slices.Clone(letter), harfbuzz.IsDefaultIgnorable)
	if len(visible) == 0 || !slices.Contains(letter, emojiStyle) && isBuiltIn(string(visible)) {
		return builtInFace()
	}
	if !l.scanned {
		*l = listOf(scan(systemFolders()))
	}
	candidates := slices.DeleteFunc(slices.Clone(l.fonts), func(f *systemFont) bool { return f.lacks(visible[:1]) > 0 })
	// Each fault weighs more than all those after it.
	faults := map[*systemFont][]int{}
	for _, f := range candidates {
		wrongStyle := strings.Contains(f.Family, "emoji") != isEmoji(letter)
		wrongHan := visible[0] >= firstHan && f.Family != hanFamily
		faults[f] = []int{oneIf(wrongStyle), f.lacks(visible), f.lacks(sameScript), oneIf(wrongHan)}
	}
	slices.SortStableFunc(candidates, func(a, b *systemFont) int { return slices.Compare(faults[a], faults[b]) })
	for _, f := range candidates {
		if f.draws(visible[0]) {
			return f.face()
		}
	}
	return builtInFace()
}

// hanFamilyOf names the font for Han characters. Japanese writes some of them differently from Chinese.
func hanFamilyOf(line []rune) string {
	if slices.ContainsFunc(line, func(char rune) bool { return unicode.In(char, unicode.Hiragana, unicode.Katakana) }) {
		return "notosanscjkjp"
	}
	return "notosanscjksc"
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

const textStyle, emojiStyle = '\ufe0e', '\ufe0f'

func isEmoji(letter []rune) bool {
	flag := unicode.Is(unicode.Regional_Indicator, letter[0])
	picture := unicode.Is(unicodedata.Extended_Pictographic, letter[0]) && !slices.Contains(letter, textStyle)
	return flag || picture || slices.Contains(letter, emojiStyle)
}

func (f *systemFont) lacks(chars []rune) (count int) {
	count = len(chars)
	survives(func() {
		for _, char := range chars {
			id, found := f.chars.Lookup(char)
			count -= oneIf(found && id != 0)
		}
	})
	return count
}

// draws is false for a broken file, and for a glyph that is only in a format that we cannot paint.
func (f *systemFont) draws(char rune) (draws bool) {
	face := f.face()
	if face == nil {
		return false
	}
	survives(func() {
		id, _ := face.NominalGlyph(char)
		outline, png := shapedGlyph{face, int(id)}.data()
		draws = len(outline) > 0 || len(png) > 0 || unicode.IsSpace(char)
	})
	return draws
}
