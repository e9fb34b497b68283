package viewport_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
)

// ridge is pixel art that is opaque below a wavy line.
func ridge(height float64) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, 512, 288))
	for i := range 512 * 288 {
		if x, y := i%512, i/512; float64(288-y) < height+20*math.Sin(float64(x)/16) {
			img.SetRGBA(x, y, color.RGBA{R: uint8(x), G: uint8(y), B: uint8(x ^ y), A: 0xff})
		}
	}
	return img
}

// caveRows is terrain of which about half is rock.
func caveRows(width, height int) string {
	rows := make([]byte, 0, (width+3)*height)
	for y := range height {
		rows = append(rows, "  "...)
		for x := range width {
			rows = append(rows, ".#"[int(1+0.49*(math.Sin(float64(x)/5)+math.Sin(float64(y)/2+float64(x)/17)))])
		}
		rows = append(rows, '\n')
	}
	return string(rows)
}

// Benchmark4KFrame pans a viewport of 3840 x 2160.
func Benchmark4KFrame(b *testing.B) {
	const tiles = `materials: {"#": {tiles: rock.png}}` + "\n"
	const pictures = `pictures:
  - {image: far.png, size: [32, 0], parallax: [0.3, 1], repeat_x: true}
  - {image: near.png, size: [32, 0], parallax: [0.6, 1], repeat_x: true}
  - {image: front.png, size: [32, 0], parallax: [1.3, 1], repeat_x: true, front: true}
`
	small := strings.Replace(editortest.Gate, "[32, 12]", "[32, 18]", 1) + "terrain: |\n" + caveRows(32, 18)
	large := "size: [1000, 250]\nterrain: |\n" + caveRows(1000, 250)
	for _, c := range [][2]string{
		{"hills", small}, {"cave", small + "look: cave"}, {"workshop", small + "look: workshop"},
		{"tiles", small + tiles},
		{"all", strings.ReplaceAll(small, "1]}\n", "1], sprite: rock.png}\n") + tiles + pictures},
		{"large", large}, {"large tiles", large + tiles},
	} {
		b.Run(c[0], func(b *testing.B) {
			s := editortest.New(b, c[1])
			for name, img := range map[string]image.Image{
				"rock": images.Template(images.Blob, 16), "far": ridge(300), "near": ridge(140), "front": ridge(25),
			} {
				s.Write(name+".png", imagestest.PNG(img))
			}
			s.Restart()
			s.OpenAll(s.Path("a.yaml"))
			w, notches := newWindow(s), canvas.Point{0.2, 0}
			w.size = image.Pt(3840, 2160)
			w.frame()
			for b.Loop() {
				notches = notches.Mul(-1)
				w.viewport.Scroll(surface.Event{At: canvas.Point{400, 200}}, notches)
				w.frame()
			}
		})
	}
}
