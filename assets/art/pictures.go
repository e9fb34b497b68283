package art

import (
	"cmp"
	"image"
	"image/color"

	"retake/assets/bitmap"
	"retake/assets/canvas"
	"retake/sim"
)

// placeholder stands for an image that cannot be shown.
var placeholder = func() *canvas.Bitmap {
	const side = 4
	chequers := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		chequers.SetNRGBA(i%side, i/side, [...]color.NRGBA{rgb(0xe040c8), shadow}[(i%side+i/side)%2])
	}
	return bitmap.New(chequers)
}()

// frameOf returns what a clip shows after some ticks: a frame, the placeholder, or nil for nothing.
func (r *Renderer) frameOf(clip sim.Clip, ticks float64, loops bool) *canvas.Bitmap {
	number := int(ticks * clip.FPS.Float() / sim.TickRate)
	if !loops {
		number = min(number, int(clip.Frames)-1)
	}
	frame, err := r.Images.Frame(clip, number)
	if err != nil {
		return placeholder
	}
	return frame
}

// drawPictures draws those in front of the level, or those behind it.
func (r *Renderer) drawPictures(front bool) {
	level := r.World.Stage.Level
	defer r.Canvas.SetClip(r.Canvas.Clip())
	// strayed is how far the level's centre is from the middle of the view.
	strayed := r.View.Point(level.Bounds().Centre()).Sub(r.middle)
	r.Canvas.SetClip(r.LevelPixels())
	for i := range level.Scenery.Pictures {
		p := &level.Scenery.Pictures[i]
		if p.Front != front {
			continue
		}
		frame := r.frameOf(p.Clip, r.Now, true)
		if frame == nil {
			continue
		}
		at := PicturePlace(p, level, frame, r.View)
		at.Rect = at.Offset(strayed[0]*(p.Parallax.X.Float()-1), strayed[1]*(p.Parallax.Y.Float()-1))
		if frame == placeholder {
			at.Opacity = min(at.Opacity, 0.15) // The level must stay readable.
		}
		if p.OnTerrain {
			r.drawOnTerrain(frame, at)
		} else {
			r.Canvas.DrawBitmap(frame, at)
		}
	}
}

// PicturePlace is where a frame of a picture is while the view is on the level's centre.
func PicturePlace(p *sim.Picture, level *sim.Level, frame *canvas.Bitmap, view canvas.Projection) canvas.Placement {
	size := sizeInProportion(cmp.Or(p.Size, level.Size), frame).Mul(view.Scale * float64(sim.Unit))
	corner := view.Point(p.At)
	return canvas.Placement{
		Rect:    canvas.RectAt(corner[0], corner[1]-size[1], size[0], size[1]),
		Degrees: p.Rotate.Float(), Opacity: p.Opacity.Float(), Mirrored: p.Mirror, Repeat: [2]bool{p.RepeatX, p.RepeatY},
	}
}

func (r *Renderer) drawOnTerrain(frame *canvas.Bitmap, at canvas.Placement) {
	whole := r.Canvas.Clip()
	defer r.Canvas.SetClip(whole)
	shown := at.Reach(canvas.RectOf(whole))
	for run := range r.World.Stage.Level.Terrain.Runs(sim.CellsUnder(r.Visible)) {
		if cells := r.View.Rect(sim.CellBox(run.Area())).Intersect(shown); !cells.Empty() {
			r.Canvas.SetClip(canvas.PixelsOf(cells))
			r.Canvas.DrawBitmap(frame, at)
		}
	}
}

// sizeInProportion works out a width or a height of 0 from the other. The result is in units.
func sizeInProportion(size sim.Vec, frame *canvas.Bitmap) canvas.Point {
	units, aspect := canvas.InUnits(size), float64(frame.Size().X)/float64(frame.Size().Y)
	return canvas.Point{cmp.Or(units[0], units[1]*aspect), cmp.Or(units[1], units[0]/aspect)}
}
