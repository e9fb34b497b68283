//go:build !js

package typeset

import (
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"

	"retake/sim/simtest"
)

const everyScript = "门 こだま مرحبا नमस्ते שלום 😀"

// use replaces the system's fonts until the test ends.
func use(t *testing.T, fonts fontList) {
	set := func(fonts fontList) { shaper.fonts, layouts.values, pictures.values = fonts, nil, nil }
	set(fonts)
	t.Cleanup(func() { set(fontList{}) })
}

var systemFonts = sync.OnceValue(func() []*systemFont { return listOf(scan(systemFolders())).fonts })

// installed returns a font of Debian's, by which tests know that its package is there.
func installed(t *testing.T, family string) *systemFont {
	t.Helper()
	all := systemFonts()
	i := slices.IndexFunc(all, func(f *systemFont) bool { return f.Family == font.NormalizeFamily(family) })
	if i < 0 {
		simtest.Missing(t, family)
	}
	return all[i]
}

func drawn(text string) (shown []Picture) {
	Line{text, 20}.Place(0, 0, math.Inf(1), func(p *Picture, _ image.Point) {
		shown = append(shown, Picture{Bounds: p.Bounds, Mask: p.Mask, Colours: p.Colours})
	})
	return shown
}

func glyphsOf(text string) (glyphs []shapedGlyph) {
	for _, g := range shape(text).glyphs {
		glyphs = append(glyphs, g.shapedGlyph)
	}
	return glyphs
}

func boxesIn(text string) (boxes int) {
	for _, g := range glyphsOf(text) {
		boxes += oneIf(g.id == 0)
	}
	return boxes
}

func TestLatinTextNeedsNoOtherFont(t *testing.T) {
	use(t, fontList{})
	const text = "Heavy é\tПривет → 00:01.20…"
	if len(drawn(text)) != len(Letters(text)) || shaper.fonts.scanned {
		t.Error("the system's fonts were scanned, or a letter is missing")
	}
	if mixed, alone := (Line{"Heavy\u200b", 20}).Width(), (Line{"Heavy", 20}).Width(); math.Abs(mixed-alone) > 0.1 {
		t.Errorf("a word is %v wide when shaped, and otherwise %v", mixed, alone)
	}
}

func TestWithoutFontsEveryLetterIsABox(t *testing.T) {
	use(t, listOf(nil))
	shown := drawn("门م😀")
	if len(shown) != 3 || shown[0].Bounds.Dy() < 10 || boxesIn("门م😀") != 3 {
		t.Errorf("%d pictures and %d boxes", len(shown), boxesIn("门م😀"))
	}
}

func TestEveryScriptHasItsOwnGlyphs(t *testing.T) {
	for _, family := range []string{"Noto Sans Arabic", "Noto Color Emoji", "Droid Sans Fallback"} {
		installed(t, family)
	}
	box := drawn("\U0010fffd")
	for _, letter := range Letters(strings.ReplaceAll(everyScript, " ", "")) {
		shown := drawn(letter)
		if boxesIn(letter) > 0 || shown[0].Bounds.Dy() < 5 || reflect.DeepEqual(shown, box) {
			t.Errorf("%s is a box, or blank", letter)
		}
	}
}

func TestArabicJoinsAndDevanagariReorders(t *testing.T) {
	installed(t, "Noto Sans Arabic")
	joined, alone := glyphsOf("ممم"), glyphsOf("م")[0]
	if len(joined) != 3 || slices.Contains(joined, alone) || joined[0] == joined[2] {
		t.Errorf("joined letters are %v, and one alone is %v", joined, alone)
	}
	if syllable := glyphsOf("कि"); len(syllable) != 2 || syllable[1] != glyphsOf("क")[0] {
		t.Errorf("the vowel is not before its consonant: %v", syllable)
	}
}

func TestDirectionsMix(t *testing.T) {
	installed(t, "Noto Sans Hebrew")
	for text, leftToRight := range map[string]string{
		"אב גד":         "דג בא",
		"אב 12 ab גד!":  "!דג ab 12 בא",
		"ab אב גד cd":   "ab דג בא cd",
		"ab אב 1.5 cd.": "ab 1.5 בא cd.",
		"אב (is) here.": "בא (is) here.",
		"אב (ג)":        "(ג) בא",
		"\nאב\nג":       "ג בא ",
	} {
		var want []shapedGlyph
		for _, char := range leftToRight {
			want = append(want, glyphsOf(string(char))...)
		}
		if got := glyphsOf(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestAnEmojiIsOnePictureInColour(t *testing.T) {
	installed(t, "Noto Color Emoji")
	for _, emoji := range []string{"😀", "👍🏽", "🇯🇵", "👨\u200d👩\u200d👧", "☺\ufe0f", "1\ufe0f\u20e3"} {
		shown := slices.DeleteFunc(drawn(emoji), func(p Picture) bool { return p.Bounds.Empty() })
		if len(Letters(emoji)) != 1 || len(shown) != 1 || shown[0].Colours == nil || shown[0].Bounds.Dy() > 26 {
			t.Errorf("%s is drawn as %v", emoji, shown)
		}
	}
}

func TestABrokenFontIsPassedOverOrDrawnAsItIs(t *testing.T) {
	good := installed(t, "Noto Sans Arabic")
	whole, err := os.ReadFile(good.file)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	_ = os.Symlink("gone", filepath.Join(folder, "a dangling link.ttf")) // Not every system makes one.
	if err := os.WriteFile(filepath.Join(folder, "good.ttf"), whole, 0o644); err != nil {
		t.Fatal(err)
	}
	draw := func(data []byte) {
		if err := os.WriteFile(filepath.Join(folder, "broken.ttf"), data, 0o644); err != nil {
			t.Fatal(err)
		}
		use(t, listOf(scan([]string{folder})))
		if len(drawn("مرحبا بالعالم")) == 0 {
			t.Error("nothing is drawn")
		}
	}
	draw(whole[:100])
	if boxesIn("مرحبا") > 0 {
		t.Error("the next font was not tried")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		data := slices.Clone(whole)
		for range 200 {
			data[400+random.IntN(len(data)-400)] = byte(random.Uint32()) // The list of tables stays whole.
		}
		draw(data)
	}
}

func TestACacheKeepsToItsBudget(t *testing.T) {
	c := cache[int, int]{budgetBytes: 10_000}
	for i := range 100 {
		c.put(i, i, 1000)
		if got, _ := c.get(i); got != i || len(c.values) > 10 {
			t.Fatalf("it gives %d for %d, and holds %d", got, i, len(c.values))
		}
	}
}
