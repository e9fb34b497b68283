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
	state := t.Doc.State()
	if err != nil {
		return err
	}
	if !edit.Level.Equal(state.Level()) {
		if err := levels.Validate(edit.Level); err != nil {
			return err
		}
		state = state.WithLevel(edit.Level)
	}
	if edit.RenamedTo != "" {
		t.StopWatching() // Its tracks go by the old id.
		for _, r := range t.Doc.Replays() {
			state = state.WithRecording(r, state.Recording(r).Renamed(edit.RenamedFrom, edit.RenamedTo))
		}
	}
	t.Doc.Commit(document.Step{
		Label: edit.Label, State: state, MergeKey: edit.MergeKey,
		SelectedBefore: t.Selection(), SelectedAfter: edit.Selection,
	})
	t.KeepSelected(edit.Selection)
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
		if step, ok := t.Doc.Undo(); ok {
			t.Select(step.SelectedBefore)
			t.shared.Say("Undid: " + step.Label)
		}
	})
}

// Redo repeats one step.
func (t *Tab) Redo() {
	t.WhenIdle(func() {
		if step, ok := t.Doc.Redo(); ok {
			t.Select(step.SelectedAfter)
			t.shared.Say("Redid: " + step.Label)
		}
	})
}
