package canvas

import (
	"bytes"
	"image"
	"testing"
)

const everyScript = "门 こだま مرحبا 12 नमस्ते 😀"

func TestTextInAnyScriptIsTheSameOnAScreenAsDrawnAfresh(t *testing.T) {
	var screen Screen
	for step := range 6 {
		draw := func(c *Canvas) {
			c.Text(Point{-8.3 * float64(step), 20}, 24, Fade(white, 0.8), everyScript)
			c.Text(Point{3, 55}, 24, white, everyScript[3*(step/3):])
		}
		screen.Draw(image.Pt(400, 100), draw)
		fresh := newImage(400, 100)
		draw(New(fresh))
		if !bytes.Equal(screen.Image.Pix, fresh.Pix) || bytes.Equal(fresh.Pix, newImage(400, 100).Pix) {
			t.Fatalf("picture %d differs, or is blank", step)
		}
	}
}

func BenchmarkText(b *testing.B) {
	for name, text := range map[string]string{"Latin": "blue desyncs at 00:01.20…", "EveryScript": everyScript} {
		b.Run(name, func(b *testing.B) {
			c := New(newImage(400, 40))
			for b.Loop() {
				c.Text(Point{300 - TextWidth(12, text), 5}, 12, white, text)
			}
		})
	}
}
