package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	// MaxEntities is the limit of a level. Each member of a prefab, and each body that an emitter spawns, counts as one.
	MaxEntities = 100_000
	// maxPrefabDepth is how deep prefabs nest.
	maxPrefabDepth = 16
	// MemberSeparator stands between an instance's id and a member's.
	MemberSeparator = "/"
	// Outside begins an id, in an override, that is of something beside the instance.
	Outside = "../"
)

var (
	flipX = &Prop{Name: "flip", Type: FlagProp, Label: "Flip sideways", Help: "Mirrors the prefab left to right."}
	flipY = &Prop{Name: "flip_y", Type: FlagProp, Label: "Upside down", Help: "Turns the prefab upside down."}

	// FlipWithin describes Definition.FlipWithin.
	FlipWithin = &Prop{
		Name: "flip_within", Type: OffsetProp, Min: -2 * MaxExtent, Max: 2 * MaxExtent,
		Help: "A flipped instance is mirrored between [0, 0] and this point. By default, it keeps its members' bounds.",
	}
)

// prefab is the part of a Kind that is made of entities.
type prefab struct {
	members    []*Entity
	byID       map[string]*Entity
	bounds     Box
	flipWithin *Vec
	// weight is what an instance counts toward MaxEntities.
	weight, depth int
}

const prefabHelp = "A prefab: several entities that are placed as one."

var errNoMembers = errors.New("a prefab needs at least one entity")

func newPrefab(d Definition) (*Kind, error) {
	if len(d.Defaults)+len(d.Fields) > 0 || d.Like != nil {
		return nil, errors.New("a prefab is only its entities; give `like`, defaults, fields and a sprite to their kinds")
	}
	if len(d.Members) == 0 {
		return nil, errNoMembers
	}
	p := &prefab{members: d.Members, byID: map[string]*Entity{}, bounds: BoundsOf(d.Members), flipWithin: d.FlipWithin}
	for _, m := range d.Members {
		p.byID[m.ID], p.weight = m, p.weight+m.Weight()
		if m.Kind.IsPrefab() {
			p.depth = max(p.depth, m.Kind.prefab.depth)
		}
		if p.weight > MaxEntities {
			return nil, fmt.Errorf("the prefab %q holds more than the limit of 100,000 entities", d.Name)
		}
	}
	p.depth++
	if p.depth > maxPrefabDepth {
		return nil, fmt.Errorf("the prefab %q nests more than the limit of %d prefabs deep", d.Name, maxPrefabDepth)
	}
	if !(Box{}).Grown(2 * MaxExtent).Holds(p.bounds) {
		return nil, fmt.Errorf("the prefab %q is larger than any level", d.Name)
	}
	return &Kind{
		Name: d.Name, Help: cmp.Or(d.Help, prefabHelp), Props: []*Prop{At, flipX, flipY},
		Size: p.bounds.Size(), Format: secondFormat, prefab: p,
	}, nil
}

// IsPrefab reports whether an entity of the kind is an instance, which stands for its members.
func (k *Kind) IsPrefab() bool { return k.prefab != nil }

// Members lists a prefab's entities as they are defined. The caller must not change the list.
func (k *Kind) Members() []*Entity {
	if k.prefab == nil {
		return nil
	}
	return k.prefab.members
}

// Member returns the definition of a member by its id within the prefab, as in "door" or "inner/door", or nil.
func (k *Kind) Member(path string) (member *Entity) {
	for id := range strings.SplitSeq(path, MemberSeparator) {
		if k.prefab == nil || k.prefab.byID[id] == nil {
			return nil
		}
		member = k.prefab.byID[id]
		k = member.Kind
	}
	return member
}

// PropAt returns the property that a Statement with that member and name is of, or nil.
func (k *Kind) PropAt(member, name string) *Prop {
	if member == "" {
		return k.Prop(name)
	}
	if m := k.Member(member); m != nil {
		return m.Kind.Prop(name)
	}
	return nil
}

// FlipArea is the far corner of the box, from an instance's `at`, within which it is flipped.
func (k *Kind) FlipArea() Vec {
	if k.prefab.flipWithin != nil {
		return *k.prefab.flipWithin
	}
	return k.prefab.bounds.Min.Add(k.prefab.bounds.Max)
}

// Weight is what the entity counts toward MaxEntities, before any override.
func (e *Entity) Weight() int {
	if e.Kind.IsPrefab() {
		return e.Kind.prefab.weight
	}
	_, emitted := e.Emits()
	return 1 + emitted
}

// measure makes an instance's Box the bounds of its members.
func (e *Entity) measure() {
	if !e.Kind.IsPrefab() {
		return
	}
	bounds := e.Kind.prefab.bounds
	reshapes := func(s Statement) bool { return !s.Prop.HoldsIDs() && s.Prop.Type != NumberProp }
	if slices.ContainsFunc(e.overrides, reshapes) {
		bounds = BoundsOf(e.overridden(func(m *Entity) *Entity { return m }))
	}
	e.inset, e.Size = bounds.Min, bounds.Size()
	mirrored := e.Kind.FlipArea().Sub(bounds.Max)
	if e.Get(flipX).Flag {
		e.inset.X = mirrored.X
	}
	if e.Get(flipY).Flag {
		e.inset.Y = mirrored.Y
	}
}

// Outward turns an id in an instance's override into the one that things beside the instance use: for the
// instance "west", the member "plate" is "west/plate", and "../lever" is "lever".
func (e *Entity) Outward(id string) string {
	if beside, outside := strings.CutPrefix(id, Outside); outside {
		return beside
	}
	return e.ID + MemberSeparator + id
}

// inward undoes Outward.
func (e *Entity) inward(id string) string {
	if member, inside := strings.CutPrefix(id, e.ID+MemberSeparator); inside {
		return member
	}
	return Outside + id
}

// Members returns an instance's members as it places them: under ids such as "west/door", overridden, flipped and
// moved. A member that is a prefab stays an instance. It is nil for any other entity.
func (e *Entity) Members() []*Entity {
	if !e.Kind.IsPrefab() {
		return nil
	}
	members := e.overridden(func(m *Entity) *Entity {
		return m.Retargeted(func(_ *Prop, id string) string { return e.Outward(id) })
	})
	for i, m := range members {
		m = e.flippedMember(m).WithID(e.Outward(m.ID))
		m.At, m.Locked, m.Hidden = m.At.Add(e.At), m.Locked || e.Locked, m.Hidden || e.Hidden
		members[i] = m
	}
	return members
}

// overridden returns the prefab's members, each prepared and then overridden.
func (e *Entity) overridden(prepare func(*Entity) *Entity) []*Entity {
	byMember := map[string][]Statement{}
	for _, s := range e.overrides {
		id, rest, nested := strings.Cut(s.Member, MemberSeparator)
		value := s.Prop.Retargeted(s.Value, func(id string) string {
			if nested {
				return Outside + e.Outward(id)
			}
			return e.Outward(id)
		})
		byMember[id] = append(byMember[id], Statement{rest, s.Prop, value})
	}
	members := make([]*Entity, len(e.Kind.prefab.members))
	for i, m := range e.Kind.prefab.members {
		members[i] = prepare(m)
		if statements := byMember[m.ID]; statements != nil {
			members[i] = members[i].Stating(statements...)
		}
	}
	return members
}

// flippedMember mirrors a member, in the prefab's own coordinates, as the instance does. That also undoes it.
func (e *Entity) flippedMember(m *Entity) *Entity {
	for _, p := range [...]*Prop{flipX, flipY} {
		if e.Get(p).Flag {
			m = m.Flipped(Box{Max: e.Kind.FlipArea()}, p == flipX)
		}
	}
	return m
}

// Expanded returns the plain entities that an instance stands for, or else the entity itself.
func (e *Entity) Expanded() []*Entity { return e.appendExpanded(nil) }

func (e *Entity) appendExpanded(plain []*Entity) []*Entity {
	if !e.Kind.IsPrefab() {
		return append(plain, e)
	}
	for _, m := range e.Members() {
		plain = m.appendExpanded(plain)
	}
	return plain
}
