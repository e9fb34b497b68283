package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// listRow is a row of a rowList. The workspace says which rows are marked; the list keeps no selection of its own.
type listRow[Parts any] struct {
	widget.BaseWidget
	parts   Parts
	mark    *canvas.Rectangle
	content fyne.CanvasObject
	tapped  func()
}

func (r *listRow[Parts]) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.mark, r.content))
}

func (r *listRow[Parts]) Tapped(*fyne.PointEvent) { r.tapped() }

// rowList describes a list that makes only the rows in view.
type rowList[Parts any] struct {
	length func() int
	create func() (Parts, fyne.CanvasObject)
	update func(index int, parts Parts) (marked bool)
	tapped func(index int)
}

func (l rowList[Parts]) build() *widget.List {
	list := widget.NewList(l.length,
		func() fyne.CanvasObject {
			row := &listRow[Parts]{mark: &canvas.Rectangle{CornerRadius: 3}}
			row.parts, row.content = l.create()
			row.ExtendBaseWidget(row)
			return row
		},
		func(index int, o fyne.CanvasObject) {
			row := o.(*listRow[Parts])
			if index >= l.length() {
				return
			}
			row.tapped = func() {
				if index < l.length() {
					l.tapped(index)
				}
			}
			row.mark.FillColor = nil
			if l.update(index, row.parts) {
				row.mark.FillColor = theme.Color(theme.ColorNameSelection)
			}
			row.mark.Refresh()
		})
	list.HideSeparators = true
	return list
}
