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
		b.selected = selectedCache{level, b.selectedAmong(level.Entities)}
	}
	return b.selected.entities
}

// selectedAmong also finds the members of an instance that is not selected itself.
func (b *Board) selectedAmong(entities []*sim.Entity) (selected []*sim.Entity) {
	holders := map[string]bool{}
	for id := range b.selection {
		for strings.Contains(id, sim.MemberSeparator) {
			id = id[:strings.LastIndex(id, sim.MemberSeparator)]
			holders[id] = true
		}
	}
	for _, e := range entities {
		if b.selection[e.ID] {
			selected = append(selected, e)
		} else if isInstance(e) && holders[e.ID] {
			selected = append(selected, b.selectedAmong(e.Members())...)
		}
	}
	return selected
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

func unlockedAmong(entities []*sim.Entity) []*sim.Entity {
	return slices.DeleteFunc(slices.Clone(entities), func(e *sim.Entity) bool { return e.Locked })
}

// selectable lists the level's entities, or the members of an opened prefab, that are neither locked nor hidden.
func (b *Board) selectable() []*sim.Entity {
	entities := slices.Clone(b.run.Level().Entities)
	if opened := b.Opened(); opened != nil {
		entities = opened.Members()
	}
	return slices.DeleteFunc(entities, IsMarked)
}

// SelectAll selects whatever is neither locked nor hidden.
func (b *Board) SelectAll() { b.Select(document.SelectionOf(b.selectable()...)) }

// Reveal selects entities and brings them into view.
func (b *Board) Reveal(s document.Selection) {
	b.Select(s)
	if len(b.Selected()) > 0 {
		b.CameraGoal = &CameraGoal{Box: sim.BoundsOf(b.Selected())}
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

// entitiesAt lists what can be picked at a point, where it is authored or where it is at the playhead. The smallest
// comes first, so nothing is out of reach. An instance comes before its members, unless it is opened.
func (b *Board) entitiesAt(p sim.Vec, slop sim.Fixed) (picks []*sim.Entity) {
	near, level := sim.Box{Min: p, Max: p}.Grown(max(slop, 1)), b.run.Level()
	var hits []*sim.Entity
	for _, e := range level.Expanded().Entities {
		if e.Box().Overlaps(near) {
			hits = append(hits, e)
		}
	}
	world := b.run.World()
	for i, info := range world.Stage.Bodies {
		if body := &world.Bodies[i]; body.Is(sim.Alive) && body.Box.Overlaps(near) {
			hits = append(hits, cmp.Or(info.Emitter, info.Entity))
		}
	}
	area := func(e *sim.Entity) int64 { return int64(e.Size.X) * int64(e.Size.Y) }
	slices.Reverse(hits)
	slices.SortStableFunc(hits, func(a, b *sim.Entity) int { return cmp.Compare(area(a), area(b)) })
	picked := map[string]bool{b.opened: true}
	for _, hit := range hits {
		holder := hit
		if isMember(hit) {
			holder = cmp.Or(holderOf(level, hit), hit)
		}
		for _, e := range []*sim.Entity{holder, hit} {
			if !picked[e.ID] && !IsMarked(e) {
				picks, picked[e.ID] = append(picks, e), true
			}
		}
	}
	return picks
}

// FitSelection zooms to the selected entities, of which there must be some.
func (b *Board) FitSelection() {
	b.CameraGoal = &CameraGoal{sim.BoundsOf(b.Selected()).Grown(2 * sim.Unit), true}
}
