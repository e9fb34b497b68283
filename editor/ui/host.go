package ui

import (
	"retake/editor"
	"retake/sim"
)

// Clipboard implements editor.Host.
func (w *window) Clipboard() string { return w.app.Clipboard().Content() }

// SetClipboard implements editor.Host.
func (w *window) SetClipboard(text string) { w.app.Clipboard().SetContent(text) }

// Quit implements editor.Host.
func (w *window) Quit() { w.app.Quit() }

// Hear implements editor.Host.
func (w *window) Hear(world *sim.World) {
	w.listener.Hear(world, w.mixer.Play)
	w.heardTick = world.Tick()
}

// Show implements editor.Host.
func (w *window) Show(panel editor.Panel) {
	switch panel {
	case editor.CommandPalette:
		w.showCommands()
	case editor.KeySheet:
		w.showKeySheet()
	case editor.AboutBox:
		w.showAbout()
	case editor.ControlsDialog:
		w.showControls()
	case editor.OutlineSearch:
		w.left.show(outlinePage)
		w.window.Canvas().Focus(w.outline.search)
	case editor.ProblemPanel:
		w.right.show(problemPage)
	case editor.DesyncPanel:
		w.right.show(desyncPage)
	}
}
