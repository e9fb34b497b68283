package tab

import (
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
	states := map[*document.Document]document.State{}
	if edit.Project != nil && !edit.Project.Equal(t.project()) {
		states[t.Doc.Project] = t.Doc.Project.State().WithProject(edit.Project)
	}
	if !edit.Level.Equal(t.Doc.Level()) {
		if err := levels.Validate(edit.Level); err != nil {
			return err
		}
		states[t.Doc] = t.renamed(edit).WithLevel(edit.Level)
	}
	document.CommitTogether(document.Step{
		Label: edit.Label, MergeKey: edit.MergeKey, SelectedBefore: t.Selection(), SelectedAfter: edit.Selection,
	}, states)
	t.KeepSelected(edit.Selection)
	return nil
}

// renamed is the present state, with recorded tracks under the id that an edit gives their entity.
func (t *Tab) renamed(edit tools.Edit) document.State {
	state := t.Doc.State()
	if edit.RenamedTo != "" {
		t.StopWatching() // Its tracks go by the old id.
		for _, r := range t.Doc.Replays() {
			state = state.WithRecording(r, state.Recording(r).Renamed(edit.RenamedFrom, edit.RenamedTo))
		}
	}
	return state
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
