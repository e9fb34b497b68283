package sim

import "slices"

// Kinds is the table of entity kinds, in palette order.
var Kinds = []*Kind{
	Platform, Spawn, Goal, Button, Pillar, Crate,
	Lever, Mover, Spikes, Spring, Ladder, Walker, Emitter, Balls,
}

// Kind is one row of the table: what can be authored, and how it behaves.
type Kind struct {
	Name string
	Help string
	// Props starts with At.
	Props []*Prop
	// Size is the size of a kind that has no size property.
	Size Vec
	// Switch marks a kind that is on or off, and can stand in `when`.
	Switch bool

	// class is set where each entity of the kind is a moving body.
	class bodyClass
	// emits is set where an entity brings further bodies into the world.
	emits func(*Entity) (kind *Kind, count int)
	// check is set where properties that are each in range can be wrong together.
	check func(*Entity) (culprit *Prop, err error)
	// problem is set where an entity's place or links can keep it from working. See Survey.Problem.
	problem func(*Survey, *Entity) string
	// deadly marks a kind that kills the characters that touch it.
	deadly bool
	// build adds the kind's entities to a stage, and returns what runs each tick, or nil.
	build func(b *builder, entities []*Entity) stepFunc
	phase phase
}

// phase is the order of a tick. Within a phase, kinds run in table order.
type phase uint8

const (
	solidsMove     phase = iota // Pillars and movers go first, with their riders.
	beforeMovement              // Bodies appear, and ladders take hold.
	bodiesMove                  // Characters, then crates, then walkers.
	afterMovement               // Spikes kill, springs launch and balls roll.
	sensing                     // Switches and goals see where everything ended.
)

// Prop returns the property of that name, or nil.
func (k *Kind) Prop(name string) *Prop {
	return k.findProp(func(p *Prop) bool { return p.Name == name })
}

// PropOfType returns the first property of that type, or nil.
func (k *Kind) PropOfType(t PropType) *Prop {
	return k.findProp(func(p *Prop) bool { return p.Type == t })
}

func (k *Kind) findProp(match func(*Prop) bool) *Prop {
	if i := slices.IndexFunc(k.Props, match); i >= 0 {
		return k.Props[i]
	}
	return nil
}

// Moves reports whether an entity of this kind is a body with a track.
func (k *Kind) Moves() bool { return k.class != 0 }

// Falls reports whether the kind is a body that gravity pulls and solids stop.
func (k *Kind) Falls() bool { return k.class&looseClasses != 0 }
