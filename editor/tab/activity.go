package tab

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"retake/editor/jobs"
	"retake/editor/run"
	"retake/editor/tools"
	"retake/levels/project"
	"retake/timeline"
)

// activity is the one thing that a tab is doing:
//
//	idle ──► recording ──► storing ──► idle
//	     ──► painting ───► storing
//	     ──► watching ───► idle
//
// A drag goes on top of idle, watching or storing.
type activity interface {
	// show lays the activity over what the history holds.
	show(run.Subject) run.Subject
}

type idle struct{}

func (idle) show(s run.Subject) run.Subject { return s }

// dragging is a gesture on the level.
type dragging struct {
	*tools.Gesture
	over activity
}

func (d *dragging) show(s run.Subject) run.Subject {
	s.Level, s.Dragging = cmp.Or(d.Preview, s.Level), d.Preview != nil
	return d.over.show(s)
}

// painting is a stroke in the piano roll.
type painting struct {
	*tools.Stroke
	then *storing
}

func (p *painting) show(s run.Subject) run.Subject {
	s.Draft = p.Edit.Take
	return s
}

// beneath points to the activity that a drag lies over or, with no drag, to the present one.
func (t *Tab) beneath() *activity {
	if drag, ok := t.activity.(*dragging); ok {
		return &drag.over
	}
	return &t.activity
}

// Idle reports whether the history holds all that the user has done. A search's result may be on show.
func (t *Tab) Idle() bool {
	switch t.activity.(type) {
	case idle, *watching:
		return true
	}
	return false
}

// LetGo ends what the user's hands are doing: it cancels a drag or a stroke, and keeps a take.
func (t *Tab) LetGo() (held bool) {
	switch a := t.activity.(type) {
	case *dragging:
		t.endDrag(a)
		a.Cancel()
	case *painting:
		t.activity = idle{}
	case *recording:
		t.StopRecording()
	default:
		return false
	}
	return true
}

// request is something that the user has asked for while takes were being stored.
type request struct {
	run func()
	// left is how much longer it waits. Any later, it would come as a surprise.
	left time.Duration
}

const patience = time.Second

var errStillStoring = errors.New("the last change of takes is still being simulated; try again when that is done")

// WhenIdle lets go, and runs something as soon as the tab is idle, or else refuses it after a second.
func (t *Tab) WhenIdle(do func()) { t.request(request{do, patience}) }

// WhenSettled is for what needs the history to be the whole truth, such as a save. It waits
// however long storing takes, and then also ends an experiment and the watching of a search's result.
func (t *Tab) WhenSettled(do func()) { t.request(request{t.settling(do), jobs.Forever}) }

func (t *Tab) settling(do func()) func() {
	return func() {
		t.StopWatching()
		t.SetSystemsOff(nil)
		do()
	}
}

func (t *Tab) request(r request) {
	t.LetGo()
	t.waiting = append(t.waiting, r)
	t.runWaiting(time.Now().Add(t.shared.Runner.Briefly))
}

// runWaiting stores until a deadline, and runs each request that no longer has to wait.
func (t *Tab) runWaiting(deadline time.Time) (changed bool) {
	changed = t.store(deadline)
	for len(t.waiting) > 0 && t.Idle() {
		next := t.waiting[0]
		t.waiting = t.waiting[1:]
		next.run()
		t.store(deadline)
		changed = true
	}
	return changed
}

// proceed is a frame's share of whatever waits.
func (t *Tab) proceed(elapsed time.Duration, deadline time.Time) (changed bool) {
	changed = t.runWaiting(deadline)
	for i := range t.waiting {
		t.waiting[i].left -= elapsed
	}
	if overdue := func(r request) bool { return r.left < 0 }; slices.ContainsFunc(t.waiting, overdue) {
		t.waiting, changed = slices.DeleteFunc(t.waiting, overdue), true
		_ = t.shared.Refuse(errStillStoring)
	}
	return t.updateWatching() || changed
}

// Press starts a gesture.
func (t *Tab) Press(p tools.Pointer) {
	t.LetGo()
	t.shared.Hover = &p
	t.activity = &dragging{t.BeginGesture(p), t.activity}
}

// Move follows the pointer, with or without a button down.
func (t *Tab) Move(p tools.Pointer) {
	t.shared.Hover = &p
	if g := t.Gesture(); g != nil {
		g.Move(p)
		t.previewProject(g.PreviewProject)
	}
}

// previewProject shows a drag of a prefab's member in every level.
func (t *Tab) previewProject(p *project.Project) {
	if t.Doc.Project != nil {
		t.Doc.Project.Preview = p
	}
}

func (t *Tab) endDrag(drag *dragging) {
	t.activity = drag.over
	t.previewProject(nil)
}

// Release ends the gesture and keeps its result.
func (t *Tab) Release(p tools.Pointer) {
	t.Move(p)
	if drag, ok := t.activity.(*dragging); ok {
		t.endDrag(drag)
		drag.Release(p)
	}
}

// Gesture is nil unless a mouse button is down on the level.
func (t *Tab) Gesture() *tools.Gesture {
	if drag, ok := t.activity.(*dragging); ok {
		return drag.Gesture
	}
	return nil
}

// BeginStroke starts editing one control of a character's take. It is nil where that cannot be done now.
func (t *Tab) BeginStroke(character int, c timeline.Control) *tools.Stroke {
	t.LetGo()
	t.runWaiting(time.Now().Add(t.shared.Runner.Briefly))
	if !t.Idle() {
		_ = t.shared.Refuse(errStillStoring)
		return nil
	}
	var stroke *tools.Stroke
	t.WhenSettled(func() {
		if begun, err := t.NewStroke(character, c); t.shared.Refuse(err) == nil {
			stroke, t.activity = begun, &painting{begun, t.newStoring(begun.Edit)}
		}
	})
	return stroke
}

// EndStroke keeps a stroke, unless it was cancelled or changed nothing.
func (t *Tab) EndStroke() {
	if paint, ok := t.activity.(*painting); ok {
		t.activity = idle{}
		if paint.Changed() {
			t.beginStoring(paint.then)
		}
	}
}
