package editor

import "slices"

func (w *Workspace) kindActions() []Action {
	defined := func(t *Tab) bool { return t.KindInUse() != nil && !t.KindInUse().IsBuiltIn() }
	named := func(t *Tab) string { return t.KindInUse().Name }
	return slices.Concat(
		inMenu("Edit/Prefab",
			Action{
				ID: "make-prefab", Label: "Make a prefab…", Help: "Of the selection, with its wiring.", Keys: keys("Ctrl+P"),
				Enabled: selects(1), Run: (*Tab).AskPrefab,
			},
			Action{
				ID: "open-prefab", Label: "Edit in place", Help: "Every copy follows.", Keys: keys("Ctrl+E"),
				Enabled: func(t *Tab) bool { return t.SelectedInstance() != nil }, Run: (*Tab).OpenPrefab,
			},
			Action{
				ID: "unpack", Label: "Unpack", Help: "Turns a copy of a prefab into loose entities.",
				Keys: keys("Ctrl+Shift+P"), Enabled: (*Tab).CanUnpack, Run: (*Tab).Unpack,
			},
		),
		inMenu("Edit", Action{
			ID: "room", Label: "Add or remove room…", Help: "On any side of the level, with no desync.", Run: (*Tab).AskRoom,
		}),
		inMenu("Project",
			Action{
				ID: "new-kind", Label: "New kind…", Help: "Such as a coin or a dialogue trigger.", StartsGroup: true,
				Run: (*Tab).AskNewKind,
			},
			Action{
				ID: "edit-kind", Label: "Edit the kind…", Help: "Its name, defaults and fields.", Detail: named,
				Enabled: func(t *Tab) bool { return t.KindInUse() != nil }, Run: func(t *Tab) { t.AskKind(t.KindInUse()) },
			},
			Action{
				ID: "delete-kind", Label: "Delete the kind…", Help: "Says first who uses it.", Detail: named,
				Enabled: defined, Run: func(t *Tab) { t.AskToDeleteKind(t.KindInUse()) },
			},
		),
	)
}
