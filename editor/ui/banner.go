package ui

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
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

// besideOrBelow puts buttons beside a text while they leave it half of the width, and else below it.
// A text of more than three lines scrolls.
type besideOrBelow struct {
	text  *container.Scroll
	below bool
}

func textWithButtons(text string, buttons fyne.CanvasObject) *fyne.Container {
	l := &besideOrBelow{text: container.NewVScroll(paragraph(text))}
	return container.New(l, l.text, container.NewCenter(buttons))
}

func (l *besideOrBelow) arrangement(objects []fyne.CanvasObject) fyne.Layout {
	if l.below {
		return layout.NewBorderLayout(nil, objects[1], nil, nil)
	}
	return layout.NewBorderLayout(nil, nil, nil, objects[1])
}

func (l *besideOrBelow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const threeLines = 66
	l.text.SetMinSize(fyne.NewSize(0, min(l.text.Content.MinSize().Height, threeLines)))
	return fyne.NewSize(objects[1].MinSize().Width, l.arrangement(objects).MinSize(objects).Height)
}

func (l *besideOrBelow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.below = objects[1].MinSize().Width > size.Width/2
	l.arrangement(objects).Layout(objects, size)
}
