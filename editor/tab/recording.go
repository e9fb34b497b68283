package tab

import (
	"retake/editor/run"
	"retake/editor/tools"
	"retake/timeline"
)

// recording is a take that comes from the pad.
type recording struct {
	timeline.Draft
	label string
	// interrupted marks a pause that the next press of a control ends.
	interrupted bool
}

func (r *recording) show(s run.Subject) run.Subject {
	s.Draft, s.Live = &r.Take, true
	return s
}

// Start says how a recording begins.
type Start int

// The starts.
const (
	AtOnce Start = iota
	// OnFirstPress leaves time to look.
	OnFirstPress
	// TickByTick waits for Step.
	TickByTick
)

// Record restarts the level and records a character at full speed, while the others replay.
func (t *Tab) Record(character int, start Start) { t.record(character, 0, 1, start) }

// RecordFrom keeps the current character's take up to a tick, and records on from there.
func (t *Tab) RecordFrom(tick int, start Start) { t.record(t.Character, tick, min(t.Speed, 1), start) }

func (t *Tab) record(character, from int, speed float64, start Start) {
	if t.shared.Refuse(t.RequireSpawn(character)) != nil {
		return
	}
	t.WhenIdle(t.settling(func() {
		t.activity = &recording{
			Draft: timeline.NewDraft(character, t.Inputs(character), from),
			label: "Record " + t.CharacterName(character), interrupted: start == OnFirstPress,
		}
		t.SelectTicks(character, run.TickRange{}) // So that a late arrow key nudges nothing.
		t.Run.SeekTo(from)
		t.SetSpeed(speed)
		t.SetPlaying(start == AtOnce)
		t.shared.Pad.CatchUp()
	}))
}

func (t *Tab) recordTick(r *recording) {
	if t.Playhead() >= timeline.MaxTicks {
		t.StopRecording()
		t.shared.Warn("Recording stopped at the limit of 24 hours.")
		return
	}
	r.Add(t.shared.Pad.Sample())
	t.ShowDraftTick()
	t.shared.Hear(t.World())
}

// StopRecording keeps the take, unless it is untouched.
func (t *Tab) StopRecording() {
	r, live := t.activity.(*recording)
	if !live {
		return
	}
	if t.TakeStopped != nil {
		t.TakeStopped(t.World(), &r.Draft, r.Into(t.stored().Takes))
	}
	kept := !r.Untouched()
	if t.KeepsIdleWins {
		kept = r.KeptInGame(t.World())
	}
	if !kept {
		t.cancelRecording(r)
		return
	}
	t.Playing = false
	t.beginStoring(&storing{TakeEdit: tools.TakeEdit{Label: r.label, Take: &r.Take}, level: t.Level(), played: true})
}

func (t *Tab) cancelRecording(r *recording) {
	t.activity = idle{}
	t.PauseAt(r.From)
	if r.Replaces() {
		t.shared.Say("Cancelled: no control was touched, so " + t.CharacterName(r.Take.Character) + " keeps its take.")
	}
}

func (t *Tab) runRecording(r *recording, running bool) {
	r.interrupted = false
	t.SetPlaying(running)
	t.shared.Pad.CatchUp()
}

// TogglePlay plays in one direction, or pauses. A recording pauses or goes on.
func (t *Tab) TogglePlay(reverse bool) {
	if r, live := t.activity.(*recording); live {
		t.runRecording(r, !t.Playing)
	} else {
		t.Run.TogglePlay(reverse)
	}
}

// Step pauses and moves by some ticks. While recording, a step forward records one.
func (t *Tab) Step(ticks int) {
	if r, live := t.activity.(*recording); live && ticks > 0 {
		t.runRecording(r, false)
		t.recordTick(r)
	} else {
		t.PauseAt(t.Playhead() + ticks)
	}
}

// Interrupt pauses a recording until Resume.
func (t *Tab) Interrupt() {
	if r, live := t.activity.(*recording); live && t.Playing {
		t.runRecording(r, false)
		r.interrupted = true
	}
}

// Interrupted reports whether a recording waits for a control to be pressed.
func (t *Tab) Interrupted() bool {
	r, live := t.activity.(*recording)
	return live && r.interrupted
}

// Resume goes on with an interrupted recording, if there is one.
func (t *Tab) Resume() {
	if t.Interrupted() {
		t.TogglePlay(false)
	}
}
