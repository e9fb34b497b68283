package cause

import (
	"cmp"
	"slices"

	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// Reverted is a level and its project with some changes undone.
type Reverted struct {
	Level *sim.Level
	// Project is the one that was given, unless a change was made there. Other levels then need its Apply.
	Project *project.Project
	// Margins are those that the level was given. Its recordings need their WithMargins.
	Margins sim.Margins
}

// revertLevel is RevertIn for the level alone. What was changed in its project is made up for in the level.
func revertLevel(level *sim.Level, changes []Change) *sim.Level {
	return RevertIn(nil, level, changes).Level
}

// RevertIn undoes changes where they were made: in a level as authored, or in its project, which may
// be nil. Links and references that then lead nowhere are dropped. Fields, art and marks stay as they are.
func RevertIn(p *project.Project, level *sim.Level, changes []Change) Reverted {
	r := Reverted{Level: level, Project: p}
	ofEntities := slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return !c.ofEntity() })
	slices.Reverse(ofEntities) // What was removed comes back first, so that links to it hold.
	r.definitions(ofEntities)
	r.instances(ofEntities)
	r.entities(ofEntities)
	var cells []Change
	for _, c := range changes {
		switch {
		case c.tuningKey() >= 0:
			r.tuning(c)
		case c.Cells != nil && c.InProject && p != nil:
			r.materials(c.Cells)
		case c.Cells != nil:
			cells = append(cells, c)
		}
	}
	r.Level = revertCells(r.Level, cells).WithoutLooseEnds()
	r.Level, r.Margins = revertSize(r.Level, changes)
	return r
}

func (r *Reverted) tuning(c Change) {
	key, was := c.tuningKey(), c.Was.Number
	switch {
	case c.InProject && r.Project != nil:
		r.Project = r.Project.WithTuning(key, was)
		if was == c.Setting.Default.Number {
			r.Project = r.Project.WithoutTuning(key)
		}
		r.Level = r.Project.Apply(r.Level)
	case !c.wasStated() && was == r.Level.Shared.OrBuiltIn().Tuning[key]:
		r.Level = r.Level.WithoutTuning(key, r.Level.Shared)
	default:
		r.Level = r.Level.WithTuning(key, was)
	}
}

func (r *Reverted) materials(cells *Repainting) {
	for _, run := range cells.Runs {
		for _, d := range cells.sharedKindBack(run.Cell, r.Level) {
			r.define(d)
		}
		was, _ := cells.materials.Of(run.Cell)
		if is, _ := r.Level.Materials.Of(run.Cell); is.PlaysLike(was) {
			continue
		}
		m, _ := r.Project.Shared().Materials.Of(run.Cell)
		r.Project = r.Project.WithMaterial(materialBack(was, m, r.Project.Shared().Kinds))
		r.Level = r.Project.Apply(r.Level)
	}
}

// materialBack returns a material that plays as an earlier version did, with the art and the kinds of now.
func materialBack(was, is sim.Material, kinds sim.Catalog) sim.Material {
	is.Cell, is.OneWay, is.Like = was.Cell, was.OneWay, was.Under(kinds).Like
	return is
}

// definitions undoes edits of kinds and prefabs. What cannot be undone there is left for the entities.
func (r *Reverted) definitions(changes []Change) {
	var l *lineage
	for _, c := range changes {
		if c.recorded == nil {
			continue
		}
		if l == nil || l.now != r.Level {
			l = newLineage(c.recorded, r.Level)
		}
		for _, d := range l.definitionsBack(c) {
			r.define(d)
		}
	}
}

func (r *Reverted) define(d sim.Definition) {
	kind, err := d.Kind()
	if err != nil {
		return
	}
	edit := levels.SetKind(kind)
	if sim.BuiltIn.Named(d.Name) != nil && len(d.Defaults)+len(d.Fields) == 0 && d.Help == "" {
		edit = levels.RemoveKind(d.Name)
	}
	if !isShared(r.Level, d.Name) {
		if edited, _, err := levels.Edit(r.Level, edit); err == nil {
			r.Level = edited
		}
	} else if r.Project != nil {
		if edited, w, err := r.Project.Edit(edit); err == nil {
			r.Project, r.Level = edited, edited.Follow(r.Level, w)
		}
	}
}

// instances undoes what was done to an instance as a whole, since a member of it is to blame.
func (r *Reverted) instances(changes []Change) {
	var l *lineage
	done := map[string]bool{}
	for _, c := range changes {
		if c.recorded == nil {
			continue
		}
		if l == nil {
			l = newLineage(c.recorded, r.Level)
		}
		was, is := l.before.Holder(c.ID), l.after.Holder(c.ID)
		instance := cmp.Or(was, is)
		if instance == nil || done[instance.ID] {
			continue
		}
		done[instance.ID] = true
		// One that was packed or unpacked since is still there.
		if was == nil && holdsAny(l.before, is) || is == nil && (holdsAny(l.after, was) || l.after[was.ID] != nil) {
			continue
		}
		if restored := l.restored(was, is); (was == nil || restored != nil) && (is == nil || is.ID == instance.ID) {
			r.Level = r.Level.WithEntities(replaced(r.Level.Entities, is, restored))
		}
	}
}

func holdsAny(index sim.Index, instance *sim.Entity) bool {
	return slices.ContainsFunc(instance.Expanded(), func(m *sim.Entity) bool { return ownerIn(index, m.ID) != nil })
}

// entities makes each play as it did, whatever that takes. An instance is expanded where no override can do it.
func (r *Reverted) entities(changes []Change) {
	l, playing := newLineage(r.Level, r.Level), r.Level.Expanded().Index()
	byOwner := map[*sim.Entity][]Change{}
	for _, c := range changes {
		if !playAlike(c.Before, playing[c.ID]) {
			owner := ownerIn(l.after, c.ID)
			byOwner[owner] = append(byOwner[owner], c)
		}
	}
	var entities []*sim.Entity
	for _, e := range r.Level.Entities {
		entities = append(entities, l.undone(e, byOwner[e])...)
	}
	for _, c := range slices.Backward(byOwner[nil]) {
		entities = append(entities, l.playingLike(c.Before, nil))
	}
	r.Level = r.Level.WithEntities(entities)
}

// undone returns what an authored entity becomes when changes to it, or to its members, are undone.
func (l *lineage) undone(e *sim.Entity, changes []Change) []*sim.Entity {
	overridable := func(c Change) bool {
		member := e.Placed(c.ID)
		return c.ID != e.ID && c.Before != nil && member != nil && member.Kind.Base() == c.Before.Kind.Base()
	}
	if !slices.ContainsFunc(changes, func(c Change) bool { return !overridable(c) }) {
		for _, c := range changes {
			e = e.WithMember(withValuesOf(c.Before, e.Placed(c.ID)))
		}
		return []*sim.Entity{e}
	}
	plain := e.Expanded()
	for _, c := range changes {
		is := sim.IndexOf(plain)[c.ID]
		plain = replaced(plain, is, l.playingLike(c.Before, is))
	}
	return plain
}

// playingLike is restored for plain entities, and also states whatever their kinds' defaults no longer give.
func (l *lineage) playingLike(was, is *sim.Entity) *sim.Entity {
	restored := l.restored(was, is)
	if restored == nil {
		return nil
	}
	if base := was.Kind.Base(); restored.Kind.Base() != base {
		restored = restored.Recast(l.now.Kinds.Named(base.Name))
	}
	return withValuesOf(was, restored)
}

func withValuesOf(was, is *sim.Entity) *sim.Entity {
	for _, p := range was.PlayDifferences(is) {
		if is.Kind.Prop(p.Name) != nil {
			is = is.With(p, was.Get(p))
		}
	}
	return is
}

// revertSize also returns the margins that it gave the level.
func revertSize(level *sim.Level, changes []Change) (*sim.Level, sim.Margins) {
	resized := *level
	var margins *Change
	for i, c := range changes {
		if c.margined != nil {
			margins = &changes[i]
		} else if c.Setting == sim.LevelSize {
			resized.Size = c.Was.Vec
		}
	}
	if margins == nil {
		return &resized, sim.Margins{}
	}
	return margins.margined.WithoutMargins(&resized), margins.margined.Margins.Undone()
}

// revertInPlay is a quick revertLevel for a trial. It takes an expanded level, and the result cannot be saved.
func revertInPlay(level *sim.Level, changes []Change) (*sim.Level, sim.Margins) {
	pending := make(map[string]*sim.Entity, len(changes))
	for _, c := range changes {
		if c.ofEntity() {
			pending[c.ID] = c.Before
		}
	}
	reverted := level.Map(func(e *sim.Entity) *sim.Entity {
		if before, changed := pending[e.ID]; changed {
			delete(pending, e.ID)
			return before
		}
		return e
	})
	for _, c := range changes {
		if key := c.tuningKey(); key >= 0 {
			reverted.Tuning[key] = c.Was.Number
		} else if c.ofEntity() && pending[c.ID] != nil {
			reverted.Entities = append(reverted.Entities, c.Before)
		}
	}
	return revertSize(revertCells(reverted, changes).WithoutLooseEnds(), changes)
}
