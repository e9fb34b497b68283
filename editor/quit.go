package editor

import (
	"slices"

	"retake/editor/folder"
)

// Quit asks about the unsaved runs, and each unsaved tab in turn. Backing out of any leaves them all as they are.
func (w *Workspace) Quit() { w.whenRunsAreSafe(func() { w.quitAfter(w.Tabs) }) }

func (w *Workspace) quitAfter(tabs []*Tab) {
	if len(tabs) > 0 {
		askedLater := slices.ContainsFunc(tabs[1:], func(t *Tab) bool { return t.Doc == tabs[0].Doc })
		w.whenSafe(tabs[0], askedLater, func() { w.quitAfter(tabs[1:]) })
		return
	}
	w.quitAfterFolders(w.folders)
}

func (w *Workspace) quitAfterFolders(folders []*folder.Folder) {
	if len(folders) > 0 {
		w.whenFolderSafe(folders[0], func() { w.quitAfterFolders(folders[1:]) })
		return
	}
	for _, f := range w.folders {
		w.discard(f)
	}
	for _, t := range append(slices.Clone(w.Tabs), w.Tab) {
		w.vault.Drop(&t.Recovery)
	}
	for _, recovery := range w.unshown {
		w.vault.Drop(recovery)
	}
	for _, run := range w.runs.list {
		w.vault.Drop(&run.recovery)
	}
	if w.Game == nil {
		w.rememberTabs()
	} else {
		w.SaveSettings()
	}
	w.Host.Quit()
}
