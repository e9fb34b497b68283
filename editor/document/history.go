package document

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
)

// Step is an entry of the undo history.
type Step struct {
	Label string
	State State
	// SelectedBefore and SelectedAfter put undo and redo back on what they changed.
	SelectedBefore, SelectedAfter Selection
	// MergeKey, unless 0, lets a run of steps with the same one, such as nudges, count as one.
	MergeKey int
	// Undo and Redo are set for a step that also did something on disk, such as deleting a level.
	Undo, Redo func() error

	// serial orders the steps of all documents.
	serial int64
	// together lists the documents that made the step as one.
	together []*Document
}

var lastSerial atomic.Int64

// history is a document's one line of undo steps.
type history struct {
	// steps[0] is the state as opened.
	steps    []Step
	place    int
	mergeKey int
	// displaced is what could be redone before the step with mergeKey was made, for Retract to bring back.
	displaced []Step
}

// State is the present one.
func (h *history) State() State { return h.steps[h.place].State }

// Untouched reports whether there has never been a step.
func (h *history) Untouched() bool { return len(h.steps) == 1 }

func (h *history) push(step Step) {
	if step.MergeKey != 0 && step.MergeKey == h.mergeKey {
		step.SelectedBefore = h.steps[h.place].SelectedBefore
		h.place--
	} else if step.MergeKey != 0 {
		h.displaced = slices.Clone(h.steps[h.place+1:])
	}
	clear(h.steps[h.place+1:])
	h.steps = append(h.steps[:h.place+1], step)
	h.place++
	h.mergeKey = step.MergeKey
}

// Commit adds a step, unless it changes nothing.
func (d *Document) Commit(step Step) { CommitTogether(step, map[*Document]State{d: step.State}) }

// CommitTogether adds one step to several documents, unless it changes none. Undoing it in any undoes it in all.
func CommitTogether(step Step, states map[*Document]State) {
	step.serial, step.together = lastSerial.Add(1), slices.Collect(maps.Keys(states))
	changes := func(d *Document) bool { return !states[d].equal(d.State()) }
	if step.Undo == nil && !slices.ContainsFunc(step.together, changes) {
		return
	}
	for _, d := range step.together {
		step.State = states[d]
		d.push(step)
		d.entangled = d.entangled || len(states) > 1
	}
}

// Retract drops the last step, here or in the project, if it has that merge key. What could be redone before it
// can be redone again.
func (d *Document) Retract(mergeKey int) (dropped bool) {
	if d.mergeKey != mergeKey {
		return d.Project != nil && d.Project.Retract(mergeKey)
	}
	for _, other := range d.steps[d.place].together {
		other.steps = append(other.steps[:other.place], other.displaced...)
		other.place, other.mergeKey = other.place-1, 0
	}
	return true
}

// The ways along a history.
const (
	back    = 0
	forward = 1
)

// beside is the step that leads to the present state or from it. It has no Label where there is none.
func (h *history) beside(way int) Step {
	if h.place+way == len(h.steps) {
		return Step{}
	}
	return h.steps[h.place+way]
}

// next is the step to undo or redo: the document's or its project's, whichever is nearer in time.
func (d *Document) next(way int) Step {
	own := d.beside(way)
	if d.Project == nil {
		return own
	}
	shared := d.Project.beside(way)
	nearer := shared.serial > own.serial
	if way == forward {
		nearer = !nearer
	}
	if own.Label == "" || shared.Label != "" && nearer {
		return shared
	}
	return own
}

// UndoLabel names the step that Undo would take back, or is empty.
func (d *Document) UndoLabel() string { return d.next(back).Label }

// RedoLabel names the step that Redo would repeat, or is empty.
func (d *Document) RedoLabel() string { return d.next(forward).Label }

// Undo takes back a step, and returns it. That has no Label where there is none.
func (d *Document) Undo() (Step, error) { return d.move(back, d.next(back).Undo) }

// Redo repeats a step, as Undo takes one back.
func (d *Document) Redo() (Step, error) { return d.move(forward, d.next(forward).Redo) }

func (d *Document) move(way int, onDisk func() error) (Step, error) {
	step := d.next(way)
	for _, other := range step.together {
		if other.beside(way).serial != step.serial {
			const why = "%q also changed %s, which has been edited since; undo that first"
			return Step{}, fmt.Errorf(why, step.Label, other.Name())
		}
	}
	if onDisk != nil {
		if err := onDisk(); err != nil {
			return Step{}, err
		}
	}
	for _, other := range step.together {
		other.place, other.mergeKey = other.place+2*way-1, 0
		other.entangled = other.entangled || len(step.together) > 1
	}
	return step, nil
}
