package render

import (
	"bytes"
	"image"
	"math"
	"testing"

	"retake/assets/art"
	"retake/assets/art/arttest"
	"retake/assets/canvas"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

func TestAScreenShowsWhatAPlainImageWouldForAnyLevel(t *testing.T) {
	const ticks = 200
	for seed := range uint64(20) {
		random := simtest.Rand(seed)
		stage := sim.Compile(simtest.Level(random))
		if seed == 0 {
			stage = arttest.Walkers(2 * art.Crowd).Stage
		}
		line := timeline.New(stage, replaytest.CastOf(simtest.Controls(random, ticks)), timeline.DefaultBudget)
		line.Fill(ticks)
		size, tick := image.Pt(random.IntN(400), random.IntN(250)), random.IntN(ticks/2)
		cam, used, shown := arttest.Fitted(stage.Level, size), new(Renderer), new(canvas.Screen)
		for frame := range 12 {
			tick += random.IntN(4)
			if frame%4 == 3 {
				cam.ZoomAt(canvas.Point{random.Float64() * 400, random.Float64() * 250}, math.Exp(5*random.Float64()-2))
			}
			scene := &Scene{Scene: art.Scene{World: line.Seek(tick), Lag: random.Float64(), Guides: true, Live: 1}}
			for body, info := range stage.Bodies[:min(len(stage.Bodies), 8)] {
				scene.Paths = append(scene.Paths, Path{line.Track(body), info, 0, ticks, body%2 == 0})
			}
			shown.Draw(size, func(c *canvas.Canvas) { used.DrawOn(c, cam, scene) })
			want := arttest.NewImage(size.X, size.Y)
			new(Renderer).Draw(want, cam, scene)
			if !bytes.Equal(shown.Image.Pix, want.Pix) {
				t.Fatalf("seed %d, frame %d: the pictures differ", seed, frame)
			}
		}
	}
}
