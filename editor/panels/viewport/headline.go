package viewport

import (
	"cmp"
	"image"
	"image/color"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
)

// drawHeadline tells, at the top, of the recording and of the desync in view.
func (v *Viewport) drawHeadline() {
	t, theme := v.tab(), v.scene.Theme
	top := canvas.Point{float64(t.Camera.Size.X) / 2, 8 * v.scale}
	line := func(text string, ink color.NRGBA) {
		text = surface.Shortened(text, surface.TextSize*v.scale, float64(t.Camera.Size.X)-30*v.scale)
		top[1] = v.pill(top, 0.5, text, ink).Max.Y() + 4*v.scale
	}
	if t.Live() {
		ink := theme.Characters[t.Character]
		line("Recording "+t.CharacterName(t.Character)+"   "+timeline.Clock(t.Playhead())+"   "+v.recordingHelp(), ink)
		v.canvas.StrokeRect(canvas.RectOf(image.Rectangle{Max: t.Camera.Size}), 4*v.scale, ink)
	}
	if goal := v.scene.World.GoalTick(); goal != sim.NoTick {
		line("Goal at "+timeline.Clock(goal), theme.Goal)
	}
	if f := v.featuredFinding(); f != nil {
		line(run.Sentence(f), theme.Desync)
	}
}

func (v *Viewport) recordingHelp() string {
	t, keyOf := v.tab(), v.workspace.KeyOf
	var state string
	switch {
	case t.Interrupted():
		state = "Paused: press a control to go on."
	case !t.Playing:
		state = "Paused: " + keyOf("step") + " records one tick, " + keyOf("pause-recording") + " goes on."
	case t.Speed != 1:
		state = run.SpeedLabel(t.Speed)
	}
	return cmp.Or(state, keyOf("escape")+" stops")
}
