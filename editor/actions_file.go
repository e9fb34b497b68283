package editor

import (
	"path/filepath"
	"slices"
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
				Run: func(*Tab) { w.activateNext(1) },
			},
			Action{
				ID: "previous-tab", Label: "Previous tab", Keys: keys("Ctrl+PageUp", "Ctrl+Shift+Tab"),
				Run: func(*Tab) { w.activateNext(-1) },
			},
			Action{ID: "close", Label: "Close tab", Keys: keys("Ctrl+W"), Run: w.Close},
			Action{ID: "quit", Label: "Quit", Keys: keys("Ctrl+Q"), StartsGroup: true, Run: func(*Tab) { w.Quit() }},
		),
	)
}
