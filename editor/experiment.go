package editor

import (
	"slices"

	"retake/sim"
)

// Dock is the tool panel beside the timeline.
type Dock int

// The docks.
const (
	NoDock Dock = iota
	ProfilerDock
	DebuggerDock
)

// SystemsOff lists the systems that an experiment has switched off.
func (t *Tab) SystemsOff() []*sim.Kind { return t.systemsOff }

// ToggleSystem switches a system off or on. It changes only what is shown: the
// experiment ends before anything is recorded or saved.
func (t *Tab) ToggleSystem(kind *sim.Kind) {
	t.finishPending()
	off := slices.DeleteFunc(slices.Clone(t.systemsOff), func(k *sim.Kind) bool { return k == kind })
	if len(off) == len(t.systemsOff) {
		off = append(off, kind)
	}
	t.setSystemsOff(off)
}

func (t *Tab) setSystemsOff(off []*sim.Kind) {
	if len(off)+len(t.systemsOff) > 0 {
		t.systemsOff = off
		t.Timeline().SetStage(t.compile(t.Level()))
		t.stale, t.resting = true, false
	}
}

func (t *Tab) compile(level *sim.Level) *sim.Stage {
	if len(t.systemsOff) > 0 {
		return sim.Compile(level).Without(t.systemsOff...)
	}
	return sim.Compile(level)
}

func (w *Workspace) dockAction(a Action, dock Dock) Action {
	a.Checked = func(*Tab) bool { return w.Dock == dock }
	a.Run = func(*Tab) {
		if w.Dock == dock {
			w.Dock = NoDock
		} else {
			w.Dock = dock
		}
		for _, t := range w.Tabs {
			if w.Dock == NoDock {
				t.setSystemsOff(nil)
			}
		}
	}
	return a
}
