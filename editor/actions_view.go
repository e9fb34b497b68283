package editor

import (
	"retake/editor/host"
)

func (w *Workspace) viewActions() []Action {
	zoom := func(factor float64) func(*Tab) {
		return func(t *Tab) {
			t.Fitted = false
			t.Camera.ZoomAt([2]float64{float64(t.Camera.Size.X) / 2, float64(t.Camera.Size.Y) / 2}, factor)
		}
	}
	zoomLanes := func(factor float64) func(*Tab) {
		return func(t *Tab) { t.ZoomLanes(float64(t.Playhead()), factor) }
	}
	return inMenu("View",
		Action{ID: "fit", Label: "Fit the level", Keys: keys("F", "Ctrl+0"), Run: (*Tab).FitLevel},
		Action{
			ID: "fit-selection", Label: "Fit the selection", Keys: keys("Shift+F"), Enabled: selects(1),
			Run: (*Tab).FitSelection,
		},
		Action{ID: "zoom-in", Label: "Zoom in", Keys: keys("Ctrl+=", "Ctrl+Shift+="), Repeats: true, Run: zoom(1.25)},
		Action{ID: "zoom-out", Label: "Zoom out", Keys: keys("Ctrl+-"), Repeats: true, Run: zoom(0.8)},
		toggle(Action{
			ID: "wheel-zooms", Label: "The wheel zooms", Help: "Without this it pans, and zooms with Ctrl.",
		}, &w.Settings.WheelZooms),
		Action{
			ID: "follow", Label: "Follow the character", Help: "Keeps the current character in view.",
			Keys: keys("Ctrl+Shift+F"), Checked: func(t *Tab) bool { return t.Following },
			Run: func(t *Tab) { t.Following = !t.Following },
		},
		Action{
			ID: "fit-timeline", Label: "Fit the timeline", Keys: keys("T"), StartsGroup: true,
			Run: func(t *Tab) { t.Lanes.Span = 0 },
		},
		Action{
			ID: "zoom-timeline-in", Label: "Zoom the timeline in", Keys: keys("Shift+="), Repeats: true, Run: zoomLanes(2),
		},
		Action{
			ID: "zoom-timeline-out", Label: "Zoom the timeline out", Keys: keys("Shift+-"), Repeats: true,
			Run: zoomLanes(0.5),
		},
		toggle(Action{
			ID: "piano-roll", Label: "Piano roll", Help: "Opens the current character's inputs for editing.",
			Keys: keys("K"),
		}, &w.PianoRoll),
		toggle(Action{ID: "paths", Label: "Paths", Keys: keys("H"), StartsGroup: true}, &w.Settings.ShowPaths),
		toggle(Action{
			ID: "jump-arc", Label: "Jump arc", Help: "A running jump from the ground under the pointer.", Keys: keys("J"),
		}, &w.Settings.ShowJumpArc),
		toggle(Action{
			ID: "onion-skins", Label: "Onion skins", Help: "The characters just before and after the playhead.",
			Keys: keys("O"),
		}, &w.Settings.ShowOnionSkins),
		w.shapesAction(),
		toggle(Action{ID: "ghosts", Label: "Alternative takes as ghosts"}, &w.Settings.ShowAlternatives),
		w.dockAction(Action{
			ID: "profiler", Label: "Profiler", Help: "The time of each tick, by system.", Keys: keys("F3"),
			StartsGroup: true,
		}, ProfilerDock),
		w.dockAction(Action{
			ID: "debugger", Label: "Entity debugger", Help: "The living bodies, and a switch for each system.",
			Keys: keys("F4"),
		}, DebuggerDock),
		toggle(Action{ID: "light-theme", Label: "Light theme", StartsGroup: true}, &w.Settings.LightTheme),
	)
}

func (w *Workspace) shapesAction() Action {
	return toggle(Action{
		ID: "shapes", Label: "Collision shapes", Help: "The boxes that the rules go by, over the art.", Keys: keys("Shift+C"),
	}, &w.Settings.ShowShapes)
}

func (w *Workspace) dockAction(a Action, dock Dock) Action {
	a.Checked = func(*Tab) bool { return w.Dock == dock }
	a.Run = func(*Tab) {
		if w.Dock != dock {
			w.Dock = dock
			return
		}
		w.Dock = NoDock
		for _, t := range w.Tabs {
			t.SetSystemsOff(nil)
		}
	}
	return a
}

func (w *Workspace) helpActions() []Action {
	show := func(panel host.Panel) func(*Tab) { return func(*Tab) { w.Show(panel) } }
	return inMenu("Help",
		Action{ID: "commands", Label: "Find a command…", Keys: keys("Ctrl+K"), Run: show(host.CommandPalette)},
		Action{ID: "keys", Label: "Keys", Keys: keys("F1"), Run: show(host.KeySheet)},
		Action{ID: "change-keys", Label: "Change keys…", Help: "Rebinds any shortcut.", Run: show(host.KeysDialog)},
		Action{ID: "about", Label: "About Retake", Run: show(host.AboutBox)},
	)
}
