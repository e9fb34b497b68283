package sim

import (
	"slices"
	"strings"
)

// Kind is a sort of entity: what can be authored, and how it behaves.
type Kind struct {
	Name string
	Help string
	// Props starts with At.
	Props []*Prop
	// Size is the size of a kind that has no size property.
	Size Vec
	// Format is the level format that introduced the kind, or 0 for the first.
	Format int
	// Missing is set on a Placeholder.
	Missing *Missing

	prefab *prefab
	traits Traits
	// base is set on a derived kind. Its Props begin with those of the base, in the same order.
	base *Kind
	// emits is set where an entity brings further bodies into the world.
	emits func(*Entity) (kind *Kind, count int)
	// check is set where properties that are each in range can be wrong together.
	check func(*Entity) (culprit *Prop, err error)
	// problem is set where an entity's place or links can keep it from working. See Survey.Problem.
	problem func(*Survey, *Entity) string
	// build adds the kind's entities to a stage, and returns what runs each tick, or nil.
	build func(b *builder, entities []*Entity) stepFunc
	phase phase
}

// phase is the order of a tick. Within a phase, kinds run in the order of the catalog.
type phase uint8

const (
	solidsMove     phase = iota // Pillars and movers go first, with their riders.
	beforeMovement              // Bodies appear, and ladders take hold.
	bodiesMove                  // Characters, then crates, then walkers.
	teleporting                 // Before anything acts on where a body is.
	afterMovement               // Spikes kill, springs launch and balls roll.
	sensing                     // Switches see where everything ended.
	deciding                    // Logic follows the switches.
	winning                     // Goals come last, so that they are open in the very tick that drives them.
)

// Keys lists all that an entity of the kind can state: its id, its kind and its properties.
func (k *Kind) Keys() []string {
	keys := []string{"id", "kind"}
	for _, p := range k.Props {
		keys = append(keys, p.Name)
	}
	return keys
}

// Takes reports whether one of Keys is that, in any letter case.
func (k *Kind) Takes(key string) bool {
	return slices.ContainsFunc(k.Keys(), func(own string) bool { return strings.EqualFold(own, key) })
}

// Prop returns the property of that name, or nil.
func (k *Kind) Prop(name string) *Prop {
	return find(k.Props, func(p *Prop) bool { return p.Name == name })
}

// PropOfType returns the first property of that type that the rules read, or nil.
func (k *Kind) PropOfType(t PropType) *Prop {
	return find(k.Props, func(p *Prop) bool { return p.Type == t && !p.DataOnly })
}

// indexOf finds a property in Props, whichever default it has there. It returns -1 where the kind lacks it.
func (k *Kind) indexOf(p *Prop) int {
	wanted := p.original()
	return slices.IndexFunc(k.Props, func(own *Prop) bool { return own.original() == wanted })
}
