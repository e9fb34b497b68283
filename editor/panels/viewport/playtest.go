package viewport

import (
	"image"

	"retake/assets/canvas"
	"retake/editor/render"
)

// playtestLayer keeps its picture between frames, since a thousand paths take longer to draw than a frame lasts.
type playtestLayer struct {
	canvas.Layer
	drawn render.Playtest
}

func (v *Viewport) drawPlaytest() {
	p, t := &v.workspace.Playtest, v.tab()
	if !v.workspace.ShowsPlaytest() || p.Study == nil || t.Live() {
		return
	}
	wanted := render.Playtest{
		Study: p.Study, Paths: !p.HidePaths, Deaths: !p.HideDeaths, GaveUp: !p.HideGaveUp,
		Camera: t.Camera, Theme: v.scene.Theme, Scale: v.scale,
	}
	if layer := &v.playtest; layer.drawn != wanted {
		layer.Repaint(v.canvas.Clip(), wanted.Draw)
		layer.drawn = wanted
	}
	v.canvas.Overlay(&v.playtest.Layer, image.Point{})
}
