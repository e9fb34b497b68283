package editor

import (
	"path/filepath"
	"slices"
	"strings"

	"retake/editor/host"
	"retake/editor/settings"
	"retake/editor/tools"
	"retake/sim"
)

func (w *Workspace) fileActions() []Action {
	var recent, projects, shipped []Action
	for _, path := range w.Settings.Projects {
		root := filepath.Dir(path)
		projects = append(projects, Action{Label: filepath.Base(root), Help: root, Run: func(*Tab) { w.OpenAll(path) }})
	}
	for _, path := range w.Settings.Recent {
		label := filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))
		recent = append(recent, Action{Label: label, Help: path, Run: func(*Tab) { w.OpenAll(path) }})
	}
	for _, row := range w.shipped.Rows {
		level := row.Shipped
		shipped = append(shipped, Action{Label: level.Name, Help: "Opens a copy.", Run: func(*Tab) { w.OpenShipped(level) }})
	}
	return slices.Concat(
		inMenu("File",
			Action{ID: "new", Label: "New level", Keys: keys("Ctrl+N"), Run: func(*Tab) { w.New() }},
			Action{ID: "open", Label: "Open…", Keys: keys("Ctrl+O"), Run: func(*Tab) { w.chooseAndOpen() }},
		),
		inMenu("File/Open recent", recent...),
		inMenu("File/Open a shipped level", shipped...),
		inMenu("File",
			Action{
				ID: "new-project", Label: "New project…", Help: "A folder of levels that share tuning, kinds and prefabs.",
				StartsGroup: true, Run: func(*Tab) { w.chooseNewProject() },
			},
			Action{ID: "open-project", Label: "Open project…", Run: func(*Tab) { w.chooseProject() }},
		),
		inMenu("File/Open a recent project", projects...),
		inMenu("File",
			Action{
				ID: "save", Label: "Save", Help: "Saves the level, its replay and its project.", Keys: keys("Ctrl+S"),
				StartsGroup: true, Run: func(t *Tab) { w.Save(t, nil) },
			},
			Action{ID: "save-as", Label: "Save as…", Keys: keys("Ctrl+Shift+S"), Run: func(t *Tab) { w.SaveAs(t, nil) }},
			w.saveRunsAction(), w.savePlaytestAction(),
		),
		inMenu("File",
			Action{
				ID: "import", Label: "Import…", Help: "A Tiled map or an LDtk project.", Keys: keys("Ctrl+I"),
				StartsGroup: true, Run: func(*Tab) { w.chooseAndImport() },
			},
		),
		w.publishActions(),
		inMenu("File/Export",
			Action{
				ID: "export-picture", Label: "Picture…", Help: "The view at the playhead, as a PNG.", Enabled: showsOwnTakes,
				Run: w.exportPicture,
			},
			Action{
				ID: "export-clip", Label: "Clip…", Help: "The loop, or six seconds around the playhead, as a GIF.",
				Enabled: showsOwnTakes, Run: w.exportClip,
			},
			Action{
				ID: "export-report", Label: "Desync report…", Help: "One HTML page with pictures, drift plots and causes.",
				Enabled: func(t *Tab) bool { return showsOwnRecording(t) || hasComparedTraces(t) }, Run: w.exportReport,
			},
			Action{
				ID: "export-trace", Label: "Trace…", Help: "Every position, in the present playback mode, as CSV.",
				Enabled: (*Tab).Recorded, Run: w.exportTrace,
			},
			Action{ID: "export-json", Label: "JSON for a game…", Help: "The level and its inputs.", Run: w.exportJSON},
			Action{
				ID: "export-tmx", Label: "Tiled map as XML…", Help: "The level as a .tmx file, with its art.",
				Run: func(t *Tab) { w.exportMap(t, ".tmx") },
			},
			Action{
				ID: "export-tmj", Label: "Tiled map as JSON…", Help: "The level as a .tmj file, with its art.",
				Run: func(t *Tab) { w.exportMap(t, ".tmj") },
			},
		),
		inMenu("File",
			Action{
				ID: "next-tab", Label: "Next tab", Keys: keys("Ctrl+PageDown", "Ctrl+Tab"), StartsGroup: true,
				Run: func(*Tab) { w.ActivateNext(1) },
			},
			Action{
				ID: "previous-tab", Label: "Previous tab", Keys: keys("Ctrl+PageUp", "Ctrl+Shift+Tab"),
				Run: func(*Tab) { w.ActivateNext(-1) },
			},
			Action{ID: "close", Label: "Close tab", Keys: keys("Ctrl+W"), Run: w.Close},
			Action{ID: "quit", Label: "Quit", Keys: keys("Ctrl+Q"), StartsGroup: true, Run: func(*Tab) { w.Quit() }},
		),
	)
}

func selects(least int) func(*Tab) bool {
	return func(t *Tab) bool { return len(t.Selected()) >= least }
}

func selectsAnything(t *Tab) bool { return t.TickRange.Len() > 0 || selectsShapes(t) }

func (w *Workspace) editActions() []Action {
	return inMenu("Edit",
		Action{
			ID: "undo", Label: "Undo", Keys: keys("Ctrl+Z"), Repeats: true,
			Enabled: func(t *Tab) bool { return t.UndoLabel() != "" }, Run: (*Tab).Undo, Detail: (*Tab).UndoLabel,
		},
		Action{
			ID: "redo", Label: "Redo", Keys: keys("Ctrl+Shift+Z", "Ctrl+Y"), Repeats: true,
			Enabled: func(t *Tab) bool { return t.Doc.RedoLabel() != "" }, Run: (*Tab).Redo,
			Detail: func(t *Tab) string { return t.Doc.RedoLabel() },
		},
		Action{
			ID: "cut", Label: "Cut", Keys: keys("Ctrl+X", "Shift+Delete"), StartsGroup: true, Enabled: selectsAnything,
			Run: (*Tab).Cut,
		},
		Action{
			ID: "copy", Label: "Copy", Help: "Entities go to the clipboard as YAML, and ticks as an input script.",
			Keys: keys("Ctrl+C", "Ctrl+Insert"), Enabled: selectsAnything, Run: (*Tab).Copy,
		},
		Action{ID: "paste", Label: "Paste", Keys: keys("Ctrl+V", "Shift+Insert"), Run: (*Tab).Paste},
		Action{ID: "duplicate", Label: "Duplicate", Keys: keys("Ctrl+D"), Enabled: selectsShapes, Run: (*Tab).Duplicate},
		Action{
			ID: "delete", Label: "Delete", Keys: keys("Delete", "Backspace"), Enabled: selectsAnything, Run: (*Tab).Delete,
		},
		Action{ID: "select-all", Label: "Select all", Keys: keys("Ctrl+A"), StartsGroup: true, Run: (*Tab).SelectAll},
		Action{ID: "find", Label: "Find an entity", Keys: keys("Ctrl+F"), Run: func(*Tab) { w.Show(host.OutlineSearch) }},
		Action{
			ID: "escape", Label: "Cancel or deselect",
			Help: "Stops a recording and keeps the take, cancels a drag, or clears the selection.", Keys: keys("Esc"),
			WhileRecording: true, Run: func(*Tab) { w.Escape() },
		},
		Action{
			ID: "rename", Label: "Rename…", Keys: keys("F2"), StartsGroup: true,
			Enabled: func(t *Tab) bool { return len(t.Selected()) == 1 }, Run: (*Tab).AskID,
		},
		Action{
			ID: "link", Label: "Link or unlink", Help: "Wires the selected switches to the rest of the selection.",
			Keys: keys("L"), Enabled: (*Tab).CanLink, Run: (*Tab).ToggleLinks,
		},
		Action{
			ID: "lock", Label: "Lock or unlock", Keys: keys("Ctrl+L"), Enabled: selects(1),
			Run: func(t *Tab) { t.Toggle("Lock or unlock", tools.Locked, t.Selected()...) },
		},
		Action{
			ID: "hide", Label: "Hide or show", Keys: keys("Ctrl+H"), Enabled: selects(1),
			Run: func(t *Tab) { t.Toggle("Hide or show", tools.Hidden, t.Selected()...) },
		},
		Action{
			ID: "unlock-all", Label: "Unlock and show all", Keys: keys("Ctrl+Shift+H"),
			Enabled: func(t *Tab) bool { return slices.ContainsFunc(t.Level().Entities, tools.IsMarked) },
			Run:     (*Tab).UnmarkAll,
		},
	)
}

func (w *Workspace) arrangeActions() []Action {
	align := func(label string, axis tools.Axis, to tools.Alignment) Action {
		return Action{
			ID: "align-" + strings.Fields(label)[0], Label: "Align " + label, StartsGroup: to == tools.AlignLow,
			Enabled: selects(2), Run: func(t *Tab) { t.Align(axis, to) },
		}
	}
	var nudges []Action
	for _, way := range []struct {
		key string
		by  sim.Vec
	}{{"Left", sim.Vec{X: -1}}, {"Right", sim.Vec{X: 1}}, {"Up", sim.Vec{Y: 1}}, {"Down", sim.Vec{Y: -1}}} {
		nudge := func(t *Tab, step sim.Fixed) { t.Nudge(sim.Vec{X: way.by.X * step, Y: way.by.Y * step}) }
		id, label := "nudge-"+strings.ToLower(way.key), "Nudge "+strings.ToLower(way.key)
		nudges = append(
			nudges,
			Action{
				ID: id, Label: label, Help: "By one snap step.", Keys: keys(way.key), Repeats: true, Enabled: selectsShapes,
				Run: func(t *Tab) { nudge(t, w.Settings.Snap) },
			},
			Action{
				ID: id + "-a-little", Label: label + " a little", Help: "By 0.05.", Keys: keys("Ctrl+" + way.key),
				Repeats: true, Enabled: selects(1), Run: func(t *Tab) { nudge(t, sim.Unit/20) },
			},
		)
	}
	return append(inMenu("Arrange",
		Action{
			ID: "flip-x", Label: "Flip left to right", Keys: keys("X"), Enabled: selectsShapes,
			Run: func(t *Tab) { t.Flip(tools.Horizontal) },
		},
		Action{
			ID: "flip-y", Label: "Flip top to bottom", Keys: keys("Y"), Enabled: selectsShapes,
			Run: func(t *Tab) { t.Flip(tools.Vertical) },
		},
		align(
			"left edges", tools.Horizontal, tools.AlignLow,
		),
		align("centres", tools.Horizontal, tools.AlignMiddle), align("right edges", tools.Horizontal, tools.AlignHigh),
		align(
			"bottoms", tools.Vertical, tools.AlignLow,
		),
		align("middles", tools.Vertical, tools.AlignMiddle), align("tops", tools.Vertical, tools.AlignHigh),
		Action{
			ID: "distribute-x", Label: "Distribute across", StartsGroup: true, Enabled: selects(3),
			Run: func(t *Tab) { t.Distribute(tools.Horizontal) },
		},
		Action{
			ID: "distribute-y", Label: "Distribute upward", Enabled: selects(3),
			Run: func(t *Tab) { t.Distribute(tools.Vertical) },
		},
	), inMenu("Arrange/Nudge", nudges...)...)
}

// ToolID is the id of the action that picks a kind's tool; nil is the select tool.
func ToolID(kind *sim.Kind) string {
	if kind == nil {
		return "select"
	}
	return "draw-" + kind.Name
}

// toolKeys pick the first kind that has a trait.
var toolKeys = map[sim.Traits]string{
	sim.StaticSolid: "B", sim.Playable: "N", sim.Winning: "G", sim.SignalOut: "U", sim.MovingSolid: "I", sim.Pushable: "C",
}

func (w *Workspace) toolActions() []Action {
	pick := func(tool tools.Tool, a Action) Action {
		a.Checked, a.Run = func(*Tab) bool { return w.Tool == tool }, func(*Tab) { w.Tool = tool }
		return a
	}
	actions := []Action{
		pick(tools.Select{}, Action{ID: ToolID(nil), Label: "Select", Help: "Pick, move, resize and wire.", Keys: keys("V")}),
	}
	kinds := w.Tab.Level().Kinds
	for i, kind := range kinds.All() {
		a := Action{ID: ToolID(kind), Label: "Draw " + kind.Name, Help: kind.Help, StartsGroup: i == 0}
		for trait, key := range toolKeys {
			if kind == kinds.First(trait) {
				a.Keys = keys(key)
			}
		}
		actions = append(actions, pick(tools.Draw{Kind: kind}, a))
	}
	for i, name := range []string{"whole", "half", "quarter"} {
		actions = append(actions, Action{
			ID: "snap-" + name, Label: "Snap to " + name + " cells", StartsGroup: i == 0,
			Checked: func(*Tab) bool { return w.Settings.Snap == settings.SnapSteps[i] },
			Run:     func(*Tab) { w.Settings.Snap = settings.SnapSteps[i] },
		})
	}
	return inMenu("Tools", append(actions, Action{
		ID: "snap", Label: "Next snap step", Help: "Whole, half or quarter cells. Hold Ctrl to drag freely.", Keys: keys("Q"),
		Run: func(*Tab) {
			w.Settings.Snap = settings.SnapSteps[(slices.Index(settings.SnapSteps, w.Settings.Snap)+1)%len(settings.SnapSteps)]
		},
	})...)
}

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
		toggle(
			Action{ID: "wheel-zooms", Label: "The wheel zooms", Help: "Without this it pans, and zooms with Ctrl."},
			&w.Settings.WheelZooms,
		),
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
		toggle(
			Action{
				ID: "piano-roll", Label: "Piano roll", Help: "Opens the current character's inputs for editing.",
				Keys: keys("K"),
			},
			&w.PianoRoll,
		),
		toggle(Action{ID: "paths", Label: "Paths", Keys: keys("H"), StartsGroup: true}, &w.Settings.ShowPaths),
		toggle(
			Action{
				ID: "jump-arc", Label: "Jump arc", Help: "A running jump from the ground under the pointer.", Keys: keys("J"),
			},
			&w.Settings.ShowJumpArc,
		),
		toggle(
			Action{
				ID: "onion-skins", Label: "Onion skins", Help: "The characters just before and after the playhead.",
				Keys: keys("O"),
			},
			&w.Settings.ShowOnionSkins,
		),
		w.shapesAction(),
		toggle(Action{ID: "ghosts", Label: "Alternative takes as ghosts"}, &w.Settings.ShowAlternatives),
		w.dockAction(
			Action{
				ID: "profiler", Label: "Profiler", Help: "The time of each tick, by system.", Keys: keys("F3"),
				StartsGroup: true,
			},
			ProfilerDock,
		),
		w.dockAction(
			Action{
				ID: "debugger", Label: "Entity debugger", Help: "The living bodies, and a switch for each system.",
				Keys: keys("F4"),
			},
			DebuggerDock,
		),
		toggle(Action{ID: "light-theme", Label: "Light theme", StartsGroup: true}, &w.Settings.LightTheme),
	)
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

func (w *Workspace) dockAction(a Action, dock Dock) Action {
	a.Checked = func(*Tab) bool { return w.Dock == dock }
	a.Run = func(*Tab) {
		if w.Dock == dock {
			w.Dock = NoDock
		} else {
			w.Dock = dock
		}
		for _, t := range w.Tabs {
			if w.Dock == NoDock {
				t.SetSystemsOff(nil)
			}
		}
	}
	return a
}
