package editor

import (
	"fmt"
	"slices"

	"retake/sim"
	"retake/timeline"
)

type draftPhase int

const (
	live     draftPhase = iota // Being recorded from the pad.
	painting                   // Being edited in the piano roll.
	storing                    // Being played to its end, in the background, for its tracks.
)

// draft is a change of takes that plays already, but is not in the history yet.
type draft struct {
	phase draftPhase
	label string
	take  timeline.Take
	// startTick is where a live recording began.
	startTick int
	// replaced is the take that a live recording would replace.
	replaced timeline.Inputs
	// interrupted marks a recording that paused because the window lost the keys.
	interrupted bool
	// played marks a take that came from the pad.
	played bool
	// desyncsBefore is for an edit, and holds them if they were all known when it began.
	desyncsBefore *[]timeline.Desync
	// stored is nil where the tracks come from the tab's own timeline.
	stored chan *timeline.Recording
}

// touchedFrom reports whether any control is used from a tick on.
func touchedFrom(inputs timeline.Inputs, tick int) bool {
	return slices.ContainsFunc(inputs[inputs.IndexAt(tick):], func(run timeline.Run) bool { return run.Input != sim.Input{} })
}

// idle reports whether the draft is a recording that is not worth keeping: no
// control was touched, and it is no wait that only adds to the take before it.
func (d *draft) idle() bool {
	if d.phase != live || touchedFrom(d.take.Inputs, d.startTick) {
		return false
	}
	return touchedFrom(d.replaced, d.startTick) || d.take.Inputs.Len() <= max(d.startTick, d.replaced.Len())
}

// Live reports whether a character is being recorded, paused or not.
func (t *Tab) Live() bool { return t.draft != nil && t.draft.phase == live }

// Inputs returns a character's take as it is shown, muted or not.
func (t *Tab) Inputs(character int) timeline.Inputs {
	if t.draft != nil && t.draft.take.Character == character {
		return t.draft.take.Inputs
	}
	if take := t.Recording().TakeOf(character); take != nil {
		return take.Inputs
	}
	return nil
}

func (t *Tab) cast() timeline.Cast {
	cast := t.Recording().Cast()
	if t.draft != nil {
		cast[t.draft.take.Character] = t.draft.take.Inputs
	}
	return cast
}

// CharacterName is the id of a character's spawn, or its colour where it has none.
func (t *Tab) CharacterName(character int) string {
	if body := t.Stage().Characters[character]; body >= 0 {
		return t.Stage().Bodies[body].ID
	}
	return sim.CharacterNames[character]
}

func (t *Tab) requireSpawn(character int) bool {
	if t.Level().SpawnOf(character) == nil {
		t.workspace.Warn(fmt.Sprintf("Character %d has no spawn. Place one from the palette first.", character+1))
		return false
	}
	return true
}

// Record restarts the level and records a character, while the others replay.
func (t *Tab) Record(character int) {
	if t.RecordFrom(character, 0); t.Live() {
		t.Speed = 1
	}
}

// RecordFrom keeps a character's take up to a tick, and records on from there.
func (t *Tab) RecordFrom(character, tick int) {
	if !t.requireSpawn(character) || !t.readyForEdits() {
		return
	}
	t.settle()
	replaced := t.Inputs(character)
	t.draft = &draft{
		phase: live, label: "Record " + t.CharacterName(character), startTick: tick, replaced: replaced,
		take: timeline.Take{Character: character, Inputs: replaced.Slice(0, tick)},
	}
	t.SelectTicks(character, TickRange{}) // So that a late arrow key nudges nothing.
	t.Transport = Transport{playhead: tick, Playing: true, Speed: min(t.Speed, 1), Loop: t.Loop}
	t.workspace.Pad.catchUp()
}

func (t *Tab) recordTick() {
	if t.playhead >= timeline.MaxTicks {
		t.StopRecording()
		t.workspace.Warn("Recording stopped at the limit of 24 hours.")
		return
	}
	t.draft.take.Inputs = t.draft.take.Inputs.Append(t.workspace.Pad.sample(), 1)
	t.playhead++
	t.fillTo(t.playhead)
	t.workspace.host.Hear(t.World())
}

func (t *Tab) pauseRecording(paused bool) {
	t.Playing, t.draft.interrupted, t.owed = !paused, false, 0
	t.workspace.Pad.catchUp()
}

// StopRecording keeps the take, unless it is idle.
func (t *Tab) StopRecording() {
	if !t.Live() {
		return
	}
	t.Playing = false
	// A player may win by standing still, and has no other way to clear a take.
	won := t.workspace.Game != nil && t.workspace.Game.Won() && t.playhead > t.draft.startTick
	if t.draft.idle() && !won {
		t.cancelRecording()
	} else {
		t.storeDraft()
	}
}

func (t *Tab) cancelRecording() {
	d := t.draft
	t.draft, t.Playing, t.playhead = nil, false, d.startTick
	if d.replaced.Len() > d.startTick {
		t.workspace.Say("Cancelled: no control was touched, so " + t.CharacterName(d.take.Character) + " keeps its take.")
	}
}

// draftToKeep is the take on its way into the history, or nil.
func (t *Tab) draftToKeep() *timeline.Take {
	if t.draft == nil || t.draft.idle() {
		return nil
	}
	return &t.draft.take
}

// Interrupt pauses a recording until the next press of a control.
func (t *Tab) Interrupt() {
	if t.Live() && t.Playing {
		t.pauseRecording(true)
		t.draft.interrupted = true
	}
}

// Interrupted reports whether a recording waits for a control to be pressed.
func (t *Tab) Interrupted() bool { return t.Live() && t.draft.interrupted }

// Drafting reports whether a take is being recorded, painted or stored.
func (t *Tab) Drafting() bool { return t.draft != nil }
