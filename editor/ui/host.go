package ui

import (
	"retake/editor/host"
	"retake/sim"
)

// Clipboard implements host.Host.
func (w *window) Clipboard() string { return w.app.Clipboard().Content() }

// SetClipboard implements host.Host.
func (w *window) SetClipboard(text string) { w.app.Clipboard().SetContent(text) }

// Quit implements host.Host.
func (w *window) Quit() { w.app.Quit() }

// Hear implements host.Host.
func (w *window) Hear(world *sim.World) {
	w.listener.Hear(world, w.mixer.Play)
	w.heardTick = world.Tick()
}

// Show implements host.Host.
func (w *window) Show(panel host.Panel) {
	switch panel {
	case host.CommandPalette:
		w.showCommands()
	case host.KeySheet:
		w.showKeySheet()
	case host.KeysDialog:
		w.showKeysDialog()
	case host.AboutBox:
		w.showAbout()
	case host.ControlsDialog:
		w.showControls()
	case host.ImportDialog:
		w.showImport()
	case host.OutlineSearch:
		w.left.show(outlinePage)
		w.canvas().Focus(w.outline.search)
	case host.ProblemPanel:
		w.right.show(problemPage)
	case host.LevelPanel, host.TriagePanel:
		w.folder.showsReplays = panel == host.TriagePanel
		w.left.show(levelPage)
	case host.InspectorPanel:
		w.right.show(inspectorPage)
	case host.DesyncPanel:
		w.right.show(desyncPage)
	}
}
