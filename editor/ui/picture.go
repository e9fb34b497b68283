package ui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"retake/assets/canvas"
)

// picture is a small raster that is drawn into one reused image, in device pixels, on the panels' colour.
type picture struct {
	*fynecanvas.Raster
	image *image.RGBA
}

func newPicture(w *window, draw func(c *canvas.Canvas, scale float64)) *picture {
	p, c := &picture{}, new(canvas.Canvas)
	p.Raster = fynecanvas.NewRaster(func(width, height int) image.Image {
		if size := image.Pt(max(width, 1), max(height, 1)); p.image == nil || p.image.Rect.Size() != size {
			p.image = image.NewRGBA(image.Rectangle{Max: size})
		}
		c.Reset(p.image)
		c.Clear(w.workspace.Theme().Panel)
		draw(c, drawingScale(w.pixelsPerUnit()))
		return p.image
	})
	p.ScaleMode = fynecanvas.ImageScalePixels
	return p
}

// pixelsPerUnit includes a Retina screen's doubling, which Canvas.Scale leaves out.
func (w *window) pixelsPerUnit() float64 {
	const far = 1 << 16
	pixels, _ := w.canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float64(pixels) / far
}

// drawingScale rounds off what measuring in whole pixels adds.
func drawingScale(pixelsPerUnit float64) float64 { return max(0.5, math.Round(pixelsPerUnit*20)/20) }
