package tools

import (
	"slices"

	"retake/editor/document"
	"retake/sim"
)

// Link is an entity that a field names.
type Link struct {
	ID string
	// Partial is set where only some of the selected entities name it.
	Partial bool
}

// Links lists what a field that holds ids names, each once.
func (f Field) Links() (links []Link) {
	counts := map[string]int{}
	for _, v := range f.values {
		seen := map[string]bool{}
		for _, id := range f.Prop.IDsIn(v) {
			if counts[id] == 0 {
				links = append(links, Link{ID: id})
			}
			if !seen[id] {
				counts[id], seen[id] = counts[id]+1, true
			}
		}
	}
	for i, link := range links {
		links[i].Partial = counts[link.ID] < len(f.values)
	}
	return links
}

// Link adds an entity to those that each value names or, where it can name only one, replaces that.
func (f Field) Link(id string) error {
	return f.change(func(v sim.Value) sim.Value {
		switch {
		case slices.Contains(f.Prop.IDsIn(v), id):
		case f.Prop.Type == sim.LinksProp:
			v.Links = append(slices.Clip(v.Links), id)
		case f.Prop.Type == sim.ListProp:
			v.Items = append(slices.Clip(v.Items), sim.Value{Text: id})
		default:
			v.Text = id
		}
		return v
	})
}

// Unlink takes an entity out of each value.
func (f Field) Unlink(id string) error {
	return f.change(func(v sim.Value) sim.Value {
		return f.Prop.Retargeted(v, func(other string) string { return keptIf(other, other != id) })
	})
}

// LinkTargets lists the entities that a field of the selection could name and does not yet, and that match a query.
func (b *Board) LinkTargets(f Field, query string) (targets []*sim.Entity) {
	matches, selected, named := Matcher(query), document.SelectionOf(b.Selected()...), map[string]bool{}
	for _, link := range f.Links() {
		named[link.ID] = !link.Partial
	}
	for _, e := range b.run.Level().Expanded().Entities {
		// A switch that waits can drive itself, which makes a clock.
		fits := f.Prop.CanName(e) && (!selected[e.ID] || f.Prop.Type == sim.LinksProp && e.LongestWait() > 0)
		if fits && !named[e.ID] && matches(e.ID+" "+e.Kind.Name) {
			targets = append(targets, e)
		}
	}
	return targets
}
