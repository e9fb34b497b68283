package tab

import (
	"fmt"

	"retake/editor/document"
	"retake/editor/tools"
	"retake/levels"
	"retake/timeline"
)

// editLevel refuses an edit that would leave a level that cannot be opened again.
// It returns that refusal, unless the edit has to wait.
func (t *Tab) editLevel(prepare func() (tools.Edit, error)) (err error) {
	t.WhenIdle(func() { err = t.shared.Refuse(t.commitLevel(prepare)) })
	return err
}

func (t *Tab) commitLevel(prepare func() (tools.Edit, error)) error {
	edit, err := prepare()
	if err != nil {
		return err
	}
	states := changes{}
	if !edit.Project.Equal(t.project()) {
		states[t.Doc.Project] = t.Doc.Project.State().WithProject(edit.Project)
	}
	if err := states.add(t.Doc, edit); err != nil {
		return err
	}
	if edit.Elsewhere != nil {
		for _, doc := range t.shared.LevelsBeside(t) {
			there := tools.Edit{Level: doc.Level()}
			for _, change := range edit.Elsewhere {
				there.Regroup(change(there.Level))
			}
			if err := states.add(doc, there); err != nil {
				return fmt.Errorf("in %s: %w", doc.Name(), err)
			}
		}
	}
	if edit.Tracks != nil {
		t.StopWatching() // Its tracks go by the old ids and places.
	}
	document.CommitTogether(document.Step{
		Label: edit.Label, MergeKey: edit.MergeKey, SelectedBefore: t.Selection(), SelectedAfter: edit.Selection,
	}, states)
	t.KeepSelected(edit.Selection)
	return nil
}

func (t *Tab) retract(mergeKey int, otherwise func()) {
	t.WhenIdle(func() {
		if !t.Doc.Retract(mergeKey) {
			otherwise()
		}
	})
}

// changes holds the new states of the documents that an edit changes.
type changes map[*document.Document]document.State

// add refuses a level that is wrong, even where that comes from its project alone.
func (c changes) add(doc *document.Document, edit tools.Edit) error {
	before, level := doc.Level(), edit.Level
	if level.Equal(before) {
		return nil
	}
	if err := levels.Validate(level); err != nil {
		return err
	}
	if e := level.FirstPlaceholder(); e != nil && before.FirstPlaceholder() == nil {
		return fmt.Errorf("%s could not be read any more: %s", e.ID, e.Kind.Missing.Reason)
	}
	state := doc.State()
	if !level.StatesTheSame(before) {
		state = state.WithLevel(level)
		c[doc] = state
	}
	for _, r := range doc.Replays() {
		for _, follow := range edit.Tracks {
			state = state.WithRecording(r, follow(state.Recording(r)))
			c[doc] = state
		}
	}
	return nil
}

func (t *Tab) editTakes(prepare func() (tools.TakeEdit, error)) {
	t.WhenIdle(t.settling(func() {
		switch edit, err := prepare(); {
		case t.shared.Refuse(err) != nil || edit.Label == "":
		case edit.Take != nil || edit.Accept:
			t.beginStoring(t.newStoring(edit))
		default:
			t.commitRecording(edit.Label, t.changedBy(edit))
		}
	}))
}

func (t *Tab) changedBy(edit tools.TakeEdit) *timeline.Recording {
	changed := *t.stored()
	if edit.Change != nil {
		edit.Change(&changed)
	}
	return &changed
}

func (t *Tab) commitRecording(label string, recording *timeline.Recording) {
	if t.stored().Win != nil && recording.Win == nil {
		t.shared.Warn("The recording no longer reaches the goal. Undo brings the win back.")
	}
	t.Doc.Commit(document.Step{
		Label: label, State: t.Doc.State().WithRecording(t.Replay, recording),
		SelectedBefore: t.Selection(), SelectedAfter: t.Selection(),
	})
}

// UndoLabel names what Undo would take back, or is empty.
func (t *Tab) UndoLabel() string {
	switch a := (*t.beneath()).(type) {
	case *recording:
		return a.label
	case *storing:
		return a.Label
	}
	return t.Doc.UndoLabel()
}

// Undo takes back one step.
func (t *Tab) Undo() {
	if take, live := t.activity.(*recording); live && take.Untouched() { // It makes no step, so the one before it stays.
		t.cancelRecording(take)
		return
	}
	t.WhenIdle(func() {
		if step, err := t.Doc.Undo(); t.shared.Refuse(err) == nil && step.Label != "" {
			t.Select(step.SelectedBefore)
			t.shared.Say("Undid: " + step.Label)
		}
	})
}

// Redo repeats one step.
func (t *Tab) Redo() {
	t.WhenIdle(func() {
		if step, err := t.Doc.Redo(); t.shared.Refuse(err) == nil && step.Label != "" {
			t.Select(step.SelectedAfter)
			t.shared.Say("Redid: " + step.Label)
		}
	})
}
