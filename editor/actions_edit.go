package editor

import (
	"slices"
	"strings"

	"retake/editor/host"
	"retake/editor/tools"
	"retake/sim"
)

func selects(least int) func(*Tab) bool {
	return func(t *Tab) bool { return len(t.Selected()) >= least }
}

// selectsShapes is for what works on entities and on cells alike.
func selectsShapes(t *Tab) bool { return t.HasCells() || len(t.Selected()) > 0 }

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
			WhileRecording: true, Run: func(*Tab) { w.escape() },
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
		nudges = append(nudges,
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
		align("left edges", tools.Horizontal, tools.AlignLow),
		align("centres", tools.Horizontal, tools.AlignMiddle),
		align("right edges", tools.Horizontal, tools.AlignHigh),
		align("bottoms", tools.Vertical, tools.AlignLow),
		align("middles", tools.Vertical, tools.AlignMiddle),
		align("tops", tools.Vertical, tools.AlignHigh),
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
