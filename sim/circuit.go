package sim

import (
	"fmt"
	"slices"
)

// Need says how many of the switches in `when` must be on.
type Need string

// The needs.
const (
	NeedsAny Need = "any"
	NeedsAll Need = "all"
	NeedsOne Need = "one"
)

var (
	whenProp = &Prop{Name: "when", Type: LinksProp, Label: "On when", Help: "The switches that drive it."}
	// needsProp and invertProp qualify whenProp, and unlessProp overrules all three.
	needsProp = &Prop{
		Name: "needs", Type: ChoiceProp, Choices: []string{string(NeedsAny), string(NeedsAll)},
		Default: Value{Choice: string(NeedsAny)}, Help: "Whether one switch in `when` is enough, or all must be on.",
	}
	invertProp = &Prop{Name: "invert", Type: FlagProp, Help: "Swaps on and off."}
	unlessProp = &Prop{
		Name: "unless", Type: LinksProp, Label: "Off while", Format: secondFormat,
		Help: "It is off while any of these switches is on.",
	}
)

// When returns the ids of the switches that turn the entity on.
func (e *Entity) When() []string { return e.links(whenProp) }

// Unless returns the ids of the switches that keep the entity off.
func (e *Entity) Unless() []string { return e.links(unlessProp) }

func (e *Entity) links(p *Prop) []string {
	if !e.Kind.Has(SignalIn) {
		return nil
	}
	return e.Get(p).Links
}

// Links returns When and then Unless.
func (e *Entity) Links() []string { return append(slices.Clip(e.When()), e.Unless()...) }

// BlockedBy returns a copy with one more id in `unless`. The kind must have SignalIn.
func (e *Entity) BlockedBy(id string) *Entity {
	return e.With(unlessProp, Value{Links: append(slices.Clip(e.Unless()), id)})
}

// WithLinks returns a copy whose Links are those. Each that it has stays in its list, and
// new ones go to `when`. The kind must have SignalIn.
func (e *Entity) WithLinks(ids []string) *Entity {
	var when, unless []string
	for _, id := range ids {
		blocks := slices.Contains(e.Unless(), id)
		if blocks && !slices.Contains(unless, id) {
			unless = append(unless, id)
		}
		if (!blocks || slices.Contains(e.When(), id)) && !slices.Contains(when, id) {
			when = append(when, id)
		}
	}
	return e.With(whenProp, Value{Links: when}).With(unlessProp, Value{Links: unless})
}

// Needs says how many of the switches in When must be on to drive the entity.
func (e *Entity) Needs() Need { return Need(e.Get(needsProp).Choice) }

// Inverted reports whether the entity is driven while its Needs are not met.
func (e *Entity) Inverted() bool { return e.Get(invertProp).Flag }

// Circuit is the wiring that drives an entity, compiled: it is closed while the
// weights of the switches that are on add up to a sum within a range.
type Circuit struct {
	terms []term
	least int64
	// spread is how far the range goes above least.
	spread uint64
}

type term struct{ index, weight int32 }

// Circuit compiles an entity's `when`, `needs`, `invert` and `unless`. It is not for logic, which is a switch itself.
func (s *Stage) Circuit(e *Entity) Circuit {
	c := s.inputOf(e)
	if e.Inverted() && len(c.terms) > 0 {
		c.least, c.spread = 0, uint64(c.least-1)
	}
	// One of these outweighs all the rest.
	c.terms = append(c.terms, s.termsOf(e.Unless(), -1-len(c.terms))...)
	return c
}

// inputOf compiles `when` and `needs`. With no `when`, it settles what the entity does by itself.
func (s *Stage) inputOf(e *Entity) Circuit {
	terms := s.termsOf(e.When(), 1)
	count := int64(len(terms))
	switch {
	case count == 0 && (!e.Kind.Has(Dormant) || e.Inverted() || len(e.Unless()) > 0):
		return Circuit{}
	case count == 0 || e.Needs() == NeedsOne:
		return Circuit{terms: terms, least: 1}
	case e.Needs() == NeedsAll:
		return Circuit{terms: terms, least: count}
	}
	return Circuit{terms, 1, uint64(count - 1)}
}

func (s *Stage) termsOf(ids []string, weight int) (terms []term) {
	for _, id := range ids {
		if index, found := s.SwitchIndex(id); found {
			terms = append(terms, term{int32(index), int32(weight)})
		}
	}
	return terms
}

// Closed takes the state of all of the stage's switches.
func (c *Circuit) Closed(switches []Switch) bool {
	sum := -c.least
	for _, t := range c.terms {
		sum += int64(switches[t.index].Level * t.weight)
	}
	return uint64(sum) <= c.spread
}

// traceWires sets Wired and Decisive.
func (b *builder) traceWires() {
	b.Wired, b.Decisive = make([]bool, len(b.Switches)), make([]bool, len(b.Switches))
	var trace func(driven *Entity, decisive bool)
	trace = func(driven *Entity, decisive bool) {
		for _, t := range b.termsOf(driven.Links(), 1) {
			b.Wired[t.index] = true
			if decisive && !b.Decisive[t.index] {
				b.Decisive[t.index] = true
				trace(b.Switches[t.index], true)
			}
		}
	}
	for _, e := range b.Level.Entities {
		trace(e, !e.Kind.Has(Computed))
	}
}

// wiringProblem finds links that can never turn an entity on.
func wiringProblem(e *Entity) string {
	when, unless := e.When(), e.Unless()
	if e.Kind.Has(Dormant) && len(when)+len(unless) == 0 && (!e.Inverted() || e.Delay() == 0) {
		return "has no button or lever"
	}
	// After a delay, `when` sees a switch that `unless` no longer does.
	if len(unless) == 0 || e.Inverted() || e.Delay() > 0 {
		return ""
	}
	both := slices.DeleteFunc(slices.Clone(when), func(id string) bool { return !slices.Contains(unless, id) })
	switch {
	case len(both) == 0:
		return ""
	case len(both) == len(when) || e.Needs() == NeedsAll:
		return fmt.Sprintf("can never be on: %q is in both its `when` and its `unless`", both[0])
	}
	return fmt.Sprintf("is never turned on by %q, which is also in its `unless`", both[0])
}

func (b *builder) circuits(entities []*Entity) []Circuit {
	circuits := make([]Circuit, len(entities))
	for i, e := range entities {
		circuits[i] = b.Circuit(e)
	}
	return circuits
}
