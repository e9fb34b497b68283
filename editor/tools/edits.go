package tools

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/levels"
	"retake/sim"
)

// replacing returns the level with each of some entities changed.
func replacing(level *sim.Level, entities []*sim.Entity, change func(*sim.Entity) *sim.Entity) *sim.Level {
	chosen := make(map[*sim.Entity]bool, len(entities))
	for _, e := range entities {
		chosen[e] = true
	}
	return level.Map(func(e *sim.Entity) *sim.Entity {
		if len(entities) == 1 && e == entities[0] || len(entities) > 1 && chosen[e] {
			return change(e)
		}
		return e
	})
}

func adding(level *sim.Level, entities ...*sim.Entity) *sim.Level {
	return level.WithEntities(slices.Concat(level.Entities, entities))
}

func movedTo(e *sim.Entity, at sim.Vec) *sim.Entity { return e.With(sim.At, sim.Value{Vec: at}) }

func movedBy(by sim.Vec) func(*sim.Entity) *sim.Entity {
	return func(e *sim.Entity) *sim.Entity { return movedTo(e, e.At.Add(by)) }
}

// describe names what an edit works on: "wall" or "3 entities".
func describe(entities []*sim.Entity) string {
	if len(entities) == 1 {
		return entities[0].ID
	}
	return strconv.Itoa(len(entities)) + " entities"
}

var errAllLocked = errors.New("nothing that is selected is unlocked")

// editSelected changes the selected entities that are not locked, as one step.
func (b *Board) editSelected(verb string, apply func(c *Edit, entities []*sim.Entity)) {
	_ = b.edit(verb, func(c *Edit) error {
		entities := b.changeable()
		if len(entities) == 0 {
			return errAllLocked
		}
		c.Label += " " + describe(entities)
		apply(c, entities)
		return nil
	})
}

// Nudge moves the selection. A run of nudges is one step.
func (b *Board) Nudge(by sim.Vec) {
	if b.HasCells() {
		b.nudgeCells(by)
		return
	}
	b.editSelected("Move", func(c *Edit, entities []*sim.Entity) {
		c.Level, c.MergeKey = replacing(c.Level, entities, movedBy(by)), b.selections
	})
}

// Delete removes the selected ticks, or the selected entities and the links to them.
func (b *Board) Delete() {
	if b.HasCells() {
		b.deleteCells()
		return
	}
	if b.TickRange.Len() > 0 {
		b.DeleteTicks()
		return
	}
	b.editSelected("Delete", func(c *Edit, entities []*sim.Entity) {
		gone := document.SelectionOf(entities...)
		c.Selection = nil
		c.Level = c.Level.Map(func(e *sim.Entity) *sim.Entity {
			if gone[e.ID] {
				return nil
			}
			return e.Retargeted(func(_ *sim.Prop, id string) string { return keptIf(id, !gone[id]) })
		})
	})
}

func keptIf(id string, keep bool) string {
	if keep {
		return id
	}
	return ""
}

// relinked links every switch among the entities to every one that takes
// links, or unlinks them all where all are linked already.
func relinked(level *sim.Level, entities []*sim.Entity) (changed *sim.Level, linked bool) {
	var switches []string
	var driven []*sim.Entity
	for _, e := range entities {
		if e.Kind.Has(sim.SignalOut) {
			switches = append(switches, e.ID)
		}
		if e.Kind.Has(sim.SignalIn) {
			driven = append(driven, e)
		}
	}
	lacking := func(e *sim.Entity) []string {
		return slices.DeleteFunc(slices.Clone(switches),
			func(id string) bool { return id == e.ID || slices.Contains(e.Links(), id) })
	}
	linked = slices.ContainsFunc(driven, func(e *sim.Entity) bool { return len(lacking(e)) > 0 })
	return replacing(level, driven, func(e *sim.Entity) *sim.Entity {
		if linked {
			return e.WithLinks(slices.Concat(e.Links(), lacking(e)))
		}
		return e.WithLinks(
			slices.DeleteFunc(slices.Clone(e.Links()), func(id string) bool { return slices.Contains(switches, id) }),
		)
	}), linked
}

// CanLink reports whether the selection has both a switch and something for it to drive.
func (b *Board) CanLink() bool {
	selected := &sim.Level{Entities: b.Selected()}
	return len(selected.Entities) > 1 && selected.Has(sim.SignalOut) && selected.Has(sim.SignalIn)
}

// ToggleLinks links the selected switches to the selected pillars and movers, or unlinks them.
func (b *Board) ToggleLinks() {
	b.editSelected("Link", func(c *Edit, entities []*sim.Entity) {
		var linked bool
		c.Level, linked = relinked(c.Level, entities)
		if !linked {
			c.Label = "Unlink " + describe(entities)
		}
	})
}

// Rename gives an entity another id, in its links and recorded tracks too.
func (b *Board) Rename(from, to string) error {
	to = strings.TrimSpace(to)
	if from == to {
		return nil
	}
	return b.edit("Rename "+from+" to "+to, func(c *Edit) error {
		c.Level, c.RenamedFrom, c.RenamedTo = c.Level.Renamed(from, to), from, to
		if err := levels.Validate(c.Level); err != nil {
			return err
		}
		if c.Selection[from] {
			c.Selection = c.Selection.Toggled(from).With(document.Selection{to: true})
		}
		b.unmark(to)
		for _, marks := range []map[string]bool{b.Locked, b.Hidden} {
			if marks[from] {
				marks[to] = true
			}
		}
		return nil
	})
}
