package player

import (
	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/editor/render"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// Viewer shows a replay at any tick, with its paths, markers and ghosts.
type Viewer struct {
	// Camera fits the level anew when its Size is not the picture's.
	Camera canvas.Camera

	recording *timeline.Recording
	played    *timeline.Timeline
	desyncs   []timeline.Desync
	images    *images.Set
	renderer  render.Renderer
}

// View plays the replay through once.
func (c *Content) View() (*Viewer, error) {
	level, own, err := c.open(0)
	if err != nil {
		return nil, err
	}
	file, err := replay.Parse(c.Title, []byte(c.Replay.Text))
	if err != nil {
		return nil, err
	}
	v := &Viewer{recording: file.Recording, images: own}
	v.played = timeline.New(sim.Compile(level), v.recording.Cast(), timeline.DefaultBudget)
	v.played.Fill(v.recording.Len())
	for _, finding := range c.Replay.Findings {
		v.desyncs = append(v.desyncs, finding.Desync)
	}
	return v, nil
}

// Draw shows a tick on the whole canvas. The scale is in pixels a UI unit.
func (v *Viewer) Draw(c *canvas.Canvas, scale float64, tick int) {
	if v.Camera.Size != c.Size() {
		v.Camera.Size = c.Size()
		v.Camera.Fit(v.played.Stage().Level.Bounds(), 16*scale)
	}
	scene := &render.Scene{Scene: art.Scene{World: v.played.Seek(tick), Scale: scale, Images: v.images}}
	scene.AddReplay(v.played, v.recording, v.desyncs)
	v.renderer.DrawOn(c, v.Camera, scene)
}
