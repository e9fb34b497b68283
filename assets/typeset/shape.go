//go:build !js

package typeset

import (
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const (
	// shapingSize is large, so that one layout is exact enough for every size.
	shapingSize = 1024
	// mostOfScript bounds the work of choosing fonts for a long line.
	mostOfScript = 32
)

// shaper's lock also guards the fonts, which change as they are used.
var shaper struct {
	sync.Mutex
	shaping.HarfbuzzShaper
	fonts fontList
}

// run is a stretch of a line with one direction, script and font.
type run struct {
	start, end, level int
	script            language.Script
	face              *font.Face
}

func shape(text string) (line layout) {
	chars := []rune(strings.Map(breakAsSpace, norm.NFC.String(text)))
	shaper.Lock()
	defer shaper.Unlock()
	shaper.SetFontCacheSize(32)
	runs := runsOf(chars)
	reorder(runs)
	for _, r := range runs {
		if !survives(func() { line.add(chars, r) }) {
			r.face = builtInFace()
			line.add(chars, r)
		}
	}
	return line
}

// breakAsSpace keeps the text one paragraph.
func breakAsSpace(char rune) rune {
	if unicode.In(char, unicode.Cc, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return char
}

func runsOf(chars []rune) (runs []run) {
	levels, hanFamily, byScript := levelsOf(chars), hanFamilyOf(chars), map[language.Script][]rune{}
	for _, char := range chars {
		if script := language.LookupScript(char); script != language.Common {
			byScript[script] = append(byScript[script], char)
		}
	}
	var last run
	for _, grapheme := range graphemes(string(chars)) {
		letter := []rune(grapheme)
		next := run{last.end, last.end + len(letter), levels[last.end], language.LookupScript(letter[0]), nil}
		if next.script == language.Common || next.script == language.Inherited {
			next.script = last.script
		}
		sameScript := byScript[next.script]
		next.face = shaper.fonts.faceFor(letter, sameScript[:min(len(sameScript), mostOfScript)], hanFamily)
		if next.level == last.level && next.script == last.script && next.face == last.face {
			runs[len(runs)-1].end = next.end
		} else {
			runs = append(runs, next)
		}
		last = next
	}
	return runs
}

// add shapes a run, and puts it at the line's right end.
func (l *layout) add(chars []rune, r run) {
	input := shaping.Input{
		Text: chars, RunStart: r.start, RunEnd: r.end, Face: r.face, Script: r.script, Size: fixed.I(shapingSize),
	}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	share := func(length fixed.Int26_6) float64 { return float64(length) / float64(input.Size) }
	for _, g := range shaper.Shape(input).Glyphs {
		advance := share(g.XAdvance)
		l.glyphs = append(l.glyphs,
			placedGlyph{shapedGlyph{r.face, int(g.GlyphID)}, l.width + share(g.XOffset), -share(g.YOffset), advance})
		l.width += advance
	}
}

func graphemes(text string) (letters []string) {
	var splitter segmenter.Segmenter
	splitter.Init([]rune(text))
	for each := splitter.GraphemeIterator(); each.Next(); {
		letters = append(letters, string(each.Grapheme().Text))
	}
	return letters
}

// survives reports whether work ended without a panic, which a broken font file can cause in the library.
func survives(work func()) (survived bool) {
	defer func() { survived = recover() == nil }()
	work()
	return true
}
