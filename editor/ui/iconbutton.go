package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// iconButton is a small button beside a box. Tab passes it by, and so goes from box to box.
type iconButton struct {
	widget.Icon
	window *window
	help   string
	tapped func()
}

func newIconButton(w *window, icon fyne.Resource, help string, tapped func()) *iconButton {
	b := &iconButton{window: w, help: help, tapped: tapped}
	b.Resource = icon
	b.ExtendBaseWidget(b)
	return b
}

// slot keeps the button's room while it is hidden, level with the first line of its row.
func (b *iconButton) slot() fyne.CanvasObject {
	side := theme.IconInlineSize()
	return container.NewVBox(sized(side, side+2*theme.InnerPadding()-1, b))
}

func (b *iconButton) Tapped(*fyne.PointEvent) {
	b.window.tooltip.hide()
	b.window.handle(b.tapped)
}

func (*iconButton) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (b *iconButton) MouseIn(*desktop.MouseEvent) { b.window.tooltip.showSoon(b, b.help) }

func (*iconButton) MouseMoved(*desktop.MouseEvent) {}

func (b *iconButton) MouseOut() { b.window.tooltip.hide() }
