package tools

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// replacing returns the level with each of some entities changed. They go by id. For a member of
// a prefab, its instance overrides what has changed.
func replacing(level *sim.Level, entities []*sim.Entity, change func(*sim.Entity) *sim.Entity) *sim.Level {
	chosen := document.SelectionOf(entities...)
	var members []string
	for id := range chosen {
		if strings.Contains(id, sim.MemberSeparator) {
			members = append(members, id)
		}
	}
	return level.Map(func(e *sim.Entity) *sim.Entity {
		if len(entities) == 1 && e.ID == entities[0].ID || len(entities) > 1 && chosen[e.ID] {
			return change(e)
		}
		for _, id := range members {
			if isInstance(e) && isWithin(e.ID, id) && e.Placed(id) != nil {
				e = e.WithMember(change(e.Placed(id)))
			}
		}
		return e
	})
}

func adding(level *sim.Level, entities ...*sim.Entity) *sim.Level {
	return level.WithEntities(slices.Concat(level.Entities, entities))
}

func movedTo(e *sim.Entity, at sim.Vec) *sim.Entity { return e.With(sim.At, sim.Value{Vec: at}) }

// cornerTo moves an entity's box, which for an instance of a prefab need not start at its `at`.
func cornerTo(e *sim.Entity, corner sim.Vec) *sim.Entity { return e.Moved(corner.Sub(e.Box().Min)) }

func movedBy(by sim.Vec) func(*sim.Entity) *sim.Entity {
	return func(e *sim.Entity) *sim.Entity { return e.Moved(by) }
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
		entities := unlockedAmong(b.Selected())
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
	if b.user.Refuse(b.checkDeletable()) != nil {
		return
	}
	b.editSelected("Delete", func(c *Edit, entities []*sim.Entity) {
		c.gone, c.Selection = document.SelectionOf(entities...), nil
		isGone := func(e *sim.Entity) bool { return c.gone[e.ID] }
		c.Level = c.Level.WithEntities(slices.DeleteFunc(slices.Clone(c.Level.Entities), isGone)).WithoutLooseEnds()
	})
}

// checkDeletable refuses a selected member of any prefab but the opened one.
func (b *Board) checkDeletable() error {
	for _, e := range unlockedAmong(b.Selected()) {
		if !isMember(e) {
			continue
		}
		holder, member := b.run.Level().Locate(e.ID)
		if holder.ID != b.opened || strings.Contains(member, sim.MemberSeparator) {
			return errMember(holder, "deleted")
		}
	}
	return nil
}

// keptIf is empty unless keep is set.
func keptIf(text string, keep bool) string {
	if keep {
		return text
	}
	return ""
}

// Rename gives an entity another id, in its links and recorded tracks too.
func (b *Board) Rename(from, to string) error {
	to = strings.TrimSpace(to)
	if from == to {
		return nil
	}
	return b.edit("Rename "+from+" to "+to, func(c *Edit) error {
		c.sparesPrefab = true
		e, member := c.Level.Locate(from)
		if member != "" {
			return b.renameMember(c, e, member, to)
		}
		c.Level, c.Selection = c.Level.Renamed(from, to), renamedIn(c.Selection, from, to)
		c.Tracks = append(c.Tracks, func(r *timeline.Recording) *timeline.Recording { return r.Renamed(from, to) })
		return nil
	})
}

// LevelStartingAt returns a copy of the level in which every spawn stands on a point. It is no edit.
func (b *Board) LevelStartingAt(at sim.Vec) *sim.Level {
	level := b.run.Level()
	isNoSpawn := func(e *sim.Entity) bool { return !e.Kind.Has(sim.Playable) }
	spawns := slices.DeleteFunc(slices.Clone(level.Expanded().Entities), isNoSpawn)
	return replacing(level, spawns, func(e *sim.Entity) *sim.Entity {
		room := sim.Box{Max: level.Size.Sub(e.Size)}
		return cornerTo(e, room.NearestTo(at.Sub(sim.Vec{X: e.Size.X / 2})))
	})
}

// Revert undoes the edits that a finding blames, in the level or in its project.
func (b *Board) Revert(f *cause.Finding) {
	_ = b.edit("Revert what broke "+f.Body, func(c *Edit) error {
		reverted := cause.RevertIn(c.Project, c.Level, f.Changes)
		c.Level, c.Project, c.sparesPrefab = reverted.Level, reverted.Project, true
		c.shiftTracks(reverted.Margins)
		return nil
	})
}
