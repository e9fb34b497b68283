package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
)

// valueTable sets recorded against replayed positions at the playhead. It is
// drawn, not built of labels, since it changes on every frame of playback.
type valueTable struct {
	window  *window
	content fyne.CanvasObject
	picture *picture
}

const (
	valueRowHeight = 17
	valueRows      = 5
)

func newValueTable(w *window) *valueTable {
	v := &valueTable{window: w}
	v.picture = newPicture(w, v.draw)
	v.content = sized(0, (valueRows+1)*valueRowHeight+4, v.picture.Raster)
	return v
}

func positionText(at sim.Vec) string {
	if at == timeline.Absent {
		return "not there"
	}
	return fmt.Sprintf("%.3f, %.3f", at.X.Float(), at.Y.Float())
}

func (v *valueTable) draw(c *canvas.Canvas, scale float64) {
	colours, width := v.window.workspace.Theme(), float64(c.Size().X)
	c.FillRect(canvas.RectAt(0, 0, width, scale), colours.Border)
	table := surface.Table{
		Canvas: c, Columns: []float64{0.01, 0.3, 0.58, 0.86}, Width: width, Y: 4 * scale, TextPixels: 11 * scale,
		RowHeight: valueRowHeight * scale,
	}
	table.Row(colours.TextMuted, "body", "recorded", "replayed", "drift")
	comparisons := v.window.tab().Comparisons()
	for _, r := range comparisons[:min(len(comparisons), valueRows)] {
		ink, drift := colours.Desync, ""
		if !r.Off {
			ink = colours.Text
		}
		if r.Recorded != r.Replayed && !r.OneSided() {
			drift = fmt.Sprintf("%.4g", r.Replayed.Sub(r.Recorded).Length().Float())
		}
		table.Row(ink, r.Body, positionText(r.Recorded), positionText(r.Replayed), drift)
	}
}
