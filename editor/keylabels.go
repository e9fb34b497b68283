package editor

import (
	"runtime"
	"strings"

	"retake/editor/keymap"
	"retake/sim"
	"retake/timeline"
)

// Layout is that of the user's keyboard.
func (w *Workspace) Layout() keymap.Layout { return w.layout }

// SetLayout is for when the window has learnt it.
func (w *Workspace) SetLayout(l keymap.Layout) {
	w.layout = l
	w.KeysChanged()
}

// KeysChanged renews the texts that name keys or game controls.
func (w *Workspace) KeysChanged() {
	w.keyLabels = nil
	for _, t := range w.Tabs {
		if t.Banner != nil && t.Banner == w.welcome {
			w.showWelcome(t)
		}
	}
}

// KeyLabel spells keys as they are printed on the user's keyboard.
func (w *Workspace) KeyLabel(keys ...string) string {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = w.layout.Label(key)
		if runtime.GOOS == "darwin" {
			labels[i], _ = keymap.OnMac(labels[i])
		}
	}
	return strings.Join(labels, " or ")
}

// KeyOf names an action in a hint: by its first key or, without one, by its label. It is quick enough for each frame.
func (w *Workspace) KeyOf(id string) string {
	if _, known := w.keyLabels[id]; !known {
		w.keyLabels = map[string]string{}
		for _, a := range w.Rebindable("") {
			w.keyLabels[a.ID] = "“" + a.Label + "”"
			if len(a.Keys) > 0 {
				w.keyLabels[a.ID] = w.KeyLabel(a.Keys[0])
			}
		}
	}
	return w.keyLabels[id]
}

// RecordKeys reads as in "1, 2, 3 or 4".
func (w *Workspace) RecordKeys() string {
	labels := make([]string, sim.MaxCharacters)
	for character := range labels {
		labels[character] = w.KeyOf(RecordID(character))
	}
	return strings.Join(labels[:len(labels)-1], ", ") + " or " + labels[len(labels)-1]
}

// ControlKeys labels the keys of a game control. One without keys has the label "none".
func (w *Workspace) ControlKeys(c timeline.Control) []string {
	var labels []string
	for _, place := range w.Settings.Keys[c.String()] {
		if place != "" {
			labels = append(labels, w.layout.PlaceLabel(place))
		}
	}
	if labels == nil {
		return []string{"none"}
	}
	return labels
}
