package main

import (
	"fmt"
	"image"
	"slices"
	"time"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor/render"
	"retake/sim"
	"retake/timeline"
)

func measureFrames(*session) error {
	frames("16,000 balls", ballBox(200, 16_000), settlingTicks)
	frames("6,000 walkers", siege(), 20*sim.TickRate)
	return nil
}

// frames does for each what the window does when a tick is due: it adds one to
// the timeline, seeks there and draws it all.
func frames(name string, stage *sim.Stage, from int) {
	const count, budget = 300, time.Second / 60
	var renderer render.Renderer
	camera := canvas.Camera{Size: image.Pt(1280, 720)}
	camera.Fit(stage.Level.Bounds(), 0)
	var screen canvas.Screen
	line := timeline.New(stage, timeline.Cast{}, timeline.DefaultBudget)
	line.Fill(from)
	spent := make([]time.Duration, count)
	for i := range spent {
		spent[i] = timed(func() {
			scene := art.Scene{World: line.Seek(from + i + 1), Lag: 0.5, Guides: true}
			screen.Draw(camera.Size, func(c *canvas.Canvas) { renderer.DrawOn(c, camera, &render.Scene{Scene: scene}) })
		})
	}
	slices.Sort(spent)
	slow := spent[count*99/100]
	row{
		work: "A frame of " + name + ", simulated and drawn at 1280 x 720",
		ours: fmt.Sprintf("%s, p99 %s", brief(spent[count/2]), brief(slow)), target: brief(budget), met: slow <= budget,
	}.print()
}
