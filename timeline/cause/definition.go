package cause

import (
	"cmp"
	"slices"
	"strings"

	"retake/sim"
)

// lineage tells an edit of an entity from an edit of the kinds and prefabs that it is made from.
type lineage struct {
	now           *sim.Level
	before, after sim.Index
	// unedited holds, by an authored entity's id, what it would play as if only definitions had changed.
	unedited map[string]sim.Index
}

// newLineage takes levels as authored.
func newLineage(before, after *sim.Level) *lineage {
	return &lineage{after, before.Index(), after.Index(), map[string]sim.Index{}}
}

func ownerIn(index sim.Index, id string) *sim.Entity {
	if e := index[id]; e != nil {
		return e
	}
	return index.Holder(id)
}

// sameKind reports whether one is the other at a later time, perhaps under another name.
func (l *lineage) sameKind(was, is *sim.Kind) bool {
	return was.IsPrefab() == is.IsPrefab() && (strings.EqualFold(was.Name, is.Name) || l.now.Kinds.Named(was.Name) == nil)
}

// owners returns the authored entity that an id is of, then and now. Both are nil unless it is of one kind in both.
func (l *lineage) owners(id string) (was, is *sim.Entity) {
	was, is = ownerIn(l.before, id), ownerIn(l.after, id)
	if was == nil || is == nil || was.ID != is.ID || !l.sameKind(was.Kind, is.Kind) {
		return nil, nil
	}
	return was, is
}

// definitionsBack returns versions of the kinds that are behind a change, in which that has not been made.
func (l *lineage) definitionsBack(c Change) []sim.Definition {
	was, is := l.owners(c.ID)
	if was == nil {
		return nil
	}
	if l.unedited[is.ID] == nil {
		l.unedited[is.ID] = l.now.WithEntities([]*sim.Entity{was.Recast(is.Kind)}).Expanded().Index()
	}
	unedited := l.unedited[is.ID][c.ID]
	if playAlike(c.Before, unedited) {
		return nil
	}
	path := strings.TrimPrefix(c.ID[len(is.ID):], sim.MemberSeparator)
	back := l.prefabsBack(was.Kind, is.Kind, path)
	if c.Before == nil || unedited == nil {
		return back
	}
	if l.sameKind(c.Before.Kind, unedited.Kind) {
		back = append(back, defaultsBack(c.Before, unedited)...)
	}
	emitted, _ := c.Before.Emits()
	if now, _ := unedited.Emits(); emitted != nil && now != nil && emitted.Base() == now.Base() {
		back = append(back, defaultsBack(sim.NewEntity("", emitted, sim.Vec{}), sim.NewEntity("", now, sim.Vec{}))...)
	}
	return back
}

func playAlike(a, b *sim.Entity) bool { return a == b || a != nil && b != nil && a.PlaysLike(b) }

// defaultsBack gives the kind of an entity its earlier defaults, for the properties in which the entity differs.
func defaultsBack(was, is *sim.Entity) []sim.Definition {
	d, old, changed := is.Kind.Definition(), was.Kind.Definition(), false
	if d.Like != old.Like {
		d.Like, d.Defaults = old.Like, old.Defaults
		return []sim.Definition{d}
	}
	for _, p := range was.PlayDifferences(is) {
		if was.Kind.Prop(p.Name).Default.Equal(is.Kind.Prop(p.Name).Default) {
			continue
		}
		changed = true
		delete(d.Defaults, p.Name)
		if value, given := old.Defaults[p.Name]; given {
			d.Defaults[p.Name] = value
		}
	}
	if !changed {
		return nil
	}
	return []sim.Definition{d}
}

// prefabsBack gives each prefab on the way to a member its earlier version of the member that leads there.
func (l *lineage) prefabsBack(was, is *sim.Kind, path string) (back []sim.Definition) {
	if !is.IsPrefab() {
		return nil
	}
	id, rest, _ := strings.Cut(path, sim.MemberSeparator)
	old, member := was.Member(id), is.Member(id)
	restored := l.restored(old, member)
	if old != nil && member != nil && l.sameKind(old.Kind, member.Kind) {
		back = l.prefabsBack(old.Kind, member.Kind, rest)
	}
	unchanged := restored == member || restored != nil && member != nil && restored.Equal(member)
	if unchanged && was.FlipArea() == is.FlipArea() {
		return back
	}
	d := is.Definition()
	d.Members = (&sim.Level{Entities: replaced(d.Members, member, restored)}).WithoutLooseEnds().Entities
	d.FlipWithin = was.Definition().FlipWithin
	if len(d.Members) > 0 && d.FlipWithin == nil {
		if bounds := sim.BoundsOf(d.Members); bounds.Min.Add(bounds.Max) != was.FlipArea() {
			d.FlipWithin = new(was.FlipArea())
		}
	}
	return append(back, d)
}

// replaced returns a list with one entity for another. Either may be nil.
func replaced(entities []*sim.Entity, old, next *sim.Entity) []*sim.Entity {
	if old == nil {
		entities = append(slices.Clip(entities), next)
	} else {
		entities = slices.Clone(entities)
		entities[slices.Index(entities, old)] = next
	}
	return slices.DeleteFunc(entities, func(e *sim.Entity) bool { return e == nil })
}

// restored returns an entity that states for play what an earlier version did, with the kinds of now. It keeps the
// fields, art and marks of the later version. Either may be nil. The result is nil if the prefab is gone.
func (l *lineage) restored(was, is *sim.Entity) *sim.Entity {
	if was == nil {
		return nil
	}
	if is == nil || !l.sameKind(was.Kind, is.Kind) {
		kind := cmp.Or(l.now.Kinds.Named(was.Kind.Name), l.now.Kinds.Named(was.Kind.Base().Name))
		if kind == nil {
			return nil
		}
		return was.Recast(kind)
	}
	data := slices.DeleteFunc(is.Statements(), func(s sim.Statement) bool { return !s.Prop.DataOnly })
	play := slices.DeleteFunc(was.Recast(is.Kind).Statements(), func(s sim.Statement) bool { return s.Prop.DataOnly })
	return is.Blank(is.Kind).Stating(append(data, play...)...)
}

// isShared reports whether the level takes a kind from its project, or would if the project defined it.
func isShared(level *sim.Level, kind string) bool {
	return level.Shared != nil && sim.KindNamed(level.OwnKinds, kind) == nil
}

// sharedKindBack returns the earlier version of the project's kind that a cell's material is like, if that was edited.
func (r *Repainting) sharedKindBack(cell sim.Cell, now *sim.Level) []sim.Definition {
	was, existed := r.materials.Of(cell)
	is, exists := now.Materials.Of(cell)
	if !existed || !exists || was.Like.Name != is.Like.Name || !isShared(now, is.Like.Name) {
		return nil
	}
	return defaultsBack(sim.NewEntity("", was.Like, sim.Vec{}), sim.NewEntity("", is.Like, sim.Vec{}))
}

// innermost picks from definitionsBack the kind that was edited. The prefabs around it may only have other bounds.
func innermost(back []sim.Definition) sim.Definition {
	return back[max(0, slices.IndexFunc(back, func(d sim.Definition) bool { return len(d.Members) == 0 }))]
}

// markProjectEdits sets InProject on the changes that come from the project's file.
func markProjectEdits(changes []Change, before, after *sim.Level) {
	if after.Shared == nil {
		return
	}
	var l *lineage
	for i := range changes {
		switch c := &changes[i]; {
		case c.ofEntity():
			if l == nil {
				l = newLineage(before, after)
			}
			back := l.definitionsBack(*c)
			c.InProject = len(back) > 0 && isShared(after, innermost(back).Name)
		case c.Cells != nil:
			own := slices.DeleteFunc(after.OwnMaterials(), func(m sim.Material) bool {
				shared, _ := after.Shared.Materials.Of(m.Cell)
				return m.Restyling != "" && m.PlaysLike(shared) || c.Cells.sharedKindBack(m.Cell, after) != nil
			})
			c.InProject = !slices.ContainsFunc(c.Cells.Runs, func(run sim.Repaint) bool {
				return run.Cell != run.Now || slices.ContainsFunc(own, func(m sim.Material) bool { return m.Cell == run.Cell })
			})
		case c.tuningKey() >= 0:
			c.InProject = !after.StatesTuning(c.tuningKey()) && !c.wasStated()
		}
	}
}
