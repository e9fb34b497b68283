package editor

import (
	"retake/editor/tab"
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
	w.Pad.Tilt(now.X, now.Y, w.Settings.DeadZone)
	if w.Pad.Tilted() {
		t.Resume()
	}
	switch {
	case now.Retake && !before.Retake:
		t.Record(t.Character, tab.AtOnce)
	case now.Next && !before.Next:
		t.Record(characterBeside(t, 1), tab.AtOnce)
	case now.Previous && !before.Previous:
		t.Record(characterBeside(t, -1), tab.AtOnce)
	}
}

// characterBeside is the next character, one way round, that has a spawn.
func characterBeside(t *Tab, way int) int {
	for step := 1; step < sim.MaxCharacters; step++ {
		character := (t.Character + way*step + sim.MaxCharacters) % sim.MaxCharacters
		if t.Stage().Characters[character] >= 0 {
			return character
		}
	}
	return t.Character
}

// Control takes a press or release of a game control by some key or button.
func (w *Workspace) Control(holder string, c timeline.Control, down bool) {
	if down {
		w.Tab.Resume()
	}
	w.Pad.Hold(holder, c, down)
	if !w.Tab.Live() {
		w.Pad.CatchUp()
	}
}

// LoseKeys is for when releases of keys can no longer arrive: the window has lost the focus, or a menu is open.
func (w *Workspace) LoseKeys() {
	w.Pad.Release()
	w.gamepad, w.keyboard = Gamepad{}, keyboard{}
	w.Tab.Interrupt()
}
