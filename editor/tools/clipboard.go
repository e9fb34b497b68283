package tools

import (
	"cmp"

	"retake/editor/document"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/script"
)

// Copy puts the selection on the clipboard as the lines of a level file or, for
// a range of ticks, of an input script.
func (b *Board) Copy() {
	if b.HasCells() {
		b.copyCells()
		return
	}
	if b.TickRange.Len() > 0 {
		b.user.SetClipboard(string(script.Format(b.inputsInRange())))
		b.user.Say("Copied the inputs.")
	} else if selected := b.Selected(); len(selected) > 0 {
		b.user.SetClipboard(levels.FormatEntities(selected))
		b.user.Say("Copied " + describe(selected) + ".")
	}
}

// Cut is Copy and then Delete.
func (b *Board) Cut() {
	b.Copy()
	b.Delete()
}

// Paste adds the clipboard's entities around PointedAt. Inputs on the clipboard go into the current take.
func (b *Board) Paste() {
	text := b.user.Clipboard()
	if levels.IsTerrain(text) {
		b.pasteCells(text)
		return
	}
	if inputs, err := script.Parse(textfile.Position{}, text); err == nil && inputs.Len() > 0 {
		b.PasteInputs(inputs)
		return
	}
	entities, err := levels.ParseEntities(b.run.Level().Kinds, "clipboard", []byte(text))
	if err != nil {
		b.user.Warn("Cannot paste: " + err.Error())
		return
	}
	var offset sim.Vec
	if len(entities) > 0 {
		offset = snapVec(b.PointedAt().Sub(sim.BoundsOf(entities).Centre()), b.settings.Snap)
	}
	b.insert("Paste", entities, offset)
}

// Duplicate adds a copy of the selection beside it.
func (b *Board) Duplicate() {
	if b.HasCells() {
		b.duplicateCells()
		return
	}
	if selected := b.Selected(); len(selected) > 0 {
		b.insert("Duplicate", selected, sim.Vec{X: (sim.BoundsOf(selected).Size().X + sim.Unit - 1) / sim.Unit * sim.Unit})
	}
}

func (b *Board) insert(verb string, entities []*sim.Entity, offset sim.Vec) {
	_ = b.edit(verb, func(c *Edit) error {
		copies := b.copiesFor(c.Level, entities)
		c.Level = replacing(adding(c.Level, copies...), copies, movedBy(offset)).WithoutLooseEnds()
		c.Label, c.Selection = verb+" "+describe(copies), document.SelectionOf(copies...)
		return nil
	})
}

// copiesFor gives them ids that a level lacks. Links among them follow the copies, and others stay.
func (b *Board) copiesFor(level *sim.Level, entities []*sim.Entity) (copies []*sim.Entity) {
	names, newID := newNamer(level, b.run.Recording()), map[string]string{}
	for _, e := range entities {
		admitted, err := names.admit(e.WithMarks(sim.Marks{Note: e.Note}))
		if err != nil {
			b.user.Warn("Left out " + e.ID + ": " + err.Error() + ".")
			continue
		}
		copies, newID[e.ID] = append(copies, admitted), admitted.ID
		for _, member := range e.Expanded() {
			newID[member.ID] = admitted.ID + member.ID[len(e.ID):]
		}
	}
	for i, e := range copies {
		copies[i] = e.Retargeted(func(_ *sim.Prop, id string) string { return cmp.Or(newID[id], id) })
	}
	return copies
}
