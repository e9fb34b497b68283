package editor

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func sentence(text string) string { return strings.TrimSuffix(capitalised(text), ".") + "." }

var errAllLocked = errors.New("nothing that is selected is unlocked")

// editSelected changes the selected entities that are not locked, as one step.
func (t *Tab) editSelected(verb string, apply func(c *change, entities []*sim.Entity)) {
	t.finishPending()
	entities := t.changeable()
	if len(entities) == 0 {
		t.workspace.Warn(sentence(errAllLocked.Error()))
		return
	}
	_ = t.edit(verb+" "+describe(entities), func(c *change) { apply(c, entities) }) // It shows a refusal itself.
}

// Nudge moves the selection. A run of nudges is one step.
func (t *Tab) Nudge(by sim.Vec) {
	t.editSelected("Move", func(c *change, entities []*sim.Entity) {
		c.state.Level, c.mergeKey = replacing(c.state.Level, entities, movedBy(by)), "nudge"
	})
}

// Delete removes the selected ticks, or the selected entities and the links to them.
func (t *Tab) Delete() {
	if t.TickRange.Len() > 0 {
		t.DeleteTicks()
		return
	}
	t.editSelected("Delete", func(c *change, entities []*sim.Entity) {
		gone := SelectionOf(entities...)
		c.selection = nil
		c.state.Level = c.state.Level.Map(func(e *sim.Entity) *sim.Entity {
			if gone[e.ID] {
				return nil
			}
			return keepingLinks(e, func(id string) bool { return !gone[id] })
		})
	})
}

func keepingLinks(e *sim.Entity, keep func(id string) bool) *sim.Entity {
	dropped := func(id string) bool { return !keep(id) }
	if !slices.ContainsFunc(e.Links(), dropped) {
		return e
	}
	return e.WithLinks(slices.DeleteFunc(slices.Clone(e.Links()), dropped))
}

func takesLinks(e *sim.Entity) bool { return e.Kind.PropOfType(sim.LinksProp) != nil }

// relinked links every switch among the entities to every one that takes
// links, or unlinks them all where all are linked already.
func relinked(level *sim.Level, entities []*sim.Entity) (changed *sim.Level, linked bool) {
	var switches []string
	var driven []*sim.Entity
	for _, e := range entities {
		if e.Kind.Has(sim.SignalOut) {
			switches = append(switches, e.ID)
		} else if takesLinks(e) {
			driven = append(driven, e)
		}
	}
	lacking := func(e *sim.Entity) []string {
		return slices.DeleteFunc(slices.Clone(switches), func(id string) bool { return slices.Contains(e.Links(), id) })
	}
	linked = slices.ContainsFunc(driven, func(e *sim.Entity) bool { return len(lacking(e)) > 0 })
	return replacing(level, driven, func(e *sim.Entity) *sim.Entity {
		if linked {
			return e.WithLinks(slices.Concat(e.Links(), lacking(e)))
		}
		return keepingLinks(e, func(id string) bool { return !slices.Contains(switches, id) })
	}), linked
}

func (t *Tab) canLink() bool {
	selected := t.Selected()
	return slices.ContainsFunc(selected, takesLinks) && slices.ContainsFunc(selected, func(e *sim.Entity) bool { return e.Kind.Has(sim.SignalOut) })
}

// ToggleLinks links the selected switches to the selected pillars and movers, or unlinks them.
func (t *Tab) ToggleLinks() {
	t.editSelected("Link", func(c *change, entities []*sim.Entity) {
		var linked bool
		if c.state.Level, linked = relinked(c.state.Level, entities); !linked {
			c.label = "Unlink " + describe(entities)
		}
	})
}

// Rename gives an entity another id, in its links and recorded tracks too.
func (t *Tab) Rename(from, to string) error {
	if to = strings.TrimSpace(to); from == to {
		return nil
	}
	t.dropProposal() // Its tracks go by the old id.
	err := t.edit("Rename "+from+" to "+to, func(c *change) {
		c.state.Level, c.state.Recording = c.state.Level.Renamed(from, to), c.state.Recording.Renamed(from, to)
		if c.selection[from] {
			c.selection = c.selection.Toggled(from).union(Selection{to: true})
		}
	})
	if err != nil {
		return err
	}
	t.unmark(to)
	for _, marks := range []map[string]bool{t.Locked, t.Hidden} {
		if marks[from] {
			marks[to] = true
		}
	}
	return nil
}
