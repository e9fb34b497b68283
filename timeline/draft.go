package timeline

import "retake/sim"

// Draft is a take while it is being played. The editor and every game follow its rules.
type Draft struct {
	Take Take
	// From is the tick at which it began.
	From int

	replaced Inputs
}

// NewDraft keeps a character's last inputs up to a tick, and goes on from there.
func NewDraft(character int, replaced Inputs, from int) Draft {
	return Draft{Take{Character: character, Inputs: replaced.Slice(0, from)}, from, replaced}
}

// Add records one more tick.
func (d *Draft) Add(in sim.Input) { d.Take.Inputs = d.Take.Inputs.Append(in, 1) }

// Replaces reports whether keeping the draft would undo some of the character's last take.
func (d *Draft) Replaces() bool { return d.replaced.Len() > d.From }

// Untouched reports whether no control was used, and the draft is no wait that only adds to the take before it.
func (d *Draft) Untouched() bool {
	if d.Take.Inputs.UsedFrom(d.From) {
		return false
	}
	return d.replaced.UsedFrom(d.From) || d.Take.Inputs.Len() <= max(d.From, d.replaced.Len())
}

// KeptInGame reports whether a draft that has led to that world becomes its character's take.
// An untouched one does not, unless it wins: a player may win by standing still.
func (d *Draft) KeptInGame(w *sim.World) bool {
	return !d.Untouched() || w.GoalTick() != sim.NoTick && w.Tick() > d.From
}

// Into returns the takes with the draft as its character's, and as the latest.
func (d *Draft) Into(takes []Take) []Take { return (&Recording{Takes: takes}).replacing(d.Take).Takes }
