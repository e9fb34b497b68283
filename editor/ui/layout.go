package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// stacked is a column with no gaps, in which one object takes the height that is left.
type stacked struct{ stretch int }

func (s stacked) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		if o.Visible() {
			least := o.MinSize()
			size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height)
		}
	}
	return size
}

func (s stacked) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for i, o := range objects {
		if i != s.stretch { // Wrapped text knows its height only once it has a width.
			o.Resize(fyne.NewSize(size.Width, o.Size().Height))
		}
	}
	spare, y := size.Height-s.MinSize(objects).Height, float32(0)
	for i, o := range objects {
		if !o.Visible() {
			continue
		}
		height := o.MinSize().Height
		if i == s.stretch {
			height += spare
		}
		o.Move(fyne.NewPos(0, y))
		o.Resize(fyne.NewSize(size.Width, height))
		y += height
	}
}

// atLeast is a stack that is no smaller than a size.
type atLeast fyne.Size

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects).Max(fyne.Size(a))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

func sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{width, height}, o)
}

func inset(by float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(by, by, by, by), o)
}

func setVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
	default:
		o.Hide()
	}
}
