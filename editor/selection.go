package editor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"retake/sim"
)

// Selection is a set of ids, so it survives any edit. It is never changed once made.
type Selection map[string]bool

// SelectionOf makes a selection of entities.
func SelectionOf(entities ...*sim.Entity) Selection {
	s := make(Selection, len(entities))
	for _, e := range entities {
		s[e.ID] = true
	}
	return s
}

// Toggled returns the selection with one id added or removed.
func (s Selection) Toggled(id string) Selection {
	toggled := s.union(Selection{id: true})
	if s[id] {
		delete(toggled, id)
	}
	return toggled
}

func (s Selection) union(o Selection) Selection {
	both := make(Selection, len(s)+len(o))
	maps.Copy(both, s)
	maps.Copy(both, o)
	return both
}

// Selection returns the selected ids. Some may name entities that are gone.
func (t *Tab) Selection() Selection { return t.selection }

// Select replaces the selection.
func (t *Tab) Select(s Selection) {
	t.setSelection(s)
	t.history.mergeKey, t.TickRange = "", TickRange{}
}

type selectedCache struct {
	level    *sim.Level
	entities []*sim.Entity
}

func (t *Tab) setSelection(s Selection) { t.selection, t.selected = s, selectedCache{} }

// Selected returns the selected entities in the level's order, to be read only.
func (t *Tab) Selected() []*sim.Entity {
	if level := t.Level(); len(t.selection) > 0 && t.selected.level != level {
		t.selected = selectedCache{level, t.entitiesWhere(func(e *sim.Entity) bool { return t.selection[e.ID] })}
	}
	return t.selected.entities
}

func (t *Tab) entitiesWhere(keep func(*sim.Entity) bool) []*sim.Entity {
	var kept []*sim.Entity
	for _, e := range t.Level().Entities {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// changeable is the part of the selection that is not locked.
func (t *Tab) changeable() []*sim.Entity {
	return slices.DeleteFunc(slices.Clone(t.Selected()), func(e *sim.Entity) bool { return t.Locked[e.ID] })
}

func (t *Tab) pickable(e *sim.Entity) bool { return !t.Locked[e.ID] && !t.Hidden[e.ID] }

// SelectAll selects whatever is neither locked nor hidden.
func (t *Tab) SelectAll() { t.Select(SelectionOf(t.entitiesWhere(t.pickable)...)) }

// Reveal selects entities and brings them into view.
func (t *Tab) Reveal(s Selection) {
	if t.Select(s); len(t.Selected()) > 0 {
		t.CameraGoal = &CameraGoal{Box: boundsOf(t.Selected())}
	}
}

// Find lists the entities whose id or kind holds every word of a query.
func (t *Tab) Find(query string) []*sim.Entity {
	words := strings.Fields(strings.ToLower(query))
	return t.entitiesWhere(func(e *sim.Entity) bool { return len(words) == 0 || holdsAll(e.ID+" "+e.Kind.Name, words) })
}

func holdsAll(text string, lowerCaseWords []string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(lowerCaseWords, func(word string) bool { return !strings.Contains(text, word) })
}

// Mark adds entities to a tab's Locked or Hidden or, if all of them are there, takes them out.
func Mark(marks map[string]bool, entities ...*sim.Entity) {
	on := slices.ContainsFunc(entities, func(e *sim.Entity) bool { return !marks[e.ID] })
	for _, e := range entities {
		if marks[e.ID] = on; !on {
			delete(marks, e.ID)
		}
	}
}

// unmark keeps an entity that takes an id from being locked or hidden as its last owner was.
func (t *Tab) unmark(id string) {
	delete(t.Locked, id)
	delete(t.Hidden, id)
}

// entitiesAt lists what can be picked at a point, where it is authored or where
// it is at the playhead. The smallest comes first, so nothing is out of reach.
func (t *Tab) entitiesAt(p sim.Vec, slop sim.Fixed) []*sim.Entity {
	near := sim.Box{Min: p, Max: p}.Grown(max(slop, 1))
	hits := t.entitiesWhere(func(e *sim.Entity) bool { return e.Box().Overlaps(near) && t.pickable(e) })
	world := t.World()
	for i, info := range world.Stage.Bodies {
		body, e := &world.Bodies[i], cmp.Or(info.Emitter, info.Entity)
		if body.Is(sim.Alive) && body.Box.Overlaps(near) && t.pickable(e) && !slices.Contains(hits, e) {
			hits = append(hits, e)
		}
	}
	area := func(e *sim.Entity) int64 { return int64(e.Size.X) * int64(e.Size.Y) }
	slices.Reverse(hits)
	slices.SortStableFunc(hits, func(a, b *sim.Entity) int { return cmp.Compare(area(a), area(b)) })
	return hits
}

func boundsOf(entities []*sim.Entity) sim.Box {
	bounds := entities[0].Box()
	for _, e := range entities[1:] {
		bounds = bounds.Union(e.Box())
	}
	return bounds
}
