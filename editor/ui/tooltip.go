package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

const tooltipDelay = 400 * time.Millisecond

// tooltip is drawn above the page, and is no overlay: one of those would take the mouse and the keys.
type tooltip struct {
	window *window
	layer  *fyne.Container
	target fyne.CanvasObject
	lines  []string
	waited time.Duration
}

func newTooltip(w *window) *tooltip { return &tooltip{window: w, layer: container.NewWithoutLayout()} }

func (t *tooltip) showSoon(target fyne.CanvasObject, lines ...string) {
	t.hide()
	if len(t.window.dialogs) == 0 { // A dialog would cover it.
		t.target, t.lines = target, lines
	}
}

func (t *tooltip) hide() {
	t.target, t.waited = nil, 0
	if len(t.layer.Objects) > 0 {
		t.layer.RemoveAll()
		t.layer.Refresh()
	}
}

func (t *tooltip) wait(elapsed time.Duration) {
	if t.target == nil || len(t.layer.Objects) > 0 {
		return
	}
	t.waited += elapsed
	if t.waited < tooltipDelay {
		return
	}
	const widest = 340
	colours, text := t.window.workspace.Theme(), container.New(layout.NewCustomPaddedVBoxLayout(-2*theme.InnerPadding()+2))
	var width float32
	for i, line := range t.lines {
		if line != "" {
			label := paragraph(line)
			label.TextStyle.Bold = i == 0
			width = max(width, fyne.MeasureText(line, theme.TextSize(), label.TextStyle).Width+3*theme.InnerPadding())
			text.Add(label)
		}
	}
	plate := &canvas.Rectangle{
		FillColor: colours.PanelAlt, StrokeColor: colours.TextMuted, StrokeWidth: 1, CornerRadius: 4,
	}
	card := container.NewStack(plate, text)
	for range 2 { // Wrapped text knows its height only once it has a width.
		card.Resize(fyne.NewSize(min(width, widest), card.MinSize().Height))
	}
	at := t.window.placeOf(t.target).Subtract(t.window.placeOf(t.layer)).AddXY(0, t.target.Size().Height+4)
	if at.Y+card.Size().Height > t.layer.Size().Height {
		at.Y -= t.target.Size().Height + card.Size().Height + 8
	}
	card.Move(fyne.NewPos(max(0, min(at.X, t.layer.Size().Width-card.Size().Width)), at.Y))
	t.layer.Add(card)
	t.layer.Refresh()
}
