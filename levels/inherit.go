package levels

import (
	"cmp"
	"slices"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Inherit returns a level as it is under another version of its project, or under none for nil. An entity that no
// longer fits its kind becomes a placeholder, and a placeholder that fits again comes back, so nothing is lost.
// Where nothing changes, it returns the level itself. Where only tuning does, it does not look at the entities.
func Inherit(level *sim.Level, shared *sim.Shared) *sim.Level {
	if level.Shared == shared {
		return level
	}
	was, is, retuned := level.Shared.OrBuiltIn(), shared.OrBuiltIn(), level.Sharing(shared)
	switch {
	case !was.Materials.Equal(is.Materials): // The level's own may restyle them.
	case retuned.Tuning == level.Tuning && (level.Shared == nil) == (shared == nil) && was.Kinds.Equal(is.Kinds) &&
		was.Look == is.Look:
		return level
	case was.Kinds == is.Kinds:
		return retuned
	}
	return Rewording{}.Follow(level, shared)
}

// Follow is Inherit for a project whose kind has been edited. It leaves a level's own kind of that name alone.
func (w Rewording) Follow(level *sim.Level, shared *sim.Shared) *sim.Level {
	if sim.KindNamed(level.OwnKinds, w.Kind) != nil {
		w = Rewording{}
	}
	followed, _ := w.relink(level, shared, level.OwnKinds)
	return followed
}

// WithOwnKinds returns a level that defines those kinds. Its entities are of them by name, as with Inherit.
func WithOwnKinds(level *sim.Level, kinds []*sim.Kind) *sim.Level {
	relinked, _ := Rewording{}.relink(level, level.Shared, kinds)
	return relinked
}

// relink gives a level a project and kinds of its own. It always returns a level, in
// which the entities of a kind that could not be made are placeholders.
func (w Rewording) relink(level *sim.Level, shared *sim.Shared, own []*sim.Kind) (_ *sim.Level, err error) {
	l := newLinker(shared)
	for _, kind := range own {
		l.define(kind.Name, func() (*sim.Kind, error) {
			relinked, failure := l.relinked(kind, w)
			err = cmp.Or(err, failure)
			return cmp.Or(relinked, kind), nil // The old one keeps the definition from being lost.
		})
	}
	own, all, _ := l.link() // No source fails.
	relinked := level.Sharing(shared).WithEntities(l.rebound(level.Entities, w))
	relinked.OwnKinds, relinked.Kinds = own, all
	relinked.Materials = w.reboundMaterials(level.OwnMaterials(), relinked)
	return relinked, err
}

// rebound returns entities as ones of the linker's kinds: the same list where nothing changes.
func (l *linker) rebound(entities []*sim.Entity, w Rewording) []*sim.Entity {
	var index sim.Index
	if len(w.Members) > 0 {
		index = sim.IndexOf(entities)
	}
	rebound, weight := make([]*sim.Entity, len(entities)), 0
	for i, e := range entities {
		if index != nil {
			e = e.Retargeted(func(_ *sim.Prop, id string) string { return w.newID(index, id) })
		}
		rebound[i] = l.reboundEntity(e, w, sim.MaxEntities-weight)
		weight += rebound[i].Weight()
	}
	if slices.Equal(rebound, entities) {
		return entities
	}
	return rebound
}

// reboundEntity takes the room that is left for the members of an instance.
func (l *linker) reboundEntity(e *sim.Entity, w Rewording, room int) *sim.Entity {
	name := e.Kind.Name
	if w.isOf(e.Kind) {
		name = cmp.Or(w.NewName, name)
	}
	kind, err := l.kind(name)
	if err == nil && kind.IsPrefab() && sim.NewEntity("", kind, sim.Vec{}).Weight() > room {
		err = errTooManyEntities
	}
	if err == nil && kind == e.Kind {
		return e
	}
	statements := w.statements(e)
	if err == nil && e.Kind.Missing == nil {
		if fitted, ok := fit(statements, kind); ok {
			return e.Blank(kind).Stating(fitted...)
		}
	}
	// Otherwise it is spelt as a file would have it and read again: a whole number fits a number, and most things a text.
	missing := sim.Missing{}
	for _, s := range slices.Concat(statementSettings(statements), w.unreadSettings(e.Kind)) {
		if s.Key != sim.At.Name {
			missing.Keys = append(missing.Keys, sim.Spelt{Key: s.Key, Text: s.flow()})
		}
	}
	if err == nil {
		var read *sim.Entity
		read, err = l.reread(e.Blank(sim.Placeholder(name, missing)))
		if err == nil {
			return read
		}
	}
	missing.Reason = textfile.Cause(err).Error()
	if e.Kind.Missing != nil && e.Kind.Missing.Reason == missing.Reason && !w.isOf(e.Kind) {
		return e
	}
	return e.Blank(sim.Placeholder(name, missing))
}

func (l *linker) reread(placeholder *sim.Entity) (*sim.Entity, error) {
	d, err := yamldoc.Parse(textfile.Position{}, []byte(formatEntity(placeholder)))
	if err != nil {
		return nil, err
	}
	m, err := d.Mapping(d.Root, "an entity")
	if err != nil {
		return nil, err
	}
	return (&reader{doc: d, kinds: l}).entity(m, map[*sim.Kind][]string{})
}

// fit finds the properties of another kind for statements, if it has them all and needs no more.
func fit(statements []sim.Statement, kind *sim.Kind) (fitted []sim.Statement, ok bool) {
	required := 0
	for _, s := range statements {
		p := kind.PropAt(s.Member, s.Prop.Name)
		if p == nil || !p.Takes(s.Prop) || checkValue(p, s.Value) != nil {
			return nil, false
		}
		if p.Required && s.Member == "" {
			required++
		}
		fitted = append(fitted, sim.Statement{Member: s.Member, Prop: p, Value: s.Value})
	}
	for _, p := range kind.Props {
		if p.Required {
			required--
		}
	}
	return fitted, required == 0
}
