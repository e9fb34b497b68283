package editor

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/editor/keymap"
	"retake/editor/settings"
	"retake/editor/tools"
	"retake/sim"
)

// withChosenKeys puts the user's keys into a table. A key stays with one action, and a choice beats a default.
func (w *Workspace) withChosenKeys(actions []Action) []Action {
	if len(w.Settings.Shortcuts) == 0 {
		return actions
	}
	taken := map[string]bool{}
	for _, choices := range []bool{true, false} {
		for i, a := range actions {
			keys, chosen := w.Settings.Shortcuts.Of(a.ID)
			if chosen != choices || a.ID == "" {
				continue
			}
			if !chosen {
				keys = a.Keys
			}
			actions[i].Keys = slices.DeleteFunc(keys, func(key string) bool { return taken[key] })
			for _, key := range actions[i].Keys {
				taken[key] = true
			}
		}
	}
	return actions
}

// defaultTables are the editor's and play mode's. Rows that have the same id share their keys.
func (w *Workspace) defaultTables() [][]Action {
	return [][]Action{w.editorActions(), (&Game{workspace: w}).actions()}
}

// Rebindable lists the actions that can have keys, by menu, and then those of play mode alone.
// It keeps those that hold every word of a query in their title or their keys.
func (w *Workspace) Rebindable(query string) []Action {
	tables, matches := w.defaultTables(), tools.Matcher(query)
	actions := w.withChosenKeys(tables[0])
	place := func(a Action) int { return slices.Index(Menus, a.TopMenu()) }
	slices.SortStableFunc(actions, func(a, b Action) int { return place(a) - place(b) })
	for _, a := range w.withChosenKeys(tables[1]) {
		if FindAction(actions, a.ID).ID == "" {
			actions = append(actions, a)
		}
	}
	return slices.DeleteFunc(actions, func(a Action) bool {
		return a.ID == "" || !matches(a.Title()+" "+w.KeyLabel(a.Keys...))
	})
}

// DefaultKeys are an action's before the user chose any.
func (w *Workspace) DefaultKeys(id string) []string {
	return FindAction(slices.Concat(w.defaultTables()...), id).Keys
}

// Rebind gives an action its keys, which may be none, and calls done. It asks before it takes one from another action.
func (w *Workspace) Rebind(id string, keys []string, done func()) {
	if key := w.controlAmong(keys); key != "" && slices.Contains(recordingIDs(), id) {
		w.Ask(host.Question{
			Title: "That key is a game control",
			Text:  w.KeyLabel(key) + " would not start or stop a recording. Change it under Controls and sound first.",
		})
		return
	}
	changed := w.Settings.Shortcuts.With(id, keys, w.DefaultKeys(id))
	var conflicts []string
	for _, table := range w.defaultTables() {
		if FindAction(table, id).ID == "" {
			continue
		}
		for _, other := range w.withChosenKeys(table) {
			kept := slices.DeleteFunc(slices.Clone(other.Keys), func(key string) bool { return slices.Contains(keys, key) })
			if other.ID == id || len(kept) == len(other.Keys) {
				continue
			}
			changed = changed.With(other.ID, kept, w.DefaultKeys(other.ID))
			lost := slices.DeleteFunc(other.Keys, func(key string) bool { return slices.Contains(kept, key) })
			title := FindAction(w.Rebindable(""), other.ID).Title()
			conflicts = append(conflicts, w.KeyLabel(lost...)+" belongs to “"+title+"”.")
		}
	}
	apply := func() {
		w.setShortcuts(changed)
		done()
	}
	if len(conflicts) == 0 {
		apply()
		return
	}
	w.Ask(host.Question{
		Title: "That key is in use", Text: strings.Join(slices.Compact(conflicts), "\n"),
		Choices: []host.Choice{host.Button("Move it here", apply)},
	})
}

// AskToResetKeys calls done once every action has its default keys again.
func (w *Workspace) AskToResetKeys(done func()) {
	reset := func() {
		w.setShortcuts(settings.Shortcuts{})
		done()
	}
	w.Ask(host.Question{
		Title: "Reset all keys?", Text: "Every command gets its default keys back. The game controls stay.",
		Choices: []host.Choice{host.Button("Reset all", reset)},
	})
}

func (w *Workspace) setShortcuts(shortcuts settings.Shortcuts) {
	w.Settings.Shortcuts = shortcuts
	w.KeysChanged()
	w.SaveSettings()
}

// recordingIDs start and stop a recording, so their keys cannot be game controls.
func recordingIDs() []string {
	ids := []string{"escape"}
	for character := range sim.MaxCharacters {
		ids = append(ids, RecordID(character))
	}
	return ids
}

// CanBeControl reports whether the key in a place is free to be a game control.
func (w *Workspace) CanBeControl(place string) bool {
	return place != "" && !slices.ContainsFunc(recordingIDs(), func(id string) bool {
		return slices.Contains(w.ActionByID(id).Keys, w.layout.Name(place))
	})
}

// controlAmong finds a key that a recording would take as a game control.
func (w *Workspace) controlAmong(keys []string) string {
	places := slices.Concat(slices.Collect(maps.Values(w.Settings.Keys))...)
	for _, key := range keys {
		s, _ := keymap.Parse(key)
		if !s.Ctrl && slices.ContainsFunc(places, func(place string) bool { return w.layout.Name(place) == s.Name }) {
			return key
		}
	}
	return ""
}

// KeyNote says what a user should know of an action's keys, or else what the action does.
func (w *Workspace) KeyNote(a Action) (note string, warns bool) {
	for _, key := range w.Settings.Shortcuts[a.ID] {
		if _, valid := keymap.Parse(key); !valid {
			return strconv.Quote(key) + " in the settings file is no key, and is ignored.", true
		}
	}
	if key := w.controlAmong(a.Keys); key != "" && a.WhileRecording {
		return w.KeyLabel(key) + " is also a game control, which comes first while you record or play.", true
	}
	return a.Help, false
}
