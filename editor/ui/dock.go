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
	switch d.shown {
	case editor.ProfilerDock:
		d.panel = newSurfaceWidget(w, probe.NewProfiler(w.workspace))
	case editor.DebuggerDock:
		d.panel = newSurfaceWidget(w, probe.NewDebugger(w.workspace))
	case editor.PlaytestDock:
		d.runs = newPlaytestPanel(w)
	case editor.NoDock:
	}
	d.content.Objects[0] = w.lanes
	if d.panel != nil {
		split := container.NewHSplit(w.lanes, d.panel)
		split.Offset = 0.55
		d.content.Objects[0] = split
	} else if d.runs != nil {
		split := container.NewHSplit(w.lanes, d.runs.content)
		split.Offset = 0.42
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
