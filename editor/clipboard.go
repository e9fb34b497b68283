package editor

import (
	"cmp"
	"slices"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/script"
)

// Copy puts the selection on the clipboard as the lines of a level file or, for
// a range of ticks, of an input script.
func (t *Tab) Copy() {
	if t.TickRange.Len() > 0 {
		t.workspace.host.SetClipboard(string(script.Format(t.inputsInRange())))
		t.workspace.Say("Copied the inputs.")
	} else if selected := t.Selected(); len(selected) > 0 {
		t.workspace.host.SetClipboard(levels.FormatEntities(selected))
		t.workspace.Say("Copied " + describe(selected) + ".")
	}
}

// Cut is Copy and then Delete.
func (t *Tab) Cut() {
	t.Copy()
	t.Delete()
}

// Paste adds the clipboard's entities, around the pointer where that is over
// the level. Inputs on the clipboard go into the current take.
func (t *Tab) Paste() {
	text := t.workspace.host.Clipboard()
	if inputs, err := script.Parse(textfile.Position{}, text); err == nil && inputs.Len() > 0 {
		t.PasteInputs(inputs)
		return
	}
	entities, err := levels.ParseEntities(t.Level().Kinds, "clipboard", []byte(text))
	if err != nil {
		t.workspace.Warn("Cannot paste: " + err.Error())
		return
	}
	var offset sim.Vec
	if pointer := t.workspace.Hover; pointer != nil && len(entities) > 0 {
		offset = snapVec(pointer.At.Sub(boundsOf(entities).Centre()), t.workspace.Settings.Snap)
	}
	t.insert("Paste", entities, offset)
}

// Duplicate adds a copy of the selection beside it.
func (t *Tab) Duplicate() {
	t.finishPending()
	if selected := t.Selected(); len(selected) > 0 {
		t.insert("Duplicate", selected, sim.Vec{X: (boundsOf(selected).Size().X + sim.Unit - 1) / sim.Unit * sim.Unit})
	}
}

// insert adds copies. Links among them follow the copies; others stay where the level has that switch.
func (t *Tab) insert(verb string, entities []*sim.Entity, offset sim.Vec) {
	_ = t.edit(verb, func(c *change) {
		names, newID := newNamer(c.state), map[string]string{}
		var copies []*sim.Entity
		for _, e := range entities {
			admitted, err := names.admit(movedBy(offset)(e))
			if err != nil {
				t.workspace.Warn("Left out " + e.ID + ": " + err.Error() + ".")
				continue
			}
			t.unmark(admitted.ID)
			copies, newID[e.ID] = append(copies, admitted), admitted.ID
		}
		for i, e := range copies {
			var links []string
			for _, id := range e.Links() {
				if target := names.present[cmp.Or(newID[id], id)]; target != nil && target.Kind.Has(sim.SignalOut) && !slices.Contains(links, target.ID) {
					links = append(links, target.ID)
				}
			}
			if len(e.Links()) > 0 {
				copies[i] = e.WithLinks(links)
			}
		}
		c.label, c.state.Level, c.selection = verb+" "+describe(copies), adding(c.state.Level, copies...), SelectionOf(copies...)
	})
}
