package ui

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"retake/assets/canvas"
)

// mosaic shows a canvas.Screen as a raster for each of its pieces, since Fyne uploads the whole of a raster.
// It is a fyne.WidgetRenderer.
type mosaic struct {
	screen  canvas.Screen
	rasters []fyne.CanvasObject
	// resized is called when the size changes after the first drawing.
	resized func()
	size    fyne.Size
	// pixelsPerUnit is as it was at the last drawing.
	pixelsPerUnit float64
	// packed holds the piece that is being uploaded, since Fyne ignores an image's stride.
	packed image.RGBA
	// cost adds up the drawings, until the frame meter takes it.
	cost drawingCost
}

func (m *mosaic) MinSize() fyne.Size           { return fyne.NewSize(200, 80) }
func (m *mosaic) Objects() []fyne.CanvasObject { return m.rasters }
func (m *mosaic) Refresh()                     {}
func (m *mosaic) Destroy()                     {}

// Layout draws at once, since some systems run no frames while a window's edge is dragged.
func (m *mosaic) Layout(size fyne.Size) {
	if m.rasters != nil && size != m.size {
		m.resized()
	}
}

// suits reports whether the picture was drawn for that size.
func (m *mosaic) suits(size fyne.Size, pixelsPerUnit float64) bool {
	return m.size == size && m.pixelsPerUnit == pixelsPerUnit
}

// draw needs the widget's place in the window, at, to put the pieces on whole pixels.
func (m *mosaic) draw(at fyne.Position, size fyne.Size, pixelsPerUnit float64, draw func(*canvas.Canvas, float64)) {
	m.size, m.pixelsPerUnit = size, pixelsPerUnit
	pixel := func(p fyne.Position) image.Point {
		return canvas.PixelAt(canvas.Point{float64(p.X)*pixelsPerUnit + 0.5, float64(p.Y)*pixelsPerUnit + 0.5})
	}
	place := func(p image.Point) fyne.Position {
		return fyne.NewPos(float32(float64(p.X)/pixelsPerUnit), float32(float64(p.Y)/pixelsPerUnit))
	}
	corner, start := pixel(at), time.Now()
	pixels := pixel(at.Add(size)).Sub(corner)
	m.screen.Draw(image.Pt(max(1, pixels.X), max(1, pixels.Y)), func(c *canvas.Canvas) {
		draw(c, drawingScale(pixelsPerUnit))
	})
	m.cost.add(drawingCost{1, time.Since(start), m.screen.ChangedBytes()})

	for len(m.rasters) < len(m.screen.Pieces) {
		m.rasters = append(m.rasters, m.newRaster(len(m.rasters)))
	}
	for i, raster := range m.rasters {
		setVisible(raster, i < len(m.screen.Pieces))
	}
	for i, piece := range m.screen.Pieces {
		// Pieces lie on whole pixels of the window, or Fyne might round two neighbours apart.
		raster, position, extent := m.rasters[i], place(corner.Add(piece.Min)).Subtract(at), place(piece.Size())
		if raster.Position() != position {
			raster.Move(position)
		}
		raster.Resize(fyne.NewSize(extent.X, extent.Y))
		if piece.Changed {
			raster.Refresh()
		}
	}
}

func (m *mosaic) newRaster(index int) fyne.CanvasObject {
	raster := fynecanvas.NewRaster(func(_, _ int) image.Image {
		piece, from := m.screen.Pieces[index].Rectangle, m.screen.Image
		m.packed = image.RGBA{Pix: m.packed.Pix[:0], Stride: 4 * piece.Dx(), Rect: image.Rectangle{Max: piece.Size()}}
		for y := piece.Min.Y; y < piece.Max.Y; y++ {
			m.packed.Pix = append(m.packed.Pix, from.Pix[from.PixOffset(piece.Min.X, y):][:m.packed.Stride]...)
		}
		return &m.packed
	})
	raster.ScaleMode = fynecanvas.ImageScalePixels
	return raster
}
