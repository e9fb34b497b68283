package viewport

import (
	"image/color"

	"retake/assets/canvas"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search/fragility"
)

func (v *Viewport) drawReach() {
	boxes, current := v.tab().Reach()
	opacity, visible := 0.1, v.tab().Camera.Visible()
	if current {
		opacity = 0.24
	}
	ink := canvas.Fade(v.scene.Theme.Characters[v.tab().Character], opacity)
	for _, box := range boxes {
		if box.Overlaps(visible) {
			v.canvas.FillRect(v.onScreen(box), ink)
		}
	}
}

// drawSlippedRuns draws their paths around the playhead. Those that lose have the colour of desyncs.
func (v *Viewport) drawSlippedRuns(report *fragility.Report) {
	for _, sample := range report.Samples {
		for character, track := range sample.Tracks {
			ink := canvas.Fade(v.scene.Theme.Desync, 0.45)
			if sample.Won {
				ink = canvas.Fade(v.scene.Theme.Characters[character], 0.25)
			}
			v.drawTrack(track, ink)
		}
	}
}

func (v *Viewport) drawTrack(track timeline.Track, ink color.NRGBA) {
	const reach, stride, shortestLine = 5 * sim.TickRate, 2, 4
	camera, centre, playhead := v.tab().Camera, sim.Box{Max: v.characterSize()}.Centre(), v.tab().Playhead()
	var from canvas.Point
	started := false
	for tick := max(0, playhead-reach) / stride * stride; tick < min(track.Samples, playhead+reach); tick += stride {
		at, there := track.At(tick)
		if !there {
			return
		}
		if to := camera.ToScreen(at.Add(centre)); !started {
			from, started = to, true
		} else if to.Sub(from).Len() >= shortestLine*v.scale {
			v.canvas.Line(from, to, v.scale, ink)
			from = to
		}
	}
}
