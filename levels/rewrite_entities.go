package levels

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/yamldoc"
	"retake/sim"
)

func (r Rewriter) entities(before, after []*sim.Entity) {
	switch key, list := yamldoc.Own(r.doc.Root, "entities"); {
	case len(before) == 0:
		r.firstEntities(key, list, after)
	case list != nil && list.Kind == yaml.SequenceNode:
		r.entityList(list, before, after)
	}
}

func (r Rewriter) entityList(list *yaml.Node, before, after []*sim.Entity) {
	items := slices.DeleteFunc(slices.Clone(list.Content), yamldoc.IsNull)
	successors, added := pairEntities(before, after)
	if yamldoc.IsFlow(list) && (len(after) != len(before) || slices.Contains(successors, nil)) {
		r.patch.Replace(r.doc.Span(list), bracketedEntities(after))
		return
	}
	for i, item := range items {
		if len(added[i]) > 0 {
			lines, dash := r.doc.ItemLines(item)
			r.patch.InsertLines(lines.Start, entityLines(dash, added[i]))
		}
		switch next := successors[i]; {
		case next == nil:
			lines, _ := r.doc.ItemLines(item)
			r.patch.Replace(lines, "")
		case r.respell && (hasMerge(item) || !next.Equal(before[i]) && hasOtherSpellings(item)):
			r.patch.Replace(r.doc.Span(item), formatEntity(next))
		case r.respell || !next.Equal(before[i]):
			r.update(item, entitySettings(before[i]), entitySettings(next))
		}
	}
	if last := added[len(items)]; len(last) > 0 {
		lines, dash := r.doc.ItemLines(items[len(items)-1])
		r.patch.InsertLines(lines.End, entityLines(dash, last))
	}
}

// hasOtherSpellings reports whether an entity has keys that can be written in more than one way.
func hasOtherSpellings(entity *yaml.Node) bool {
	return slices.ContainsFunc(entity.Content, func(n *yaml.Node) bool {
		return n.Kind == yaml.MappingNode || strings.HasPrefix(n.Value, sim.MarkPrefix)
	})
}

func (r Rewriter) firstEntities(key, list *yaml.Node, entities []*sim.Entity) {
	switch {
	case len(entities) == 0:
	case yamldoc.IsFlow(r.doc.Root):
		r.patch.Set(r.doc.Root, "entities", bracketedEntities(entities), "")
	case key == nil:
		r.patch.InsertLines(len(r.doc.Text), "entities:\n"+FormatEntities(entities))
	default:
		span := yamldoc.Span{Start: r.doc.Span(key).End, End: r.doc.Span(list).End}
		r.patch.Replace(span, ":")
		r.patch.InsertLines(r.doc.NextLine(span.End), FormatEntities(entities))
	}
}

func bracketedEntities(entities []*sim.Entity) string {
	lines := make([]string, len(entities))
	for i, e := range entities {
		lines[i] = "\n  " + formatEntity(e)
	}
	return "[" + strings.Join(lines, ",") + "\n ]"
}

// pairEntities says what became of each old entity (nil where it went), and
// which new ones stand before it; the last entry of added is the list's end. A
// new id in the place of a lost one is a rename.
func pairEntities(before, after []*sim.Entity) (successors []*sim.Entity, added [][]*sim.Entity) {
	oldPlace, survives := make(map[string]int, len(before)), make(map[string]bool, len(after))
	for i, e := range before {
		oldPlace[e.ID] = i
	}
	for _, e := range after {
		survives[e.ID] = true
	}
	successors, added = make([]*sim.Entity, len(before)), make([][]*sim.Entity, len(before)+1)
	next := 0
	for _, e := range after {
		place, known := oldPlace[e.ID]
		if !known {
			for i := next; i < len(before) && !survives[before[i].ID] && !known; i++ {
				place, known = i, before[i].Kind.Name == e.Kind.Name
			}
		}
		if known && place >= next {
			successors[place], next = e, place+1
		} else {
			added[next] = append(added[next], e)
		}
	}
	return successors, added
}
