package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// unplaced takes a member, as the instance places it, back to the prefab's own coordinates and ids.
func (e *Entity) unplaced(m *Entity) *Entity {
	m = e.flippedMember(m.Moved(Vec{}.Sub(e.At))).WithID(e.inward(m.ID))
	return m.Retargeted(func(_ *Prop, id string) string { return e.inward(id) })
}

// differences lists what makes one version of a member the other, as the instance would override it.
func differences(was, is *Entity) (changed []Statement) {
	for i, p := range is.Kind.Props {
		if !is.value(i).Equal(was.Get(p)) {
			changed = append(changed, Statement{is.ID, p, is.value(i)})
		}
	}
	for _, s := range is.overrides {
		if !slices.ContainsFunc(was.overrides, s.equal) {
			changed = append(changed, Statement{is.Outward(s.Member), s.Prop, s.Prop.Retargeted(s.Value, is.Outward)})
		}
	}
	return changed
}

// WithMember returns an instance that overrides whatever an edited copy of one of its placed members, at any
// depth, has changed. The copy keeps its id and kind. An override that comes to be the prefab's value is dropped.
func (e *Entity) WithMember(edited *Entity) *Entity {
	placed := e.memberOver(edited.ID)
	if placed == nil {
		return e
	}
	if placed.ID != edited.ID {
		edited = placed.WithMember(edited)
	}
	is, was := e.unplaced(edited), e.unplaced(placed)
	changed := e.Stating(differences(was, is)...)
	for _, s := range droppedOverrides(was, is) {
		value := s.Prop.Retargeted(is.Kind.valueAt(s.Member, s.Prop), is.Outward)
		changed = changed.Stating(Statement{is.Outward(s.Member), s.Prop, value})
	}
	for _, s := range changed.overrides {
		if !slices.ContainsFunc(e.overrides, s.equal) && s.Value.Equal(e.Kind.valueAt(s.Member, s.Prop)) {
			changed = changed.Reset(s.Member, s.Prop)
		}
	}
	return changed
}

func droppedOverrides(was, is *Entity) []Statement {
	return slices.DeleteFunc(slices.Clone(was.overrides), func(s Statement) bool {
		return slices.ContainsFunc(is.overrides, s.hasSameKey)
	})
}

// valueAt returns the value that an override of a member's property replaces.
func (k *Kind) valueAt(member string, p *Prop) Value {
	id, rest, nested := strings.Cut(member, MemberSeparator)
	m := k.Member(id)
	if !nested {
		return m.Get(p)
	}
	if i := slices.IndexFunc(m.overrides, (Statement{Member: rest, Prop: p}).hasSameKey); i >= 0 {
		return p.Retargeted(m.overrides[i].Value, m.Outward)
	}
	return p.Retargeted(m.Kind.valueAt(rest, p), m.Outward)
}

// Redefined turns an edited copy of an instance's Members into a new version of its prefab. It also returns the
// instance, as one of that: what it overrode stays its own, and so does wiring to anything outside. New members
// take ids that begin as the others' do. Flipped instances stay where they are, whichever member moves.
func (e *Entity) Redefined(edited []*Entity) (*Kind, *Entity, error) {
	if len(edited) == 0 {
		return nil, nil, errNoMembers
	}
	placed, present, d := IndexOf(e.Members()), IndexOf(edited), e.Kind.Definition()
	d.Members = make([]*Entity, len(edited))
	var overrides []Statement
	for i, m := range edited {
		is := e.unplaced(m)
		if strings.Contains(is.ID, MemberSeparator) {
			return nil, nil, fmt.Errorf("%q is no id for a member: it must be %q and one name", m.ID, e.ID+MemberSeparator)
		}
		member := is
		if was := placed[m.ID]; was != nil && was.Kind == m.Kind {
			var own []Statement
			member, own = e.redefinedMember(was, m)
			overrides = append(overrides, own...)
		}
		member = member.keeping(func(id string) bool {
			first, _, _ := strings.Cut(id, MemberSeparator)
			return strings.HasPrefix(id, Outside) || present[e.Outward(first)] != nil
		})
		inside := member.keeping(func(id string) bool { return !strings.HasPrefix(id, Outside) })
		d.Members[i], overrides = inside, append(overrides, differences(inside, member)...)
	}
	bounds, area := BoundsOf(d.Members), e.Kind.FlipArea()
	d.FlipWithin = &area
	if bounds.Min.Add(bounds.Max) == area {
		d.FlipWithin = nil
	}
	kind, err := d.Kind()
	if err != nil {
		return nil, nil, err
	}
	bare := *e
	bare.overrides = nil
	return kind, bare.Recast(kind).Stating(overrides...), nil
}

// keeping drops the entity's References that keep does not report.
func (e *Entity) keeping(keep func(id string) bool) *Entity {
	return e.Retargeted(func(_ *Prop, id string) string {
		if keep(id) {
			return id
		}
		return ""
	})
}

// redefinedMember divides the edit of a placed member between its definition and the instance's overrides.
func (e *Entity) redefinedMember(placed, edited *Entity) (member *Entity, overrides []Statement) {
	was, is := e.unplaced(placed), e.unplaced(edited)
	member = e.Kind.Member(is.ID)
	for _, s := range e.overrides {
		if isAtOrUnder(s.Member, is.ID) {
			overrides = append(overrides, s)
		}
	}
	for _, s := range differences(was, is) {
		i := slices.IndexFunc(overrides, s.hasSameKey)
		switch {
		case i >= 0:
			overrides[i] = s
		case s.Member == is.ID:
			member = member.With(s.Prop, s.Value)
		default:
			member = member.Stating(Statement{is.inward(s.Member), s.Prop, s.Prop.Retargeted(s.Value, is.inward)})
		}
	}
	for _, s := range droppedOverrides(was, is) {
		member = member.Reset(s.Member, s.Prop)
		overrides = slices.DeleteFunc(overrides, (Statement{Member: is.Outward(s.Member), Prop: s.Prop}).hasSameKey)
	}
	if edited.Marks != placed.Marks {
		member = member.WithMarks(edited.Marks)
	}
	return member, overrides
}

// MakePrefab makes a prefab of some of the level's entities. It returns that, the level with an instance in their
// place, and the ids that they now play under. The level has the prefab as a kind of its own.
func (l *Level) MakePrefab(name, id string, entities []*Entity) (*Kind, *Level, Renames, error) {
	chosen := IndexOf(entities)
	switch missing := (&Level{Entities: entities}).FirstPlaceholder(); {
	case len(entities) == 0:
		return nil, nil, nil, errNoMembers
	case missing != nil:
		return nil, nil, nil, fmt.Errorf("%q cannot be part of a prefab: %s", missing.ID, missing.Kind.Missing.Reason)
	case l.Kinds.Named(name) != nil:
		return nil, nil, nil, fmt.Errorf("there is a kind named %q already", name)
	case slices.ContainsFunc(l.Entities, func(e *Entity) bool { return chosen[e.ID] == nil && isAtOrUnder(e.ID, id) }):
		return nil, nil, nil, fmt.Errorf("another entity has the id %q, or one that begins with it and a slash", id)
	}
	// The entities are taken for an edit of an empty prefab that has their bounds.
	bounds := BoundsOf(entities)
	empty := &Kind{Name: name, Help: prefabHelp, Props: []*Prop{At, flipX, flipY}, prefab: &prefab{}}
	empty.prefab.bounds.Max = bounds.Size()
	taken := map[string]bool{"..": true}
	renamed, ids, newIDs := l.withNewIDs(entities, func(e *Entity) string {
		return id + MemberSeparator + freeID(strings.ReplaceAll(e.ID, MemberSeparator, "-"), taken, nil)
	})
	isMember := func(e *Entity) bool { return newIDs[e.ID] }
	members := slices.DeleteFunc(slices.Clone(renamed.Entities), func(e *Entity) bool { return !isMember(e) })
	kind, instance, err := NewEntity(id, empty, bounds.Min).Redefined(members)
	if err != nil {
		return nil, nil, nil, err
	}
	first := slices.IndexFunc(renamed.Entities, isMember)
	made := renamed.WithEntities(slices.Insert(slices.DeleteFunc(renamed.Entities, isMember), first, instance))
	made.OwnKinds, made.Kinds = append(slices.Clip(l.OwnKinds), kind), l.Kinds.With(kind)
	return kind, made, ids, nil
}

// Unpack replaces an instance by its members, and returns the ids that they now play under. Members that are prefabs
// stay instances. A new id is one that the level lacks, and that reserved, which may be nil, does not report.
func (l *Level) Unpack(id string, reserved func(id string) bool) (*Level, Renames) {
	i := slices.IndexFunc(l.Entities, func(e *Entity) bool { return e.ID == id && e.Kind.IsPrefab() })
	if i < 0 {
		return l, nil
	}
	members, taken := l.Entities[i].Members(), map[string]bool{}
	for _, e := range l.Entities {
		first, _, _ := strings.Cut(e.ID, MemberSeparator)
		taken[first] = true
	}
	newID := func(m *Entity) string { return freeID(m.ID[len(id+MemberSeparator):], taken, reserved) }
	unpacked := l.WithEntities(slices.Concat(l.Entities[:i], members, l.Entities[i+1:]))
	unpacked, ids, _ := unpacked.withNewIDs(members, newID)
	return unpacked, ids
}

// freeID returns an id, numbered where it is taken or reserved, and takes it.
func freeID(wanted string, taken map[string]bool, reserved func(string) bool) string {
	id := wanted
	for n := 2; taken[id] || reserved != nil && reserved(id); n++ {
		id = wanted + "-" + strconv.Itoa(n)
	}
	taken[id] = true
	return id
}

// withNewIDs renames some entities at once. It returns the ids that change in play, and the entities' new ones.
func (l *Level) withNewIDs(entities []*Entity, newID func(*Entity) string) (*Level, Renames, map[string]bool) {
	inPlay, all, given := Renames{}, Renames{}, map[string]bool{}
	for _, e := range entities {
		id := newID(e)
		all[e.ID], given[id] = id, true
		for _, m := range e.Expanded() {
			inPlay[m.ID] = id + m.ID[len(e.ID):]
			all[m.ID] = inPlay[m.ID]
		}
	}
	return l.relabelled(all.Of), inPlay, given
}
