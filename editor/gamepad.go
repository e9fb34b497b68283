package editor

import (
	"retake/sim"
	"retake/timeline"
)

// Gamepad is the state of the gamepads, taken together. The zero value is none.
type Gamepad struct {
	// X and Y are the left stick, from -1 to 1, with y up.
	X, Y     float64
	Controls [timeline.ControlCount]bool
	// Previous and Next record another character, and Retake this one again.
	Previous, Next, Retake bool
}

// SetGamepad takes the state, once a frame.
func (w *Workspace) SetGamepad(now Gamepad) {
	before, t := w.gamepad, w.Tab
	w.gamepad = now
	for c := range timeline.ControlCount {
		if now.Controls[c] != before.Controls[c] {
			w.Control("gamepad "+c.String(), c, now.Controls[c])
		}
	}
	if w.Pad.Tilt(now.X, now.Y, w.Settings.DeadZone); w.Pad.stick != (sim.Input{}) && t.Interrupted() {
		t.pauseRecording(false)
	}
	switch {
	case now.Retake && !before.Retake:
		t.Record(t.Character)
	case now.Next && !before.Next:
		t.Record(t.characterBeside(1))
	case now.Previous && !before.Previous:
		t.Record(t.characterBeside(-1))
	}
}

// characterBeside is the next character, one way round, that has a spawn.
func (t *Tab) characterBeside(way int) int {
	for step := 1; step < sim.MaxCharacters; step++ {
		if character := (t.Character + way*step + sim.MaxCharacters) % sim.MaxCharacters; t.Stage().Characters[character] >= 0 {
			return character
		}
	}
	return t.Character
}
