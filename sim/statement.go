package sim

import (
	"cmp"
	"slices"
)

// Statement is a value that an entity has of its own, so that no change of a default reaches it.
type Statement struct {
	// Member is empty for one of the entity's own properties. For an override, it is a member's id within
	// the prefab, as in "door" or "inner/door". See Entity.Outward for the ids in an override's value.
	Member string
	Prop   *Prop
	Value  Value
}

func compareStatements(a, b Statement) int {
	return cmp.Or(cmp.Compare(a.Member, b.Member), cmp.Compare(a.Prop.Name, b.Prop.Name))
}

func (s Statement) hasSameKey(o Statement) bool { return compareStatements(s, o) == 0 }

func (s Statement) equal(o Statement) bool {
	return s.hasSameKey(o) && s.Value.Equal(o.Value)
}

// States reports whether the entity has a value of its own for one of its kind's properties.
func (e *Entity) States(p *Prop) bool {
	i := e.Kind.indexOf(p)
	return i >= 0 && e.states(i)
}

func (e *Entity) states(i int) bool {
	p := e.Kind.Props[i]
	return p.Required || e.pinned>>i&1 != 0 || !e.value(i).Equal(p.Default)
}

// Statements lists what the entity states, in the order of its kind's properties, and then its Overrides.
func (e *Entity) Statements() (stated []Statement) {
	for i, p := range e.Kind.Props {
		if e.states(i) {
			stated = append(stated, Statement{Prop: p, Value: e.value(i)})
		}
	}
	return append(stated, e.overrides...)
}

// Overrides lists what an instance sets on its members, sorted. The caller must not change the list.
func (e *Entity) Overrides() []Statement { return e.overrides }

// Stating returns a copy that states those values, even where they are the defaults.
func (e *Entity) Stating(statements ...Statement) *Entity {
	changed, owned := *e, false
	var overrides []Statement
	for _, s := range statements {
		if s.Member != "" {
			overrides = append(overrides, s)
			continue
		}
		i := e.Kind.indexOf(s.Prop)
		changed.pinned |= 1 << i
		switch s.Prop.Type {
		case PointProp:
			changed.At = s.Value.Vec
		case SizeProp:
			changed.Size = s.Value.Vec
		default:
			if !owned {
				changed.values, owned = make([]Value, len(e.Kind.Props)), true
				for j := range changed.values {
					changed.values[j] = e.value(j)
				}
			}
			changed.values[i] = s.Value
		}
	}
	if overrides != nil {
		slices.Reverse(overrides) // Of two for one property, the later comes first, and stays.
		overrides = append(overrides, e.overrides...)
		slices.SortStableFunc(overrides, compareStatements)
		changed.overrides = slices.CompactFunc(overrides, Statement.hasSameKey)
	}
	if owned || overrides != nil {
		changed.turn()
		changed.measure()
	}
	return &changed
}

// Reset returns a copy that follows the default of a property or, with a member's id within the prefab, the prefab.
func (e *Entity) Reset(member string, p *Prop) *Entity {
	if member != "" {
		changed := *e
		changed.overrides = slices.DeleteFunc(slices.Clone(e.overrides), (Statement{Member: member, Prop: p}).hasSameKey)
		changed.measure()
		return &changed
	}
	i := e.Kind.indexOf(p)
	if e.Kind.Props[i].Required {
		return e
	}
	changed := e.Stating(Statement{Prop: p, Value: e.Kind.Props[i].Default})
	changed.pinned &^= 1 << i
	return changed
}

// Blank returns an entity of another kind that has only the id, place and marks of this one.
func (e *Entity) Blank(kind *Kind) *Entity {
	blank := NewEntity(e.ID, kind, e.At)
	blank.Marks = e.Marks
	return blank
}

// Recast returns the entity as one of another kind, with those of its statements that the kind takes.
func (e *Entity) Recast(kind *Kind) *Entity {
	if kind == e.Kind {
		return e
	}
	var kept []Statement
	for _, s := range e.Statements() {
		if p := kind.PropAt(s.Member, s.Prop.Name); p != nil && p.Takes(s.Prop) {
			kept = append(kept, Statement{s.Member, p, s.Value})
		}
	}
	return e.Blank(kind).Stating(kept...)
}

// format is the first level format that can hold what the entity states.
func (e *Entity) format() int {
	base := e.Kind.Base()
	if e.Marks != (Marks{}) || e.Kind.IsPrefab() || e.Kind.Missing != nil || e.Kind.Name != base.Name {
		return secondFormat
	}
	format := base.Format
	for i, p := range e.Kind.Props {
		switch {
		case i >= len(base.Props) && e.states(i), i < len(base.Props) && base.Props[i].Required && !e.states(i):
			format = max(format, secondFormat)
		case p.Format > format && e.states(i):
			format = p.Format
		}
	}
	return format
}
