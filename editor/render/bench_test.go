package render

import (
	"image"
	"testing"

	"retake/assets/art"
	"retake/assets/art/arttest"
	"retake/assets/canvas"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

var screen = image.Pt(1280, 720)

// puzzle is a level of the usual size with every kind and character in it.
func puzzle() *sim.Stage {
	at, platform := arttest.Entity, arttest.Platform
	entities := []*sim.Entity{
		platform(0, 0, 32, 2), platform(0, 9, 10, 1), platform(19, 10, 13, 1), platform(28, 2, 4, 2),
		at("orb", sim.Goal, 30, 16), at("plate", sim.Button, 8, 2), at("lever", sim.Lever, 3, 10),
		at("gate", sim.Pillar, 22, 2).WithLinks([]string{"plate", "lever"}), at("lift", sim.Mover, 11, 14),
		at("box", sim.Crate, 19, 2), at("spikes", sim.Spikes, 20, 11), at("spring", sim.Spring, 12, 2),
		at("ladder", sim.Ladder, 10, 2), at("walker", sim.Walker, 24, 11), at("hatch", sim.Emitter, 28, 11),
	}
	for character, name := range sim.CharacterNames {
		spawn := arttest.Entity(name, sim.Spawn, 1+1.5*float64(character), 2)
		entities = append(entities, spawn.With(sim.Character, sim.Value{Int: int32(character + 1)}))
	}
	return arttest.Stage(32, 18, entities...)
}

// benchmarkDraw pans on every frame.
func benchmarkDraw(b *testing.B, scene *Scene, magnify float64) {
	var r Renderer
	var shown canvas.Screen
	cam := arttest.Fitted(scene.World.Stage.Level, screen)
	cam.ZoomAt(canvas.Point{float64(screen.X), float64(screen.Y)}.Mul(0.5), magnify)
	b.ReportAllocs()
	for step := 1.3; b.Loop(); step = -step {
		cam.Pan(canvas.Point{step, 0})
		shown.Draw(screen, func(c *canvas.Canvas) { r.DrawOn(c, cam, scene) })
	}
}

func BenchmarkPuzzle(b *testing.B) {
	w := puzzle().NewWorld()
	b.Run("editing", func(b *testing.B) { benchmarkDraw(b, &Scene{Scene: art.Scene{World: w, Guides: true}}, 1) })
	b.Run("playing", func(b *testing.B) { benchmarkDraw(b, &Scene{Scene: art.Scene{World: w, Live: 1}}, 1) })
}

func BenchmarkTenThousandPlatforms(b *testing.B) {
	var entities []*sim.Entity
	for i := range 10_000 {
		entities = append(entities, arttest.Platform(float64(i%100*3), float64(i/100)*1.7, 2, 1))
	}
	scene := &Scene{Scene: art.Scene{World: arttest.Stage(300, 170, entities...).NewWorld(), Guides: true}}
	b.Run("all", func(b *testing.B) { benchmarkDraw(b, scene, 1) })
	b.Run("close", func(b *testing.B) { benchmarkDraw(b, scene, 4) })
}

func BenchmarkSixThousandWalkers(b *testing.B) {
	scene := &Scene{Scene: art.Scene{World: arttest.Walkers(6000), Guides: true}}
	b.Run("all", func(b *testing.B) { benchmarkDraw(b, scene, 1) })
	b.Run("close", func(b *testing.B) { benchmarkDraw(b, scene, 3) })
}

func BenchmarkFourFiveMinutePaths(b *testing.B) {
	const ticks = 5 * 60 * sim.TickRate
	stage := puzzle()
	// Nothing may kill a character and end its path.
	stage = sim.Compile(stage.Level.Map(func(e *sim.Entity) *sim.Entity {
		if e.Kind == sim.Spikes || e.Kind == sim.Walker || e.Kind == sim.Emitter {
			return nil
		}
		return e
	}))
	replay := timeline.New(stage, replaytest.CastOf(simtest.Wander(simtest.Rand(1), ticks)), timeline.DefaultBudget)
	replay.Fill(ticks)
	scene := &Scene{Scene: art.Scene{World: replay.Seek(ticks / 2), Guides: true}}
	for _, body := range stage.Characters {
		scene.Paths = append(scene.Paths, Path{Track: replay.Track(body), Body: stage.Bodies[body], To: ticks})
	}
	benchmarkDraw(b, scene, 1)
}

func BenchmarkSixteenThousandBalls(b *testing.B) {
	pit := arttest.Entity("pit", sim.Balls, 0, 1).With(sim.Balls.Prop("count"), sim.Value{Int: 16_000})
	pit.Size = sim.Vec{X: 200 * sim.Unit, Y: 60 * sim.Unit}
	w := arttest.Stage(200, 70, arttest.Platform(0, 0, 200, 1), pit).NewWorld()
	new(timeline.Cast).Play(w, 5*sim.TickRate, nil)
	for name, magnify := range map[string]float64{"all": 1, "close": 6, "closest": 30} {
		b.Run(name, func(b *testing.B) { benchmarkDraw(b, &Scene{Scene: art.Scene{World: w, Guides: true}}, magnify) })
	}
}
