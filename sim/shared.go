package sim

import "slices"

// Shared is what levels take from their project. It never changes.
type Shared struct {
	Tuning    Tuning
	Kinds     Catalog
	Materials Materials
	Look      string
}

var noProject = &Shared{Tuning: DefaultTuning()}

// OrBuiltIn returns, for nil, what a level outside any project starts from.
func (s *Shared) OrBuiltIn() *Shared {
	if s == nil {
		return noProject
	}
	return s
}

// TuningKeys is a set of places in a Tuning.
type TuningKeys [len(TuningProps)]bool

// StatesTuning reports whether the level has a value of its own for a key, and so does not follow its project.
func (l *Level) StatesTuning(key int) bool {
	return l.pinned[key] || l.Tuning[key] != l.Shared.OrBuiltIn().Tuning[key]
}

// WithTuning returns a copy that states a value.
func (l *Level) WithTuning(key int, value Fixed) *Level {
	changed := *l
	changed.Tuning[key], changed.pinned[key] = value, true
	return &changed
}

// WithoutTuning returns a copy that inherits a value from shared, which is its project's or nil.
func (l *Level) WithoutTuning(key int, shared *Shared) *Level {
	changed := l.Sharing(shared)
	changed.Tuning[key], changed.pinned[key] = shared.OrBuiltIn().Tuning[key], false
	return changed
}

// Sharing returns a copy that takes from shared the tuning that it does not state. Its kinds and
// materials are left to the caller.
func (l *Level) Sharing(shared *Shared) *Level {
	changed := *l
	changed.Shared = shared
	if shared != nil {
		changed.Borrowed = TuningKeys{}
	}
	for key := range TuningProps {
		changed.pinned[key] = l.StatesTuning(key)
		if !changed.pinned[key] {
			changed.Tuning[key] = shared.OrBuiltIn().Tuning[key]
		}
	}
	return &changed
}

// OwnMaterials lists those that the level's file states.
func (l *Level) OwnMaterials() Materials {
	own := l.Materials
	for _, inherited := range l.Shared.OrBuiltIn().Materials {
		if len(own) == 0 || !own[:1].Equal(Materials{inherited}) {
			break
		}
		own = own[1:]
	}
	isUnknownCell := func(m Material) bool { return m.isPlaceholder() && m.Like.Missing.Keys == nil }
	return slices.DeleteFunc(slices.Clone(own), isUnknownCell)
}

// Equal compares by content. Kinds go by name.
func (ms Materials) Equal(o Materials) bool {
	return slices.EqualFunc(ms, o, func(a, b Material) bool {
		if a.Like != nil && b.Like != nil && a.Like.Name == b.Like.Name && a.Like.Missing.equal(b.Like.Missing) {
			b.Like = a.Like
		}
		return a == b
	})
}

// neededMaterials lists, once each, the level's own and those of the project that it is painted with.
func (l *Level) neededMaterials() (needed Materials) {
	var wanted [256]bool
	for _, m := range l.OwnMaterials() {
		wanted[m.Cell] = true
	}
	for run := range l.Terrain.Runs(AllCells) {
		wanted[run.Cell] = true
	}
	for i, m := range l.Materials {
		replaced := slices.ContainsFunc(l.Materials[i+1:], func(later Material) bool { return later.Cell == m.Cell })
		if wanted[m.Cell] && !replaced {
			m.Restyling = ""                          // What it restyles is left behind.
			needed = append(needed, m.Under(l.Kinds)) // The level may have its own kind of that name.
		}
	}
	return needed
}

// Standalone returns the level as it can be written with no project: it states its tuning, and its own kinds are
// those that it uses. Placeholders are left out. A level that is so already is returned as it is.
func (l *Level) Standalone() *Level {
	l = l.withoutPlaceholders()
	if l.Shared == nil && len(l.Kinds.Defined()) == 0 {
		return l
	}
	alone := l.WithEntities(l.Entities)
	alone.Materials, alone.Scenery.Look = l.neededMaterials(), l.Look()
	for key := range TuningProps {
		alone.pinned[key] = l.StatesTuning(key)
		alone.Borrowed[key] = l.Borrowed[key] || !alone.pinned[key] && l.Tuning[key] != noProject.Tuning[key]
	}
	needed := map[string]bool{}
	markUsed(l.Entities, needed)
	for _, m := range alone.Materials {
		needed[foldName(m.Like.Name)] = true
	}
	for _, e := range l.Expanded().Entities {
		if emitted, _ := e.Emits(); emitted != nil {
			needed[foldName(emitted.Name)] = true
		}
	}
	alone.OwnKinds = slices.DeleteFunc(l.Kinds.Defined(), func(k *Kind) bool { return !needed[foldName(k.Name)] })
	alone.Shared, alone.Kinds, alone.expanded = nil, BuiltIn.With(alone.OwnKinds...), false
	return alone
}

// markUsed adds the folded names of the entities' kinds, and of those within their prefabs.
func markUsed(entities []*Entity, used map[string]bool) {
	var last *Kind
	for _, e := range entities {
		if e.Kind == last {
			continue
		}
		last = e.Kind
		if name := foldName(e.Kind.Name); !used[name] {
			used[name] = true
			markUsed(e.Kind.Members(), used)
		}
	}
}

// Users lists the entities that are of a kind, or that hold one as a member at any depth.
func Users(entities []*Entity, kind string) (users []*Entity) {
	holds := map[*Kind]bool{}
	for _, e := range entities {
		if _, known := holds[e.Kind]; !known {
			used := map[string]bool{}
			markUsed([]*Entity{e}, used)
			holds[e.Kind] = used[foldName(kind)]
		}
		if holds[e.Kind] {
			users = append(users, e)
		}
	}
	return users
}
