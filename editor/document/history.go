package document

// Step is an entry of the undo history.
type Step struct {
	Label string
	State State
	// SelectedBefore and SelectedAfter put undo and redo back on what they changed.
	SelectedBefore, SelectedAfter Selection
	// MergeKey, unless 0, lets a run of steps with the same one, such as nudges, count as one.
	MergeKey int
}

// history is a document's one line of undo steps.
type history struct {
	// steps[0] is the state as opened.
	steps    []Step
	place    int
	mergeKey int
}

// State is the present one.
func (h *history) State() State { return h.steps[h.place].State }

// Untouched reports whether there has never been a step.
func (h *history) Untouched() bool { return len(h.steps) == 1 }

// Commit adds a step, unless it changes nothing.
func (h *history) Commit(step Step) {
	if step.State.equal(h.State()) {
		return
	}
	if step.MergeKey != 0 && step.MergeKey == h.mergeKey {
		step.SelectedBefore = h.steps[h.place].SelectedBefore
		h.place--
	}
	clear(h.steps[h.place+1:])
	h.steps = append(h.steps[:h.place+1], step)
	h.place++
	h.mergeKey = step.MergeKey
}

// UndoLabel names the step that Undo would take back, or is empty.
func (h *history) UndoLabel() string { return h.steps[h.place].Label }

// RedoLabel names the step that Redo would repeat, or is empty.
func (h *history) RedoLabel() string {
	if h.place+1 == len(h.steps) {
		return ""
	}
	return h.steps[h.place+1].Label
}

// Undo takes back a step, if there is one.
func (h *history) Undo() (undone Step, ok bool) {
	if h.place == 0 {
		return Step{}, false
	}
	h.place, h.mergeKey = h.place-1, 0
	return h.steps[h.place+1], true
}

// Redo repeats a step, if there is one.
func (h *history) Redo() (redone Step, ok bool) {
	if h.place+1 == len(h.steps) {
		return Step{}, false
	}
	h.place, h.mergeKey = h.place+1, 0
	return h.steps[h.place], true
}
