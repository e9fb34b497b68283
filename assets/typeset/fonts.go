//go:build !js

package typeset

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/image/font/gofont/gomedium"
)

const (
	// bitmapPixels chooses among the sizes that a font has its emoji in.
	bitmapPixels = 96
	// firstHan is where the blocks for Chinese, Japanese and Korean begin.
	firstHan = '\u2e80'
)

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

type systemFont struct {
	fontscan.Footprint
	// face reads the file once. It gives nil if that is broken.
	face func() *font.Face
}

// scanSystem finds nothing if it fails. Its index is not kept, because a build server may have no home to write to.
func scanSystem() []fontscan.Footprint {
	index, err := os.MkdirTemp("", "retake-fonts-")
	if err != nil {
		return nil
	}
	defer func() { _ = os.RemoveAll(index) }()
	return scan(index)
}

// ScanAhead is for a program in which something else will scan the system's fonts with go-text, unguarded. The scan
// happens once in a process, so a broken font file then costs the system's fonts, and not the program.
func ScanAhead() {
	const usersCache = ""
	scan(usersCache)
}

func scan(index string) (found []fontscan.Footprint) {
	survives(func() { found, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), index) })
	return found
}

func listOf(found []fontscan.Footprint) fontList {
	slices.SortStableFunc(found, func(a, b fontscan.Footprint) int { return cmp.Compare(oddness(a), oddness(b)) })
	list := fontList{scanned: true}
	for _, f := range found {
		if !strings.Contains(f.Family, "lastresort") { // It has a box for every character.
			list.fonts = append(list.fonts, &systemFont{f, sync.OnceValue(func() *font.Face { return load(f.Location) })})
		}
	}
	return list
}

// oddness is least for an upright sans serif of ordinary weight that is made for tight lines.
func oddness(f fontscan.Footprint) float64 {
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

func load(at fontscan.Location) (face *font.Face) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	survives(func() {
		loaders, err := opentype.NewLoaders(file)
		if err != nil {
			return
		}
		if parsed, err := font.NewFont(loaders[at.Index]); err == nil {
			face = font.NewFace(parsed)
			face.SetPpem(bitmapPixels, bitmapPixels)
		}
	})
	return face
}

// faceFor chooses the font for a letter: if it can, one that also has its fellows, the line's others of that script.
// If there is none, the built-in one has a box.
func (l *fontList) faceFor(letter, fellows []rune, hanFamily string) *font.Face {
	visible := slices.DeleteFunc(slices.Clone(letter), harfbuzz.IsDefaultIgnorable)
	if len(visible) == 0 || !slices.Contains(letter, emojiStyle) && isBuiltIn(string(visible)) {
		return builtInFace()
	}
	if !l.scanned {
		*l = listOf(scanSystem())
	}
	candidates := slices.DeleteFunc(slices.Clone(l.fonts), func(f *systemFont) bool { return f.lacks(visible[:1]) > 0 })
	// Each fault weighs more than all those after it.
	faults := map[*systemFont][]int{}
	for _, f := range candidates {
		faults[f] = []int{
			oneIf(strings.Contains(f.Family, "emoji") != isEmoji(letter)), f.lacks(visible), f.lacks(fellows),
			oneIf(visible[0] >= firstHan && f.Family != hanFamily),
		}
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
	for _, char := range chars {
		count += oneIf(!f.Runes.Contains(char))
	}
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
