package tools

import (
	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// AskRoom asks how much room to add on each side of the level. Recorded paths move with it.
func (b *Board) AskRoom() {
	var m sim.Margins
	side := func(name string, into *sim.Fixed) host.FormRow {
		p := &sim.Prop{Name: name, Min: -sim.MaxExtent, Max: sim.MaxExtent}
		set := func(text string) error {
			value, err := levels.ParseValue(p, text)
			*into = value.Number
			return err
		}
		const help = "In units. Less than 0 removes room."
		return host.FormRow{Name: name, Help: help, Cells: []host.FormCell{{Text: "0", Set: set}}}
	}
	b.user.AskForm(host.Form{
		Title: "Add or remove room", Text: "All that is in the level, and its recorded paths, stay together.",
		Rows: []host.FormRow{side("left", &m.Left), side("right", &m.Right), side("above", &m.Top), side("below", &m.Bottom)},
		Check: func() error {
			return b.edit("Add or remove room", func(c *Edit) error {
				err := m.Check(c.Level)
				if err == nil {
					c.Level, c.sparesPrefab = c.Level.WithMargins(m), true
					c.shiftTracks(m)
				}
				return err
			})
		},
		Accept: b.FitLevel,
	})
}
