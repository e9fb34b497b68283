package tools

import (
	"fmt"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// AskMaterial adds a material to the level that starts as a copy of another, and puts it in hand.
func (b *Board) AskMaterial() {
	known, added := b.run.Level().Materials, sim.Material{}
	var cell sim.Cell
	setCell := func(text string) (err error) {
		cell, err = levels.ParseCell(strings.TrimSpace(text))
		if m, taken := known.Of(cell); taken {
			return fmt.Errorf("%q is a %s already", cell, m.Like.Name)
		}
		return err
	}
	setModel := func(text string) error {
		model, _ := levels.ParseCell(strings.TrimSpace(text))
		m, found := known.Of(model)
		if !found {
			return fmt.Errorf("the level has no material %q", text)
		}
		added = m
		return nil
	}
	b.user.AskForm(host.Form{
		Title: "Add a material", Text: "It can have a tile sheet of its own.",
		Rows: []host.FormRow{
			{Name: "Character in the file", Cells: []host.FormCell{{Set: setCell}}},
			{Name: "Plays as", Cells: []host.FormCell{{Text: b.MaterialInHand().Cell.String(), Set: setModel}}},
		},
		Accept: func() {
			added.Cell = cell
			_ = b.EditLevel("Add material "+cell.String(), func(l *sim.Level) *sim.Level { return l.WithMaterial(added) })
			b.hand.TakeMaterial(cell)
		},
	})
}
