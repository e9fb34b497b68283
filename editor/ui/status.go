package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor/panels/surface"
)

// statusLine has the latest notice or a hint on the left, and the state of the simulation on the right.
type statusLine struct {
	window  *window
	content fyne.CanvasObject
	picture *picture
	stop    *helpButton
	shown   status
}

type status struct {
	notice, hint, right string
	warning             bool
	// progress is 0 while nothing is being waited for.
	progress float64
	colours  *art.Theme
}

func newStatusLine(w *window) *statusLine {
	s := &statusLine{window: w}
	s.picture = newPicture(w, s.draw)
	s.stop = newHelpButton(w, "", theme.CancelIcon(), func() { w.workspace.StopWork() }, "Stop").withKeysOf("escape")
	s.stop.Hide()
	s.content = sized(0, s.stop.MinSize().Height, container.NewBorder(nil, nil, nil, s.stop, s.picture.Raster))
	return s
}

func (s *statusLine) sync() {
	w := s.window
	now := status{
		notice: w.workspace.Notice.Text, warning: w.workspace.Notice.Warning, colours: w.workspace.Theme(),
		right: w.tab().Summary(),
	}
	for _, sw := range []*surfaceWidget{w.viewport, w.lanes, w.dock.panel} {
		if sw != nil && sw.hovered && !w.tab().Live() {
			now.hint = sw.surface.Hint()
		}
	}
	label, share, busy := w.workspace.Work()
	if busy {
		now.right, now.progress = fmt.Sprintf("%s %.0f%%", label, 100*share), share
	}
	if s.stop.Visible() != busy {
		setVisible(s.stop, busy)
		s.content.Refresh()
	}
	if now != s.shown {
		s.shown = now
		s.picture.Refresh()
	}
}

func (s *statusLine) draw(c *canvas.Canvas, scale float64) {
	colours := s.window.workspace.Theme()
	width, size, top := float64(c.Size().X), surface.TextSize*scale, float64(c.Size().Y)/2-7*scale
	c.FillRect(canvas.RectAt(0, 0, width, scale), colours.Border)
	c.FillRect(canvas.RectAt(0, 0, width*s.shown.progress, 3*scale), colours.Accent)
	x, right := 8*scale, width-canvas.TextWidth(size, s.shown.right)-8*scale
	c.Text(canvas.Point{right, top}, size, colours.TextMuted, s.shown.right)
	if s.shown.notice != "" {
		ink := colours.Text
		if s.shown.warning {
			ink = colours.Legible(colours.Warning)
		}
		c.Text(canvas.Point{x, top}, size, ink, surface.Shortened(s.shown.notice, size, right-x-16*scale))
		x += canvas.TextWidth(size, s.shown.notice) + 16*scale
	}
	if room := right - x - 16*scale; room > 40*scale {
		c.Text(canvas.Point{x, top}, size, colours.TextMuted, surface.Shortened(s.shown.hint, size, room))
	}
}
