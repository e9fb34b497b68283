package render

import (
	"image"
	"image/color"

	"retake/assets/canvas"
	"retake/sim"
)

// OutlineCells tints repainted cells, and draws a line around their shape.
func OutlineCells(c *canvas.Canvas, camera canvas.Camera, runs []sim.Repaint, width float64, ink color.NRGBA) {
	var cells []image.Point
	inside := map[image.Point]bool{}
	for _, run := range runs {
		c.FillRect(camera.BoxToScreen(sim.CellBox(run.Area())), canvas.Fade(ink, 0.25))
		for x := range run.Length {
			inside[image.Pt(run.X+x, run.Y)] = true
			cells = append(cells, image.Pt(run.X+x, run.Y))
		}
	}
	// A map's own order would change the picture from frame to frame, where translucent edges meet.
	for _, cell := range cells {
		square := image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
		for _, side := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if !inside[cell.Add(side)] {
				edge := sim.CellBox(square).Intersection(sim.CellBox(square.Add(side)))
				c.FillRect(camera.BoxToScreen(edge).Grown(width/2), ink)
			}
		}
	}
}
