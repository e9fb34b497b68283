// Package tools turns the mouse and commands into edits of a level and its takes.
package tools

import (
	"iter"
	"slices"

	"retake/assets/canvas"
	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/run"
	"retake/editor/settings"
	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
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
	// Project is the level's, or nil.
	Project *project.Project
	// Elsewhere is what the project's other levels undergo.
	Elsewhere []LevelChange
	// MergeKey is as in document.Step.
	MergeKey int
	// Tracks is what the level's recordings undergo, so that they follow new ids and places.
	Tracks []func(*timeline.Recording) *timeline.Recording

	// gone holds what is deleted, so that an opened prefab can lose those members.
	gone document.Selection
	// sparesPrefab keeps the edit out of an opened prefab's definition.
	sparesPrefab bool
}

// LevelChange returns a changed level, and the ids that have changed in it.
type LevelChange func(*sim.Level) (*sim.Level, sim.Renames)

// Regroup takes a level in which entities have other ids, and has the tracks follow.
func (c *Edit) Regroup(level *sim.Level, ids sim.Renames) {
	c.Level = level
	if len(ids) > 0 {
		c.Tracks = append(c.Tracks, func(r *timeline.Recording) *timeline.Recording { return r.Following(level, ids) })
	}
}

func (c *Edit) shiftTracks(m sim.Margins) {
	if m != (sim.Margins{}) {
		c.Tracks = append(c.Tracks, func(r *timeline.Recording) *timeline.Recording { return r.WithMargins(m) })
	}
}

// History takes a board's edits. It may have to finish something first, so it asks for each when it is ready.
type History struct {
	EditLevel func(prepare func() (Edit, error)) error
	EditTakes func(prepare func() (TakeEdit, error))
	Project   func() *project.Project
	// Retract takes back the step of a merge key as if it had never been made, or else runs otherwise.
	Retract func(mergeKey int, otherwise func())
	// OtherLevels gives those of the project, by name.
	OtherLevels func() iter.Seq2[string, *sim.Level]
}

// Board is a level as the user works on it: what is in view, and what is selected.
type Board struct {
	// Character is the one whose take the take commands work on, counted from 0.
	Character int
	// TickRange is the part of that take that is selected. Ticks and entities are never selected together.
	TickRange run.TickRange
	// InspectsProject puts the project in the inspector, in the level's place.
	InspectsProject bool
	View

	// opened is the id of the instance that Opened returns.
	opened string
	// inspectsKindOf is the id of the entity in whose place the inspector shows its kind.
	inspectsKindOf string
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
	// BeforeTake is the view to go back to, where a recording has zoomed in.
	BeforeTake *View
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
		View: View{Fitted: true}, selections: 1,
		run: shown, history: history, hand: hand, user: user, settings: settings,
	}
}

// edit makes one undo step of what a function changes. A refusal is shown, so callers may ignore it.
func (b *Board) edit(label string, apply func(c *Edit) error) error {
	mergeKey := b.mergeKey
	return b.history.EditLevel(func() (Edit, error) {
		before := b.run.Level()
		c := Edit{Label: label, Level: before, Project: b.Project(), Selection: b.selection, MergeKey: mergeKey}
		err := apply(&c)
		if err == nil {
			err = b.redefine(&c, before)
		}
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

// editCopy is EditLevel for a change that sets fields of the level, or changes its pictures, in place.
func (b *Board) editCopy(label string, change func(*sim.Level)) error {
	return b.EditLevel(label, func(level *sim.Level) *sim.Level {
		changed := *level
		changed.Scenery.Pictures = slices.Clone(level.Scenery.Pictures)
		change(&changed)
		return &changed
	})
}
