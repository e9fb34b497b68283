package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"retake/editor"
	"retake/editor/panels/probe"
)

// dock puts the profiler, the entity debugger or a playtest beside the timeline. None exists while it is closed.
type dock struct {
	window  *window
	content *fyne.Container
	shown   editor.Dock
	panel   *surfaceWidget
	runs    *playtestPanel
}

func newDock(w *window) *dock { return &dock{window: w, content: container.NewStack(w.lanes)} }

func (d *dock) sync() {
	if d.window.workspace.Dock != d.shown {
		d.rebuild()
	}
	if d.runs != nil {
		d.runs.sync()
	}
}

func (d *dock) rebuild() {
	w := d.window
	d.shown, d.panel, d.runs = w.workspace.Dock, nil, nil
	beside := func(panel fyne.CanvasObject, offset float64) {
		split := container.NewHSplit(w.lanes, panel)
		split.Offset, d.content.Objects[0] = offset, split
	}
	switch d.shown {
	case editor.ProfilerDock:
		d.panel = newSurfaceWidget(w, probe.NewProfiler(w.workspace))
		beside(d.panel, 0.55)
	case editor.DebuggerDock:
		d.panel = newSurfaceWidget(w, probe.NewDebugger(w.workspace))
		beside(d.panel, 0.55)
	case editor.PlaytestDock:
		d.runs = newPlaytestPanel(w)
		beside(d.runs.content, 0.42)
	case editor.NoDock:
		d.content.Objects[0] = w.lanes
	}
	d.content.Refresh()
	w.focusLevel()
}

func (d *dock) animate(elapsed time.Duration, changed bool) {
	if d.panel != nil {
		d.panel.repaint(d.panel.surface.Animate(elapsed) || changed)
	}
}
