// Package clip makes pictures and GIF clips of levels and replays.
package clip

import (
	"bytes"
	"context"
	"image"
	"image/png"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/editor/render"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/verify"
)

// The usual sizes.
var (
	PictureSize = image.Pt(1280, 720)
	ClipSize    = image.Pt(800, 450)
)

// Options say how a replay is played and drawn.
type Options struct {
	Mode      playback.Mode
	Tolerance sim.Fixed
	// Theme is art.Dark when it is nil.
	Theme  *art.Theme
	Images *images.Set
}

// Renderer draws a replay at any tick. It belongs to one goroutine at a time.
type Renderer struct {
	options   Options
	recording *timeline.Recording
	seeker    *timeline.Seeker
	// played and desyncs are for the paths, markers and ghosts, which only playback.Inputs has.
	played   *timeline.Timeline
	desyncs  []timeline.Desync
	renderer render.Renderer
	// screen repaints only what differs from the frame before.
	screen canvas.Screen
}

// NewRenderer prepares a recording. With an empty one, it shows the level with nobody playing.
func NewRenderer(
	ctx context.Context, stage *sim.Stage, recording *timeline.Recording, options Options,
) (*Renderer, error) {
	r := &Renderer{options: options, recording: recording}
	if options.Mode != playback.Inputs || recording.Origin == nil {
		r.seeker = playback.New(options.Mode, stage, recording, options.Tolerance).Seeker
		return r, nil
	}
	played, err := verify.Play(ctx, stage, recording, timeline.DefaultBudget)
	if err != nil {
		return nil, err
	}
	r.seeker, r.played, r.desyncs = played.Seeker, played, recording.Desyncs(played, options.Tolerance)
	return r, nil
}

// WholeLevel is a camera that shows all of the level in a picture of that size.
func (r *Renderer) WholeLevel(size image.Point) canvas.Camera {
	camera := canvas.Camera{Size: size}
	camera.Fit(r.seeker.Stage().Level.Bounds(), float64(min(size.X, size.Y))/40)
	return camera
}

// draw paints a tick over the whole of img.
func (r *Renderer) draw(ctx context.Context, img *image.RGBA, camera canvas.Camera, tick int) error {
	if err := timeline.InChunks(ctx, r.seeker.Filled(), tick, r.seeker.Fill); err != nil {
		return err
	}
	scene := &render.Scene{Scene: art.Scene{World: r.seeker.Seek(tick), Theme: r.options.Theme, Images: r.options.Images}}
	if r.played != nil {
		scene.AddReplay(r.played, r.recording, r.desyncs)
	}
	r.screen.Draw(camera.Size, func(c *canvas.Canvas) { r.renderer.DrawOn(c, camera, scene) })
	copy(img.Pix, r.screen.Image.Pix)
	return nil
}

// PNG returns a picture of one tick.
func (r *Renderer) PNG(ctx context.Context, camera canvas.Camera, tick int) ([]byte, error) {
	img := image.NewRGBA(image.Rectangle{Max: camera.Size})
	if err := r.draw(ctx, img, camera, tick); err != nil {
		return nil, err
	}
	var data bytes.Buffer
	err := png.Encode(&data, img)
	return data.Bytes(), err
}
