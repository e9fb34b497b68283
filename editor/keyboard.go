package editor

import "retake/editor/keymap"

// panKey makes a drag pan while it is held, so its own command waits for the release.
const panKey = "Space"

// keyboard is what the level knows of the keys that are down.
type keyboard struct {
	// playing has each held key by place, and is true if it went down as a game
	// control. It stays one until it is let go, even if the recording ends first.
	playing map[string]bool
	panning bool
	// tap is the key that the release of panKey will run.
	tap string
	// unused is the latest stroke, if it did nothing. Its character still may.
	unused *keymap.Stroke
}

// KeyDown takes a key while the level has the focus, and reports whether it had a use for it.
func (w *Workspace) KeyDown(s keymap.Stroke) (used bool) {
	k := &w.keyboard
	k.unused = nil
	s = k.withoutControls(s)
	if !s.Repeated {
		control, bound := w.Settings.ControlFor(s.Place)
		bound = bound && (!s.Ctrl || s.Alt || keymap.IsModifier(s.Place))
		if k.playing == nil {
			k.playing = map[string]bool{}
		}
		k.playing[s.Place] = bound && w.plays()
		if bound {
			w.Control(s.Place, control, true)
		}
	}
	_, bound := w.Settings.ControlFor(s.Place)
	switch {
	case k.playing[s.Place], s.Repeated && bound && w.plays():
		return true
	case keymap.IsModifier(s.Place):
		return false
	case s.Place == panKey && !w.plays():
		if !s.Repeated {
			k.panning, k.tap = true, s.Spelling()
		}
		return true
	}
	w.finishTap() // Quick fingers press the next key before they let go.
	if w.Key(s.Spelling(), s.Repeated) {
		return true
	}
	k.unused = &s
	return false
}

func (w *Workspace) plays() bool { return w.Tab.Live() || w.Game != nil }

// KeyUp takes the release of the key in a place.
func (w *Workspace) KeyUp(place string) {
	delete(w.keyboard.playing, place)
	if control, bound := w.Settings.ControlFor(place); bound {
		w.Control(place, control, false)
	}
	if place == panKey {
		w.keyboard.panning = false
		w.finishTap()
	}
}

// Typed takes the character of the latest stroke. So "]" also works as it is typed, such as with AltGr.
func (w *Workspace) Typed(character rune) (used bool) {
	s := w.keyboard.unused
	w.keyboard.unused = nil
	if s == nil || s.Super || !keymap.IsPunctuation(character) {
		return false
	}
	typed := keymap.Stroke{Name: string(character), Ctrl: s.Ctrl && !s.Alt}
	return w.Key(typed.Spelling(), s.Repeated)
}

// Panning reports whether a drag would pan now.
func (w *Workspace) Panning() bool { return w.keyboard.panning && !w.plays() }

// CancelTap is for when a mouse button is down: panKey is then held for the mouse.
func (w *Workspace) CancelTap() { w.keyboard.tap = "" }

func (w *Workspace) finishTap() {
	if key := w.keyboard.tap; key != "" {
		w.keyboard.tap = ""
		w.Key(key, false)
	}
}

// withoutControls drops the modifiers that are held only as game controls.
func (k *keyboard) withoutControls(s keymap.Stroke) keymap.Stroke {
	counts := func(places ...string) bool {
		asControl, asModifier := false, false
		for _, place := range places {
			playing, held := k.playing[place]
			asControl, asModifier = asControl || playing, asModifier || held && !playing
		}
		return asModifier || !asControl
	}
	s.Ctrl, s.Alt = s.Ctrl && counts(keymap.CtrlPlaces...), s.Alt && counts(keymap.AltPlaces...)
	s.Shift, s.AltGr = s.Shift && counts(keymap.ShiftPlaces...), s.AltGr && counts("RightAlt")
	return s
}
