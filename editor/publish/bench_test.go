package publish

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/sim/simtest"
	rt "retake/timeline/replaytest"
)

// tiledLevel is 1,000 x 250 cells of rough ground, drawn with a sheet of tiles.
func tiledLevel(b *testing.B) Level {
	random, text := simtest.Rand(1), []byte(`version: 2
size: [1000, 250]
materials: {"#": {like: platform, tiles: rock.png}}
entities: [{id: blue, kind: spawn, at: [2, 1], character: 1}]
terrain: |
`)
	for range 247 {
		row := make([]byte, 1000)
		for x := range row {
			row[x] = "#.."[random.IntN(3)]
		}
		text = fmt.Appendf(text, "  %s\n", row)
	}
	text = fmt.Appendf(text, "  .\n  .\n  %s\n", strings.Repeat("#", 1000))
	folder, rock := b.TempDir(), image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := range rock.Pix {
		rock.Pix[i] = byte(random.IntN(256) | i%4/3*0xff)
	}
	if err := os.WriteFile(filepath.Join(folder, "rock.png"), []byte(imagestest.PNG(rock)), 0o644); err != nil {
		b.Fatal(err)
	}
	return Level{filepath.Join(folder, "tiled.yaml"), true, rt.Stage(b, string(text)).Authored}
}

// BenchmarkPage times in Chromium a page of one level: loading it, starting the level, a frame with its copy to the
// canvas once ten seconds have been played, and a retake. A larger window than 1600 x 900 gets a picture of that size.
func BenchmarkPage(b *testing.B) {
	all, tab := []Level{tiledLevel(b)}, newBrowser(b)
	for _, l := range slices.Concat(levels.Campaign(), levels.Stress()) {
		all = append(all, Level{Path: l.Name + ".yaml", Level: rt.Stage(b, string(l.Level)).Authored})
	}
	for _, level := range all {
		for _, size := range []image.Point{{1280, 720}, {1600, 900}} {
			b.Run(fmt.Sprintf("%s/%dx%d", filepath.Base(level.Path), size.X, size.Y), func(b *testing.B) {
				tab.open(written(b, must(Game(b.Context(), "Retake", []Level{level}))))
				loading := tab.eval("window.requestAnimationFrame = () => {}; performance.now()").(float64)
				timed := func(script string) float64 {
					return tab.eval("{ const from = performance.now();" + script + "; performance.now() - from }").(float64)
				}
				starting := timed("retake.start(0, () => {})")
				tab.eval(fmt.Sprintf(`retake.hold("", "right", true);
					window.picture = new ImageData(%d, %d);
					window.pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { alpha: false });
					window.play = (frames) => { for (let i = 0; i < frames; i++) {
						retake.advance(1000 / 60); retake.draw(picture, 1); pen.putImageData(picture, 0, 0);
					} };
					for (let i = 0; i < 40; i++) retake.advance(250);
					play(30)`, size.X, size.Y))
				b.ResetTimer()
				tab.eval(fmt.Sprintf("play(%d)", b.N))
				b.StopTimer()
				b.ReportMetric(loading, "ms/load")
				b.ReportMetric(starting, "ms/start")
				b.ReportMetric(timed("retake.switchTo(0)"), "ms/retake")
			})
		}
	}
}
