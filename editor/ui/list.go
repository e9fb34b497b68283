package ui

import (
	"math"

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

	// target is a line where the row would go, while it is dragged.
	target *canvas.Rectangle
	// reach is how many places the row can go up and down.
	reach   [2]int
	moved   func(places int)
	dragged float32
}

func (r *listRow[Parts]) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.mark, r.content, container.NewWithoutLayout(r.target)))
}

func (r *listRow[Parts]) Tapped(*fyne.PointEvent) { r.tapped() }

func (r *listRow[Parts]) pitch() float32 { return r.Size().Height + theme.Padding() }

func (r *listRow[Parts]) places() int {
	return min(max(int(math.Round(float64(r.dragged/r.pitch()))), -r.reach[0]), r.reach[1])
}

// movableRow is a listRow that can be dragged to another place. Any other row stays a click when the mouse slips.
type movableRow[Parts any] struct{ listRow[Parts] }

func (r *movableRow[Parts]) Dragged(e *fyne.DragEvent) {
	r.dragged += e.Dragged.DY
	edge := r.places()
	if edge > 0 {
		edge++
	}
	r.target.Move(fyne.NewPos(0, float32(edge)*r.pitch()-theme.Padding()))
	r.target.Resize(fyne.NewSize(r.Size().Width, theme.Padding()))
	setVisible(r.target, edge != 0)
	r.target.Refresh()
}

func (r *movableRow[Parts]) DragEnd() {
	places, slipped := r.places(), max(r.dragged, -r.dragged) < r.pitch()/2
	r.dragged = 0
	r.target.Hide()
	if places != 0 {
		r.moved(places)
	} else if slipped {
		r.tapped()
	}
}

func (r *listRow[Parts]) row() *listRow[Parts] { return r }

// iconRow is an icon and a line of text.
type iconRow struct {
	icon  *widget.Icon
	label *widget.Label
}

func newIconRow() (iconRow, fyne.CanvasObject) {
	row := iconRow{widget.NewIcon(nil), oneLine("")}
	return row, container.NewBorder(nil, nil, row.icon, nil, row.label)
}

func (r iconRow) show(icon fyne.Resource, text string, importance widget.Importance) {
	setIcon(r.icon, icon)
	setLabel(r.label, text, importance)
}

// rowList describes a list that makes only the rows in view.
type rowList[Parts any] struct {
	length func() int
	create func() (Parts, fyne.CanvasObject)
	update func(index int, parts Parts) (marked bool)
	tapped func(index int)
	// moved, if set, lets rows be dragged while they are movable.
	moved   func(index, places int)
	movable func() bool
}

func (l rowList[Parts]) build() *widget.List {
	list := widget.NewList(l.length,
		func() fyne.CanvasObject {
			row := &movableRow[Parts]{}
			row.mark, row.target = &canvas.Rectangle{CornerRadius: 3}, &canvas.Rectangle{}
			row.parts, row.content = l.create()
			shown := fyne.Widget(row)
			if l.moved == nil {
				shown = row.row()
			}
			row.ExtendBaseWidget(shown)
			return shown
		},
		func(index int, o fyne.CanvasObject) {
			row := o.(interface{ row() *listRow[Parts] }).row()
			if index >= l.length() {
				return
			}
			row.tapped = func() {
				if index < l.length() {
					l.tapped(index)
				}
			}
			row.reach, row.moved = [2]int{}, func(places int) {
				if index < l.length() {
					l.moved(index, places)
				}
			}
			if l.moved != nil && l.movable() {
				row.reach = [2]int{index, l.length() - 1 - index}
			}
			row.mark.FillColor, row.target.FillColor = nil, theme.Color(theme.ColorNamePrimary)
			if l.update(index, row.parts) {
				row.mark.FillColor = theme.Color(theme.ColorNameSelection)
			}
			row.mark.Refresh()
		})
	list.HideSeparators = true
	return list
}
