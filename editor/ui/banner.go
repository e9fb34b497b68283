package ui

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor/host"
)

// banner shows the current tab's host.Banner above the viewport.
type banner struct {
	window  *window
	content *fyne.Container
	shown   *host.Banner
	colours *art.Theme
}

func newBanner(w *window) *banner { return &banner{window: w, content: container.NewStack()} }

func (b *banner) sync() {
	w, message := b.window, b.window.tab().ShownBanner()
	if message == b.shown && w.workspace.Theme() == b.colours {
		return
	}
	b.shown, b.colours = message, w.workspace.Theme()
	b.content.RemoveAll()
	if message != nil {
		tint, buttons := b.colours.Accent, container.NewHBox()
		if message.Alarming {
			tint = b.colours.Warning
		}
		for _, choice := range message.Choices {
			buttons.Add(widget.NewButton(choice.Label, func() { w.handle(choice.Run) }))
		}
		buttons.Add(newHelpButton(w, "", theme.CancelIcon(), func() { w.tab().DismissBanner() }, "Dismiss"))
		b.content.Add(fynecanvas.NewRectangle(canvas.Mix(b.colours.Panel, tint, 0.2)))
		b.content.Add(inset(2, textWithButtons(message.Text, buttons)))
	}
	b.content.Refresh()
	w.centre.Layout.Layout(w.centre.Objects, w.centre.Size()) // Fyne would miss a change before its first frame.
}
