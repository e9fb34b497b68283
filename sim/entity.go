package sim

import (
	"iter"
	"slices"
)

// Entity is one authored thing. It is never changed once it is in a Level, so
// versions of a level share the entities that they have in common.
type Entity struct {
	ID       string
	Kind     *Kind
	At, Size Vec
	// values parallels Kind.Props. It is nil while all of them have their defaults.
	values []Value
}

// NewEntity returns an entity with the kind's defaults.
func NewEntity(id string, kind *Kind, at Vec) *Entity {
	e := &Entity{ID: id, Kind: kind, At: at, Size: kind.Size}
	if size := kind.PropOfType(SizeProp); size != nil {
		e.Size = size.Default.Vec
	}
	e.turn()
	return e
}

// Box is where the entity is authored.
func (e *Entity) Box() Box { return BoxAt(e.At, e.Size) }

// Get returns the value of one of the kind's properties, or its base's. Any other has its default.
func (e *Entity) Get(p *Prop) Value {
	switch {
	case p.Type == PointProp:
		return Value{Vec: e.At}
	case p.Type == SizeProp:
		return Value{Vec: e.Size}
	case e.values == nil && e.Kind.base == nil:
		return p.Default
	}
	switch i := e.Kind.indexOf(p); {
	case i < 0:
		return p.Default
	case e.values == nil:
		return e.Kind.Props[i].Default
	default:
		return e.values[i]
	}
}

// With returns a copy in which one of the kind's properties has another value.
func (e *Entity) With(p *Prop, v Value) *Entity {
	changed := *e
	switch p.Type {
	case PointProp:
		changed.At = v.Vec
	case SizeProp:
		changed.Size = v.Vec
	default:
		changed.values = make([]Value, len(e.Kind.Props))
		for i, other := range e.Kind.Props {
			changed.values[i] = e.Get(other)
		}
		changed.values[e.Kind.indexOf(p)] = v
		changed.turn()
	}
	return &changed
}

// WithID returns a copy under another id.
func (e *Entity) WithID(id string) *Entity {
	changed := *e
	changed.ID = id
	return &changed
}

// References walks every id that the entity names, as a link or as a reference, with the property that holds it.
func (e *Entity) References() iter.Seq2[*Prop, string] {
	return func(yield func(*Prop, string) bool) {
		for _, p := range e.Kind.Props {
			for _, id := range e.idsIn(p) {
				if !yield(p, id) {
					return
				}
			}
		}
	}
}

func (e *Entity) idsIn(p *Prop) []string {
	switch {
	case p.Type == LinksProp:
		return e.Get(p).Links
	case p.Type == RefProp && e.Get(p).Text != "":
		return []string{e.Get(p).Text}
	}
	return nil
}

// Retargeted replaces each of the entity's References with target's result. It drops those that
// become "" or a repeat, and returns the entity itself where nothing changes.
func (e *Entity) Retargeted(target func(p *Prop, id string) string) *Entity {
	for _, p := range e.Kind.Props {
		before := e.idsIn(p)
		if len(before) == 0 {
			continue
		}
		var after []string
		seen := map[string]bool{"": true}
		for _, id := range before {
			next := target(p, id)
			if !seen[next] {
				after, seen[next] = append(after, next), true
			}
		}
		switch {
		case slices.Equal(before, after):
		case p.Type == RefProp && after != nil:
			e = e.With(p, Value{Text: after[0]})
		default:
			e = e.With(p, Value{Links: after})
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

// Emits returns the kind and number of the bodies that the entity spawns, if any.
func (e *Entity) Emits() (kind *Kind, count int) {
	if e.Kind.emits == nil {
		return nil, 0
	}
	return e.Kind.emits(e)
}

// Check tells what is wrong with properties that are each in range, and which to change.
func (e *Entity) Check() (culprit *Prop, err error) {
	if e.Kind.check == nil {
		return nil, nil
	}
	return e.Kind.check(e)
}

// Equal compares by content.
func (e *Entity) Equal(o *Entity) bool {
	if e == o {
		return true
	}
	return e.ID == o.ID && e.Kind == o.Kind &&
		!slices.ContainsFunc(e.Kind.Props, func(p *Prop) bool { return !e.Get(p).Equal(o.Get(p)) })
}
