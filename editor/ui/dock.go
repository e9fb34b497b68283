package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"retake/editor"
	"retake/editor/panels/probe"
)

// dock puts the profiler or the entity debugger beside the timeline. Neither exists while it is closed.
type dock struct {
	window  *window
	content *fyne.Container
	shown   editor.Dock
	panel   *surfaceWidget
}

func newDock(w *window) *dock { return &dock{window: w, content: container.NewStack(w.lanes)} }

func (d *dock) sync() {
	w := d.window
	if w.workspace.Dock == d.shown {
		return
	}
	d.shown = w.workspace.Dock
	switch d.shown {
	case editor.ProfilerDock:
		d.panel = newSurfaceWidget(w, probe.NewProfiler(w.workspace))
	case editor.DebuggerDock:
		d.panel = newSurfaceWidget(w, probe.NewDebugger(w.workspace))
	case editor.NoDock:
		d.panel = nil
	}
	d.content.Objects[0] = w.lanes
	if d.panel != nil {
		split := container.NewHSplit(w.lanes, d.panel)
		split.Offset = 0.55
		d.content.Objects[0] = split
	}
	d.content.Refresh()
	w.focusLevel()
}

func (d *dock) animate(elapsed time.Duration, changed bool) {
	if d.panel != nil {
		d.panel.repaint(d.panel.surface.Animate(elapsed) || changed)
	}
}
