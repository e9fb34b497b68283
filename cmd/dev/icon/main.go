// Command icon draws the program's icon with the game's own art: orange leaps, and blue's echo follows.
package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
)

const size, margin, cornerRadius = 512, 20, 104

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icon OUT.png")
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, icon()); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], encoded.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func icon() image.Image {
	bounds := image.Rect(0, 0, size, size)
	picture, shape, cut := image.NewRGBA(bounds), image.NewRGBA(bounds), image.NewRGBA(bounds)
	camera := canvas.Camera{Centre: mgl64.Vec2{2.02, 1.78}, Zoom: 216, Size: bounds.Max}
	new(art.Renderer).Draw(picture, camera, &art.Scene{World: leap(), Live: 2})
	canvas.New(shape).FillRoundRect(canvas.RectAt(0, 0, size, size).Grown(-margin), cornerRadius, art.Dark.Text)
	draw.DrawMask(cut, bounds, picture, image.Point{}, shape, image.Point{}, draw.Src)
	return cut
}

func leap() *sim.World {
	at := func(x, y sim.Fixed) sim.Vec { return sim.Vec{X: x * sim.Milli, Y: y * sim.Milli} }
	w := sim.Compile(&sim.Level{Size: at(4000, 3200), Tuning: sim.DefaultTuning(), Entities: []*sim.Entity{
		sim.NewEntity("floor", sim.Platform, at(0, 0)),
		sim.NewEntity("blue", sim.Spawn, at(1100, 1000)),
		sim.NewEntity("orange", sim.Spawn, at(2020, 1230)).With(sim.Character, sim.Value{Int: 2}),
	}}).NewWorld()
	for character, pose := range []sim.Pose{sim.PoseRun, sim.PoseJump} {
		body := &w.Bodies[w.Stage.Characters[character]]
		body.Pose, body.PoseSince, body.Speed = pose, -3, at(160, 200)
	}
	return w
}
