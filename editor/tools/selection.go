package tools

import (
	"cmp"
	"slices"
	"strings"

	"retake/editor/document"
	"retake/editor/run"
	"retake/sim"
)

// Selection returns the selected ids. Some may name entities that are gone.
func (b *Board) Selection() document.Selection { return b.selection }

// Select replaces the selection.
func (b *Board) Select(s document.Selection) {
	b.KeepSelected(s)
	b.selections++
	b.TickRange, b.cells = run.TickRange{}, cellSelection{}
}

type selectedCache struct {
	level    *sim.Level
	entities []*sim.Entity
}

// KeepSelected is Select for the outcome of an edit, which a run of nudges outlasts.
func (b *Board) KeepSelected(s document.Selection) { b.selection, b.selected = s, selectedCache{} }

// Selected returns the selected entities in the level's order, to be read only.
func (b *Board) Selected() []*sim.Entity {
	if level := b.run.Level(); len(b.selection) > 0 && b.selected.level != level {
		b.selected = selectedCache{level, b.entitiesWhere(func(e *sim.Entity) bool { return b.selection[e.ID] })}
	}
	return b.selected.entities
}

func (b *Board) entitiesWhere(keep func(*sim.Entity) bool) []*sim.Entity {
	var kept []*sim.Entity
	for _, e := range b.run.Level().Entities {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// changeable is the part of the selection that is not locked.
func (b *Board) changeable() []*sim.Entity {
	return slices.DeleteFunc(slices.Clone(b.Selected()), func(e *sim.Entity) bool { return b.Locked[e.ID] })
}

func (b *Board) pickable(e *sim.Entity) bool { return !b.Locked[e.ID] && !b.Hidden[e.ID] }

// SelectAll selects whatever is neither locked nor hidden.
func (b *Board) SelectAll() { b.Select(document.SelectionOf(b.entitiesWhere(b.pickable)...)) }

// Reveal selects entities and brings them into view.
func (b *Board) Reveal(s document.Selection) {
	b.Select(s)
	if len(b.Selected()) > 0 {
		b.CameraGoal = &CameraGoal{Box: boundsOf(b.Selected())}
	}
}

// Find lists the entities whose id or kind holds every word of a query.
func (b *Board) Find(query string) []*sim.Entity {
	matches := Matcher(query)
	return b.entitiesWhere(func(e *sim.Entity) bool { return query == "" || matches(e.ID+" "+e.Kind.Name) })
}

// Matcher returns a test for texts that hold every word of a query, in any letter case.
func Matcher(query string) func(text string) bool {
	words := strings.Fields(strings.ToLower(query))
	return func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
}

// Mark adds entities to a board's Locked or Hidden or, if all of them are there, takes them out.
func Mark(marks map[string]bool, entities ...*sim.Entity) {
	on := slices.ContainsFunc(entities, func(e *sim.Entity) bool { return !marks[e.ID] })
	for _, e := range entities {
		marks[e.ID] = true
		if !on {
			delete(marks, e.ID)
		}
	}
}

// unmark keeps an entity that takes an id from being locked or hidden as its last owner was.
func (b *Board) unmark(id string) {
	delete(b.Locked, id)
	delete(b.Hidden, id)
}

// entitiesAt lists what can be picked at a point, where it is authored or where
// it is at the playhead. The smallest comes first, so nothing is out of reach.
func (b *Board) entitiesAt(p sim.Vec, slop sim.Fixed) []*sim.Entity {
	near := sim.Box{Min: p, Max: p}.Grown(max(slop, 1))
	hits := b.entitiesWhere(func(e *sim.Entity) bool { return e.Box().Overlaps(near) && b.pickable(e) })
	world := b.run.World()
	for i, info := range world.Stage.Bodies {
		body, e := &world.Bodies[i], cmp.Or(info.Emitter, info.Entity)
		if body.Is(sim.Alive) && body.Box.Overlaps(near) && b.pickable(e) && !slices.Contains(hits, e) {
			hits = append(hits, e)
		}
	}
	area := func(e *sim.Entity) int64 { return int64(e.Size.X) * int64(e.Size.Y) }
	slices.Reverse(hits)
	slices.SortStableFunc(hits, func(a, b *sim.Entity) int { return cmp.Compare(area(a), area(b)) })
	return hits
}

// FitSelection zooms to the selected entities, of which there must be some.
func (b *Board) FitSelection() {
	b.CameraGoal = &CameraGoal{boundsOf(b.Selected()).Grown(2 * sim.Unit), true}
}

func boundsOf(entities []*sim.Entity) sim.Box {
	bounds := entities[0].Box()
	for _, e := range entities[1:] {
		bounds = bounds.Union(e.Box())
	}
	return bounds
}
