package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/keymap"
)

// keysDialog lists every action with its keys, and changes those of the marked one.
type keysDialog struct {
	*searchList
	window  *window
	buttons *fyne.Container
	// actions are those behind the results.
	actions []editor.Action
}

func (w *window) showKeysDialog() {
	k, d := &keysDialog{window: w, buttons: container.NewHBox()}, w.newDialog()
	s := search{placeholder: "Type to find a command or a key", none: "No command matches.", find: k.results}
	k.searchList = newSearchList(w, s, func(i int) { k.mark(i) }, func(i int) { k.found[i].run() })
	k.onMark = k.offerButtons
	k.offerButtons()
	below := container.NewVBox(k.help, container.NewHScroll(k.buttons))
	body := container.NewBorder(k.query, below, nil, nil, k.list)
	reset := widget.NewButton("Reset all…", func() { w.workspace.AskToResetKeys(k.reload) })
	d.show(heading("Change keys"), body, fyne.NewSize(680, 560), d.button("Done", nil), reset)
	k.mark(0)
}

func (k *keysDialog) results(query string) (found []searchResult) {
	workspace := k.window.workspace
	k.actions = workspace.Rebindable(query)
	for _, a := range k.actions {
		note, warns := workspace.KeyNote(a)
		result := searchResult{
			title: a.Title(), detail: workspace.KeyLabel(a.Keys...), help: note, run: func() { k.askForKey(a, nil) },
		}
		if _, changed := workspace.Settings.Shortcuts[a.ID]; changed {
			result.title += "  (changed)"
		}
		if warns {
			result.helpImportance = widget.WarningImportance
		}
		found = append(found, result)
	}
	return found
}

func (k *keysDialog) offerButtons() {
	k.buttons.RemoveAll()
	if len(k.actions) == 0 {
		return
	}
	workspace, a := k.window.workspace, k.actions[k.marked]
	offer := func(label string, do func()) { k.buttons.Add(widget.NewButton(label, do)) }
	offer("Set the key…", k.found[k.marked].run)
	if len(a.Keys) > 0 {
		offer("Add a key…", func() { k.askForKey(a, a.Keys) })
	}
	for i, key := range a.Keys {
		offer("Remove "+workspace.KeyLabel(key), func() {
			workspace.Rebind(a.ID, slices.Concat(a.Keys[:i], a.Keys[i+1:]), k.reload)
		})
	}
	defaults := workspace.DefaultKeys(a.ID)
	if _, written := workspace.Settings.Shortcuts[a.ID]; written || !slices.Equal(a.Keys, defaults) {
		offer("Reset", func() { workspace.Rebind(a.ID, defaults, k.reload) })
	}
}

// askForKey gives an action the next key that is pressed, after those that it keeps.
func (k *keysDialog) askForKey(a editor.Action, kept []string) {
	w, d := k.window, k.window.newDialog()
	note := paragraph("For “" + a.Title() + "”. It may have Shift, and Ctrl or the left Alt. Esc cancels.")
	d.closed = func() {
		w.keyboard.capture = nil
		k.reload()
	}
	d.show(heading("Press the new key"), note, fyne.NewSize(dialogWidth, 0), d.button("Cancel", nil))
	w.keyboard.capture = func(s keymap.Stroke) {
		switch key := s.Spelling(); {
		case key == "Esc", slices.Contains(kept, key):
			d.close()
		case key != "":
			d.close()
			w.workspace.Rebind(a.ID, slices.Concat(kept, []string{key}), k.reload)
		case !keymap.IsModifier(s.Place):
			setLabel(note, "No command can have that key. AltGr and Ctrl+Alt type characters.", widget.WarningImportance)
		}
	}
}
