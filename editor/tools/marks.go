package tools

import (
	"slices"

	"retake/sim"
)

// Flag picks one of an entity's marks.
type Flag func(*sim.Marks) *bool

// Locked entities cannot be picked or changed.
func Locked(m *sim.Marks) *bool { return &m.Locked }

// Hidden entities are not drawn in the editor, nor picked.
func Hidden(m *sim.Marks) *bool { return &m.Hidden }

// IsMarked reports whether an entity is locked or hidden.
func IsMarked(e *sim.Entity) bool { return e.Locked || e.Hidden }

// mark changes the marks of entities. For a member, those are its instance's.
func (b *Board) mark(label string, entities []*sim.Entity, change func(*sim.Marks)) error {
	return b.edit(label, func(c *Edit) error {
		index := c.Level.Index()
		holders := make([]*sim.Entity, 0, len(entities))
		for _, e := range entities {
			if holder, _ := index.Locate(e.ID); holder != nil {
				holders = append(holders, holder)
			}
		}
		c.sparesPrefab = true
		c.Level = replacing(c.Level, holders, func(e *sim.Entity) *sim.Entity {
			marks := e.Marks
			change(&marks)
			return e.WithMarks(marks)
		})
		return nil
	})
}

// Toggle sets a flag of entities or, if all of them have it, clears it.
func (b *Board) Toggle(label string, flag Flag, entities ...*sim.Entity) {
	on := slices.ContainsFunc(entities, func(e *sim.Entity) bool { return !*flag(&e.Marks) })
	_ = b.mark(label+" "+describe(entities), entities, func(m *sim.Marks) { *flag(m) = on })
}

// UnmarkAll unlocks and shows everything.
func (b *Board) UnmarkAll() {
	_ = b.mark("Unlock and show all", b.entitiesWhere(IsMarked), func(m *sim.Marks) { m.Locked, m.Hidden = false, false })
}

const noteHelp = "For designers. No player sees it."

func (b *Board) noteField(e *sim.Entity) Field {
	return Field{Name: "editor's note", Help: noteHelp, Text: e.Note, Set: func(text string) error {
		return b.mark("Set the note of "+e.ID, []*sim.Entity{e}, func(m *sim.Marks) { m.Note = text })
	}}
}
