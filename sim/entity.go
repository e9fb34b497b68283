package sim

import (
	"iter"
	"slices"
	"strings"
)

// Entity is one authored thing. It is never changed once it is in a Level, so
// versions of a level share the entities that they have in common.
type Entity struct {
	ID   string
	Kind *Kind
	// An instance of a prefab has its members' [0, 0] at At, and Size is that of their bounds. See Box.
	At, Size Vec
	Marks
	// values parallels Kind.Props. It is nil while all of them have their defaults.
	values []Value
	// pinned has a bit for each of Kind.Props that is stated even where it has its default.
	pinned uint64
	// overrides and inset, which leads from At to the corner of the members' bounds, are for an instance.
	overrides []Statement
	inset     Vec
	// emitted is set by Level.Expanded, where the level has defined the kind that the entity emits.
	emitted *Kind
}

// Marks are the editor's. They never change how a level plays.
type Marks struct {
	Locked, Hidden bool
	Note           string
}

// MarkPrefix goes before the key of a mark where the kind has a field of that name.
const MarkPrefix = "editor_"

// NewEntity returns an entity with the kind's defaults.
func NewEntity(id string, kind *Kind, at Vec) *Entity {
	e := &Entity{ID: id, Kind: kind, At: at, Size: kind.Size}
	if size := kind.PropOfType(SizeProp); size != nil {
		e.Size = size.Default.Vec
	}
	e.turn()
	e.measure()
	return e
}

// Box is where the entity is authored. For an instance, that is the bounds of its members.
func (e *Entity) Box() Box { return BoxAt(e.At.Add(e.inset), e.Size) }

// Get returns the value of one of the kind's properties, or its base's. Any other has its default.
func (e *Entity) Get(p *Prop) Value {
	switch {
	case p.Type == PointProp:
		return Value{Vec: e.At}
	case p.Type == SizeProp:
		return Value{Vec: e.Size}
	case e.values == nil && e.Kind.base == nil && p.base == nil:
		return p.Default
	}
	if i := e.Kind.indexOf(p); i >= 0 {
		return e.value(i)
	}
	return p.Default
}

// value takes an index into Kind.Props.
func (e *Entity) value(i int) Value {
	switch p := e.Kind.Props[i]; {
	case p.Type == PointProp || p.Type == SizeProp:
		return e.Get(p)
	case e.values == nil:
		return p.Default
	}
	return e.values[i]
}

// With returns the entity with another value for one of the kind's properties. Any other changes nothing.
// One that goes back to its default follows that again. See Stating.
func (e *Entity) With(p *Prop, v Value) *Entity {
	i := e.Kind.indexOf(p)
	if i < 0 || e.Get(p).Equal(v) {
		return e
	}
	changed := e.Stating(Statement{Prop: p, Value: v})
	if !e.Kind.Props[i].Required {
		changed.pinned &^= 1 << i
	}
	return changed
}

// WithID returns a copy under another id.
func (e *Entity) WithID(id string) *Entity {
	changed := *e
	changed.ID = id
	return &changed
}

// WithMarks returns a copy with other marks.
func (e *Entity) WithMarks(marks Marks) *Entity {
	changed := *e
	changed.Marks = marks
	return &changed
}

// References walks every id that the entity names, as a link or as a reference, with the property that holds it.
// For an instance, those are the ids in its overrides that are not its own members'.
func (e *Entity) References() iter.Seq2[*Prop, string] {
	return func(yield func(*Prop, string) bool) {
		for i, p := range e.Kind.Props {
			if !p.HoldsIDs() {
				continue
			}
			for _, id := range p.IDsIn(e.value(i)) {
				if !yield(p, id) {
					return
				}
			}
		}
		for _, s := range e.overrides {
			for _, id := range s.Prop.IDsIn(s.Value) {
				if beside, outside := strings.CutPrefix(id, Outside); outside && !yield(s.Prop, beside) {
					return
				}
			}
		}
	}
}

// Retargeted replaces each of the entity's References with target's result. It drops those that
// become "" or a repeated link, and returns the entity itself where nothing changes.
func (e *Entity) Retargeted(target func(p *Prop, id string) string) *Entity {
	for i, p := range e.Kind.Props {
		if p.HoldsIDs() {
			e = e.With(p, p.Retargeted(e.value(i), func(id string) string { return target(p, id) }))
		}
	}
	for _, s := range e.overrides {
		value := s.Prop.Retargeted(s.Value, func(id string) string {
			beside, outside := strings.CutPrefix(id, Outside)
			if !outside {
				return id
			}
			if next := target(s.Prop, beside); next != "" {
				return Outside + next
			}
			return ""
		})
		if !value.Equal(s.Value) {
			e = e.Stating(Statement{s.Member, s.Prop, value})
		}
	}
	return e
}

// LongestWait is the most seconds that the entity can be idle and then act by itself.
func (e *Entity) LongestWait() (seconds Fixed) {
	for _, p := range e.Kind.Base().Props {
		if p.Wait {
			seconds = max(seconds, e.Get(p).Number)
		}
	}
	return seconds
}

// ownSpeed is how fast a body moves by itself, in units a second. It is 0 for an entity that does not.
func (e *Entity) ownSpeed() Fixed {
	if p := e.Kind.Prop(moverSpeed.Name); p != nil && e.Kind.Has(Moving) {
		return e.Get(p).Number
	}
	return 0
}

// Route returns the offsets from its authored place that the entity passes through, if any.
func (e *Entity) Route() []Vec {
	if p := e.Kind.PropOfType(PathProp); p != nil {
		return e.Get(p).Path
	}
	if p := e.Kind.PropOfType(OffsetProp); p != nil {
		return []Vec{e.Get(p).Vec}
	}
	return nil
}

// Span holds an entity at every point of its route.
func (e *Entity) Span() Box {
	span := e.Box()
	for _, offset := range e.Route() {
		span = span.Union(e.Box().Offset(offset))
	}
	return span
}

// Emits returns the kind and number of the bodies that the entity spawns, if any.
func (e *Entity) Emits() (kind *Kind, count int) {
	if e.Kind.emits == nil {
		return nil, 0
	}
	kind, count = e.Kind.emits(e)
	if e.emitted != nil && e.emitted.Base() == kind {
		kind = e.emitted
	}
	return kind, count
}

// Check tells what is wrong with properties that are each in range, and which to change.
func (e *Entity) Check() (culprit *Prop, err error) {
	if e.Kind.check == nil {
		return nil, nil
	}
	return e.Kind.check(e)
}

// Equal compares what two entities state. Their kinds go by name, and a Level compares the definitions.
func (e *Entity) Equal(o *Entity) bool {
	if e == o {
		return true
	}
	if e.ID != o.ID || e.Kind.Name != o.Kind.Name || e.Marks != o.Marks || !e.Kind.Missing.equal(o.Kind.Missing) {
		return false
	}
	if e.Kind != o.Kind {
		mine, theirs := e.Statements(), o.Statements()
		slices.SortFunc(mine, compareStatements)
		slices.SortFunc(theirs, compareStatements)
		return slices.EqualFunc(mine, theirs, Statement.equal)
	}
	for i := range e.Kind.Props {
		if e.states(i) != o.states(i) || !e.value(i).Equal(o.value(i)) {
			return false
		}
	}
	return slices.EqualFunc(e.overrides, o.overrides, Statement.equal)
}
