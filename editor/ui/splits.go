package ui

import (
	"math"

	"fyne.io/fyne/v2/container"

	"retake/editor/settings"
)

// A side bar holds any of its pages, so that none resizes the viewport as it fills.
const leftBarWidth, rightBarWidth = 184, 312

// buildSplits puts the side bars and the dock around the centre, as the settings have them.
func (w *window) buildSplits() {
	w.rightSplit = container.NewHSplit(w.centre, sized(rightBarWidth, 0, w.right.content))
	w.leftSplit = container.NewHSplit(sized(leftBarWidth, 0, w.left.content), w.rightSplit)
	w.timelineSplit = container.NewVSplit(w.leftSplit, w.dock.content)
	layout := w.workspace.Settings.Layout
	w.leftSplit.Offset, w.rightSplit.Offset, w.timelineSplit.Offset = layout.Left, layout.Right, layout.Timeline
}

// rememberLayout also gives the level most of the room that a window gains beyond its first size.
func (w *window) rememberLayout() {
	size, last, first := w.canvas().Size(), w.workspace.Settings.Layout, settings.Default().Layout
	across := math.Sqrt(float64(max(last.Width, first.Width) / max(size.Width, first.Width)))
	down := math.Sqrt(float64(max(last.Height, first.Height) / max(size.Height, first.Height)))
	if across != 1 || down != 1 {
		w.leftSplit.SetOffset(across * last.Left)
		w.rightSplit.SetOffset(1 - across*(1-last.Right))
		w.timelineSplit.SetOffset(1 - down*(1-last.Timeline))
	}
	w.workspace.Settings.Layout = settings.Layout{
		Width: size.Width, Height: size.Height, Left: w.leftSplit.Offset, Right: w.rightSplit.Offset,
		Timeline: w.timelineSplit.Offset,
	}
}
