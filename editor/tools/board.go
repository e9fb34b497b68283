// Package tools turns the mouse and commands into edits of a level and its takes.
package tools

import (
	"retake/assets/canvas"
	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/run"
	"retake/editor/settings"
	"retake/levels/project"
	"retake/sim"
)

// Hand is what the user holds, whichever level is in front.
type Hand struct {
	Tool Tool
	// Hover is the pointer while it is over the level.
	Hover *Pointer
	Paint
}

// Edit is a change of the level, for one undo step.
type Edit struct {
	Label     string
	Level     *sim.Level
	Selection document.Selection
	// Project, unless nil, replaces the level's project.
	Project *project.Project
	// MergeKey is as in document.Step.
	MergeKey int
	// RenamedFrom and RenamedTo are set where recorded tracks have to follow an id.
	RenamedFrom, RenamedTo string
}

// History takes a board's edits. It may have to finish something first, so it asks for each when it is ready.
type History struct {
	EditLevel func(prepare func() (Edit, error)) error
	EditTakes func(prepare func() (TakeEdit, error))
	Project   func() *project.Project
}

// Board is a level as the user works on it: what is in view, and what is selected, locked and hidden.
type Board struct {
	// Locked entities cannot be picked or changed; Hidden ones are not drawn either. Neither is saved.
	Locked, Hidden map[string]bool
	// Character is the one whose take the take commands work on, counted from 0.
	Character int
	// TickRange is the part of that take that is selected. Ticks and entities are never selected together.
	TickRange run.TickRange
	// InspectsProject puts the project in the inspector, in the level's place.
	InspectsProject bool
	View

	// mergeKey is that of the slide under way.
	mergeKey  int
	selection document.Selection
	selected  selectedCache
	cells     cellSelection
	// selections counts the times that the user has selected.
	selections int
	art        artFocus

	run      *run.Run
	history  History
	hand     *Hand
	user     *host.Prompter
	settings *settings.Settings
}

// View is the camera, with what the viewport is to do with it.
type View struct {
	Camera canvas.Camera
	// CameraGoal, when set, is a box that the viewport brings into view and then clears.
	CameraGoal *CameraGoal
	// Following keeps the current character in view.
	Following bool
	// Fitted keeps the whole level in view, until the user moves the camera.
	Fitted bool
}

// CameraGoal is a request to the viewport.
type CameraGoal struct {
	Box sim.Box
	// Fit also zooms in as far as the box allows.
	Fit bool
}

// FitLevel brings the whole level into view.
func (v *View) FitLevel() { v.Fitted, v.CameraGoal = true, nil }

// NewBoard works on what a run shows.
func NewBoard(shown *run.Run, history History, hand *Hand, user *host.Prompter, settings *settings.Settings) *Board {
	return &Board{
		Locked: map[string]bool{}, Hidden: map[string]bool{}, View: View{Fitted: true}, selections: 1,
		run: shown, history: history, hand: hand, user: user, settings: settings,
	}
}

// edit makes one undo step of what a function changes. A refusal is shown, so callers may ignore it.
func (b *Board) edit(label string, apply func(c *Edit) error) error {
	mergeKey := b.mergeKey
	return b.history.EditLevel(func() (Edit, error) {
		c := Edit{Label: label, Level: b.run.Level(), Selection: b.selection, MergeKey: mergeKey}
		err := apply(&c)
		return c, err
	})
}

// EditLevel is edit for a change that knows nothing of the selection.
func (b *Board) EditLevel(label string, change func(*sim.Level) *sim.Level) error {
	return b.edit(label, func(c *Edit) error {
		c.Level = change(c.Level)
		return nil
	})
}
