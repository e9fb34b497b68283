package editor

import (
	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// State is one version of a document: the level, with its takes and bookmarks.
// Its parts never change, so a history of states is cheap and can be read from any goroutine.
type State struct {
	Level     *sim.Level
	Recording *timeline.Recording

	// levelSource and replaySource are the files that this version grew from.
	levelSource  *levels.File
	replaySource *replaySource
}

func (s State) withRecording(recording *timeline.Recording) State {
	s.Recording = recording
	return s
}

type step struct {
	label string
	state State
	// selectedBefore and selectedAfter put undo and redo back on what they changed.
	selectedBefore, selectedAfter Selection
}

// history is a document's one line of undo steps.
type history struct {
	// steps[0] is the state as opened.
	steps []step
	place int
	// mergeKey lets a run of like edits, such as nudges, count as one step.
	mergeKey string
}

func (h *history) current() State { return h.steps[h.place].state }

func (h *history) push(s step, mergeKey string) {
	if mergeKey != "" && mergeKey == h.mergeKey {
		s.selectedBefore = h.steps[h.place].selectedBefore
		h.place--
	}
	clear(h.steps[h.place+1:])
	h.steps = append(h.steps[:h.place+1], s)
	h.place++
	h.mergeKey = mergeKey
}

// UndoLabel names the step that Undo would take back, or is empty.
func (t *Tab) UndoLabel() string {
	if t.draft != nil {
		return t.draft.label
	}
	return t.history.steps[t.history.place].label
}

// RedoLabel names the step that Redo would repeat, or is empty.
func (t *Tab) RedoLabel() string {
	if h := &t.history; h.place+1 < len(h.steps) {
		return h.steps[h.place+1].label
	}
	return ""
}

// Undo takes back one step.
func (t *Tab) Undo() {
	if t.Live() && t.draft.idle() { // It makes no step, so the one before it must stay.
		t.cancelRecording()
		return
	}
	t.finishPending()
	if h := &t.history; h.place > 0 {
		undone := h.steps[h.place]
		t.goToStep(h.place - 1)
		t.Select(undone.selectedBefore)
		t.workspace.Say("Undid: " + undone.label)
	}
}

// Redo repeats one step.
func (t *Tab) Redo() {
	t.finishPending()
	if h := &t.history; h.place+1 < len(h.steps) {
		t.goToStep(h.place + 1)
		t.Select(h.steps[h.place].selectedAfter)
		t.workspace.Say("Redid: " + h.steps[h.place].label)
	}
}

// goToStep ends a proposal where the takes change, since it carries their bookmarks, alternatives and ids.
func (t *Tab) goToStep(place int) {
	h := &t.history
	if h.steps[place].state.Recording != h.current().Recording {
		t.dropProposal()
	}
	h.place, h.mergeKey = place, ""
}
