package ui

import (
	"image"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// picture is a small raster that is drawn into one reused image, in device pixels.
type picture struct {
	*canvas.Raster
	image *image.RGBA
	// pixelsPerUnit is as it was at the last drawing.
	pixelsPerUnit float64
}

func newPicture(draw func(img *image.RGBA, scale float64)) *picture {
	p := &picture{pixelsPerUnit: 1}
	p.Raster = canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Pt(max(width, 1), max(height, 1)); p.image == nil || p.image.Rect.Size() != size {
			p.image = image.NewRGBA(image.Rectangle{Max: size})
		}
		if units := p.Size().Width; units > 0 && width > 0 {
			p.pixelsPerUnit = float64(width) / float64(units)
		}
		// The width is a whole number of pixels, so the ratio wobbles as it changes.
		draw(p.image, max(0.5, math.Round(p.pixelsPerUnit*20)/20))
		return p.image
	})
	p.ScaleMode = canvas.ImageScalePixels
	return p
}
