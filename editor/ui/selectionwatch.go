package ui

import (
	"maps"

	"retake/editor"
	"retake/editor/document"
	"retake/sim"
	"retake/timeline"
)

// selectionWatch brings the inspector forward when the user selects an entity.
type selectionWatch struct {
	window *window

	tab        *editor.Tab
	selection  document.Selection
	selections int
	level      *sim.Level
	recording  *timeline.Recording
}

func (s *selectionWatch) sync() {
	w, t := s.window, s.window.tab()
	other := !maps.Equal(t.Selection(), s.selection)
	// Undo also selects again, but it changes the level or the takes.
	again := t.Selections() != s.selections && t.Level() == s.level && t.Recording() == s.recording
	if t == s.tab && len(t.Selected()) > 0 && (other || again) && !w.right.asked {
		w.right.show(inspectorPage)
	}
	if other && len(t.Selected()) > 0 {
		t.ChooseScope(0) // Or an edit that is meant for one entity would reach its whole kind.
	}
	w.right.asked = false
	*s = selectionWatch{w, t, t.Selection(), t.Selections(), t.Level(), t.Recording()}
}
