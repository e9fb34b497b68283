package tab

import (
	"cmp"
	"time"

	"retake/editor/run"
	"retake/editor/tools"
	"retake/sim"
	"retake/timeline"
)

// storing plays a change of takes to its end for its tracks, a little in each frame, and then puts it into the history.
type storing struct {
	tools.TakeEdit
	// level is what the tracks are of, whatever is dragged meanwhile.
	level *sim.Level
	// played marks a take that came from the pad.
	played bool
	// before holds the desyncs from before the edit, which it must not hide.
	// To find them, the unedited take plays first; it is nil from then on.
	before   []timeline.Desync
	unedited *timeline.Take
}

func (s *storing) show(subject run.Subject) run.Subject {
	subject.Level, subject.Draft = s.level, cmp.Or(s.unedited, s.Take)
	return subject
}

func (t *Tab) newStoring(edit tools.TakeEdit) *storing {
	s := &storing{TakeEdit: edit, level: t.Level()}
	s.unedited = &timeline.Take{Character: t.Character, Inputs: t.stored().Cast()[t.Character]}
	t.findBefore(s)
	return s
}

// findBefore does nothing until the unedited takes have been played to their end.
func (t *Tab) findBefore(s *storing) {
	if line := t.Timeline(); s.Take != nil && line.Filled() >= t.stored().Len() {
		s.before, s.unedited = t.stored().Desyncs(line, 0), nil
	}
}

func (t *Tab) beginStoring(s *storing) {
	t.activity = s
	t.store(time.Now().Add(t.shared.Runner.Briefly))
}

// Storing reports whether a change of takes is being simulated for the history.
func (t *Tab) Storing() bool {
	_, ok := (*t.beneath()).(*storing)
	return ok
}

// store goes on until a deadline, and reports whether the change has got into the history.
func (t *Tab) store(deadline time.Time) (stored bool) {
	s, ok := (*t.beneath()).(*storing)
	if !ok {
		return false
	}
	if s.unedited != nil {
		if !t.FillUntil(t.stored().Len(), deadline) {
			return false
		}
		t.findBefore(s)
	}
	line := t.Timeline()
	if !t.FillUntil(max(line.Cast().Len(), t.stored().RecordedGoalTick()), deadline) {
		return false
	}
	recording := t.changedBy(s.TakeEdit)
	switch {
	case s.Accept:
		recording = recording.AcceptedOn(line)
	case s.played:
		recording = recording.WithTakeOn(line, *s.Take)
	default:
		recording = recording.WithEditedTakeOn(line, *s.Take, s.before)
	}
	*t.beneath() = idle{}
	t.commitRecording(s.Label, recording)
	return true
}

// StopWork stops the simulation, and gives up an edit of inputs that is not stored yet. A take that was played stays.
func (t *Tab) StopWork() {
	if s, ok := (*t.beneath()).(*storing); ok && !s.played {
		*t.beneath(), t.waiting = idle{}, nil
		t.shared.Say("Stopped: " + s.Label)
	}
	t.Timeline() // Going back to the old takes would start it again.
	t.StopFilling()
}

// Draft is the take that is on its way into the history. It has no inputs where there is none.
func (t *Tab) Draft() timeline.Take {
	switch a := (*t.beneath()).(type) {
	case *recording:
		if !a.Untouched() {
			return a.Take
		}
	case *storing:
		if a.Take != nil {
			return *a.Take
		}
	}
	return timeline.Take{}
}
