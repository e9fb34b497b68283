package surface

import (
	"strings"
	"testing"

	"retake/assets/canvas"
)

func TestShorteningKeepsLettersWhole(t *testing.T) {
	for _, letter := range []string{"a", "कि", "مَ", "👨\u200d👩\u200d👧", "🇯🇵"} {
		for width := 20.0; width < 100; width += 3 {
			short := Shortened(strings.Repeat(letter, 60), 12, width)
			if strings.ReplaceAll(short, letter, "") != "…" || canvas.TextWidth(12, short) > width {
				t.Fatalf("%q for a width of %v", short, width)
			}
		}
	}
}
