package editor

import (
	"path/filepath"
	"slices"
	"strconv"

	"retake/editor/folder"
	"retake/editor/host"
	"retake/levels"
	"retake/levels/textfile"
)

func (w *Workspace) projectActions() []Action {
	return inMenu("Project",
		Action{
			ID: "add-level", Label: "Add a level…", Enabled: ownsProject,
			Run: func(t *Tab) {
				f := w.folderOf(t)
				number := len(folder.LevelsIn(f.Root, f.Project.Defines())) + 1
				path := filepath.Join(f.Root, "level-"+strconv.Itoa(number)+levels.Extensions[0])
				w.askLevelName(t, "Add a level", textfile.FreePath(path), w.addLevel)
			},
		},
		Action{
			ID: "rename-level", Label: "Rename the level…", Help: "Its replays follow.", Enabled: isProjectLevel,
			Run: func(t *Tab) {
				w.askLevelName(t, "Rename the level", t.Doc.Path(), func(name string) error { return w.renameLevel(t, name) })
			},
		},
		Action{
			ID: "duplicate-level", Label: "Duplicate the level…", Enabled: isProjectLevel,
			Run: func(t *Tab) {
				duplicate := func(name string) error { return w.duplicateLevel(t, name) }
				w.askLevelName(t, "Duplicate the level", textfile.FreePath(t.Doc.Path()), duplicate)
			},
		},
		Action{
			ID: "level-earlier", Label: "Play the level earlier", Enabled: isProjectLevel,
			Run: func(t *Tab) { w.ShiftLevel(t.Doc.Path(), -1) },
		},
		Action{
			ID: "level-later", Label: "Play the level later", Enabled: isProjectLevel,
			Run: func(t *Tab) { w.ShiftLevel(t.Doc.Path(), 1) },
		},
		Action{
			ID: "delete-level", Label: "Delete the level", Help: "With its replays. Undo brings them back.",
			Enabled: isProjectLevel, Run: w.deleteLevel,
		},
		Action{
			ID: "inspect-project", Label: "Name and tuning", Help: "Shows the project in the inspector.", StartsGroup: true,
			Enabled: func(t *Tab) bool { return t.Doc.Project != nil },
			Run: func(t *Tab) {
				t.Select(nil)
				t.InspectsProject = true
				w.Show(host.InspectorPanel)
				w.Show(host.LevelPanel)
			},
		},
		Action{
			ID: "repair-all", Label: "Repair all", Help: "Mends every replay in the list of levels that has desyncs.",
			Keys: keys("Shift+F9"), Run: w.repairAll,
			Enabled: func(t *Tab) bool { return ownsProject(t) && w.Runner.Shown() == nil },
		},
	)
}

func (w *Workspace) askLevelName(t *Tab, title, path string, accept func(name string) error) {
	name := folder.NameIn(w.folderOf(t).Root, path)
	const help = "A file's name, such as intro or caves/deep."
	t.WhenSettled(func() { w.AskText(host.TextRequest{Title: title, Help: help, Text: name, Accept: accept}) })
}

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
