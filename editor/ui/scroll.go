package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// scrollingForm keeps the buttons at the ends of its rows clear of the scroll bar.
func scrollingForm(form fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(3, 3, 3, 8), form))
}

// scrollIntoView is for a box that Tab has reached.
func scrollIntoView(s *container.Scroll, o fyne.CanvasObject) {
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(o).Y - driver.AbsolutePositionForObject(s).Y
	if by := min(top, max(0, top+o.Size().Height-s.Size().Height)); by != 0 {
		s.ScrollToOffset(s.Offset.AddXY(0, by))
	}
}

// wheelCatcher lies over a scrolling form, whose text boxes would keep the wheel to themselves.
type wheelCatcher struct {
	widget.BaseWidget
	fyne.Scrollable
}

func newWheelCatcher(under fyne.Scrollable) *wheelCatcher {
	c := &wheelCatcher{Scrollable: under}
	c.ExtendBaseWidget(c)
	return c
}

func (*wheelCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
